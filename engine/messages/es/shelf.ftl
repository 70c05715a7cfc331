### The Shelf.

shelf-title = Estante
shelf-pictures = Imágenes
shelf-words = Palabras
shelf-games = Partidas
shelf-memory = Memoria de los bots
shelf-model = Modelo
shelf-yes = Sí
shelf-no = No, volver
shelf-play = Usar para jugar
shelf-share = Compartir con la clase
shelf-unshare = Dejar de compartir
shelf-delete = Eliminar
shelf-no-undo = No se puede deshacer.
shelf-deletion-shared = { $warning } La clase también perderá el acceso.
shelf-newer = Más recientes
shelf-older = Anteriores
shelf-page = Página { $page } de { $pages }
shelf-put-back = Quitar la selección

shelf-decks-pitch = Juega Dixit con tus propias imágenes: dibujos de la clase, fotos de las vacaciones, imágenes escaneadas.
shelf-decks-note = La partida más pequeña necesita 26 imágenes, y una mesa de cinco necesita 35. Los bots no tienen pistas para las imágenes nuevas. Se guían por lo que ven y aprenden las pistas que tú das.
shelf-deck-name = Nombre del mazo
shelf-deck-folder = O una carpeta o un zip de esta computadora
shelf-choose-pictures = Elige imágenes, un zip o un PDF
shelf-files-chosen = { $files ->
    [one] Hay un archivo listo: { $names }
   *[other] Hay { $files } archivos listos: { $names }
}
shelf-file-refused = No se aceptó { $name }. { $cause }
shelf-make-deck = Crear el mazo
shelf-deck-made = { $cards ->
    [one] «{ $title }» tiene una carta.
   *[other] «{ $title }» tiene { $cards } cartas.
}
shelf-deck-for-lab-only = Aun así puedes usarlo en el Laboratorio.
shelf-left-out = Quedaron fuera:
shelf-more-skipped = Y { $files } más.
shelf-deck-title = { $cards ->
    [one] { $title }: una carta
   *[other] { $title }: { $cards } cartas
}
shelf-enough-for = { $game }: hasta { $players } jugadores.
shelf-deck-deletion = Las partidas con este mazo no se podrán abrir hasta que vuelvas a importar las mismas imágenes.
teacher-only-folder = Solo tu docente puede indicar una carpeta de esta computadora.
shelf-no-pictures-chosen = Primero elige algunas imágenes.
shelf-reading-pictures = Leyendo las imágenes

shelf-words-pitch = Juega Pictomania con tus propias palabras.
shelf-words-note = Sirve cualquier lista. Se reparte de a siete por carta, y lo que falte sale de la caja.
shelf-set-name = Nombre de la colección
shelf-set-words = Escribe o pega tus palabras, una por línea o separadas por comas
shelf-choose-words = O elige un archivo de texto, CSV o xlsx
shelf-words-file = Las palabras se leen de { $name }.
shelf-no-words = Primero escribe algunas palabras o elige un archivo.
shelf-keep-cards = Guardar estas cartas
shelf-set-kept = Listo. La colección está en tu estante.
shelf-set-deletion = Las partidas que usaron estas cartas las conservan.
shelf-preview-here = Aquí aparecerá una vista previa de tus cartas.
shelf-previewing = Averiguando qué saben dibujar los bots
shelf-can-draw = Los bots pueden dibujar { $drawable } de { $prompts }.
shelf-cannot-draw = Solo la dibujas tú
shelf-drawn-as = se dibuja como { $thing }
shelf-doodle-of = Un garabato de «{ $thing }»
shelf-more-cards = { $cards ->
    [one] La tabla también incluye la otra carta.
   *[other] La tabla también incluye las otras { $cards } cartas.
}
shelf-typed-list = Tu lista

shelf-games-pitch = Cada partida se guarda mientras juegas.
shelf-games-note = Exporta una para conservarla como archivo o abrirla en otra computadora.
shelf-no-games = Todavía no hay partidas.
shelf-unfinished = Sin terminar
shelf-placed = { $points ->
    [one] Puesto { $place } de { $sides } con un punto
   *[other] Puesto { $place } de { $sides } con { $points } puntos
}
shelf-coached = { $outcome }, con asesor
shelf-replay = Repetición
shelf-carry-on = Continuar
shelf-export = Exportar
shelf-export-secrets = El archivo contiene toda la partida hasta ahora, con los secretos de todos.
shelf-import = Importar una partida exportada
shelf-imported = Se importó la partida.

shelf-sees-with = Los bots ven con { $model }.
shelf-reads-too = Que el modelo que ve las cartas también interprete los dibujos, hasta que se cierre la app
shelf-reads-too-note = { $model } aprendió de imágenes de internet y no de garabatos, así que puede fallar muchos. Prueba una contrarreloj de cada forma. Las que hagas con esta opción activada no cuentan para tu progreso.
shelf-teacher-changes = Solo tu docente puede cambiar el modelo.
shelf-second-model = Cargar un segundo modelo
shelf-second-model-note = Compáralo con el primero en el Laboratorio o juega con él. La descarga pesa hasta 1,5 GB.
shelf-model-name = O escribe hf-hub:OWNER/NAME o local-dir:FOLDER
shelf-name-a-model = Elige un modelo o escribe su nombre.
shelf-load = Cargar
shelf-loaded-too = { $model } también está cargado.
shelf-compare = Comparar los dos en el Laboratorio
shelf-swap = Usarlo en las partidas nuevas hasta cerrar la app

memory-clues = { $clues ->
    [0] Los bots aún no recuerdan ninguna de tus pistas. Guardan cada una con su carta para aprender tu estilo y tus mazos.
    [one] Los bots recuerdan una de tus pistas, con su carta. Así aprenden tu estilo y tus mazos.
   *[other] Los bots recuerdan { $clues } de tus pistas, cada una con su carta. Así aprenden tu estilo y tus mazos.
}
memory-eyes-only = Para jugar sin memoria, elige «Solo la vista» al configurar una partida.
memory-deck-deleted = Su mazo se eliminó.
memory-erase-clue = Borrar
memory-erase-clues = Olvidar mis pistas
memory-erase-clues-warning = Los bots olvidarán todas las pistas que has dado.
memory-drawings = { $drawings ->
    [0] Los bots aún no recuerdan ninguno de tus dibujos. Guardan el último de cada consigna, y así reconocen mejor el siguiente.
    [one] Los bots recuerdan uno de tus dibujos. Guardan el último de cada consigna, y así reconocen mejor el siguiente.
   *[other] Los bots recuerdan { $drawings } de tus dibujos. Guardan el último de cada consigna, y así reconocen mejor el siguiente.
}
memory-erase-drawings = Olvidar mis dibujos
memory-erase-drawings-warning = Los bots olvidarán cómo dibujas.
memory-erase = Borrar este dibujo
shelf-can-draw-of-first = Los bots pueden dibujar { $drawable } de las primeras { $prompts }.
shelf-others-are-yours = Las demás solo te tocan a ti. Si quedan muy pocas para los bots, reciben cartas de la caja.
shelf-words-read = { $prompts ->
    [one] Una consigna
   *[other] { $prompts } consignas
} en { $cards ->
    [one] una carta
   *[other] { $cards } cartas
}
shelf-more-words = y { $words } más
shelf-layout = Cómo se lee la lista
shelf-layout-automatic = Automático
shelf-layout-found = { $layout } (automático)
shelf-encoding = Si las letras se ven mal, prueba otra codificación
shelf-edit = Editar
shelf-editing = Estás editando { $title }.
shelf-keep-changes = Guardar los cambios
shelf-stop-editing = Cancelar
shelf-form-in-use = El formulario tiene palabras sin guardar. Guárdalas o bórralas primero.
shelf-set-changed = Se guardaron tus cambios.
shelf-set-here-already = Estas palabras ya están en tu estante como { $title }.
shelf-set-renamed = Estas palabras ya estaban en tu estante como { $was }. Ahora se llaman { $title }.
shelf-set-name-taken = Guardado. El nombre { $wanted } ya estaba en uso, así que quedó como { $title }.
shelf-sheet = ¿Hay varias cartas en cada imagen o página?
shelf-sheet-rows = Filas de cartas
shelf-sheet-columns = Cartas por fila
shelf-may-be-sheets = Si son hojas con varias cartas, indica arriba las filas y las columnas y vuelve a crear el mazo.
shelf-deck-here-already = Estas imágenes ya están en tu estante como { $title }.
shelf-deck-renamed = Estas imágenes ya estaban en tu estante como { $was }. Ese mazo ahora se llama { $title }.
shelf-game-here-already = Esta partida ya está en tu estante, así que no se agregó nada.
shelf-game-with = { $game }, con { $material }
shelf-deleted-deck = un mazo que ya no está
shelf-deleted-set = palabras que ya no están
shelf-import-needs-deck = { $name } se jugó con un mazo que no está en este estante. Agrega las mismas imágenes en Imágenes y vuelve a importar la partida.
shelf-unload = Quitarlo de la memoria
shelf-set-example =
    gato, perro, caballo, vaca, cerdo, oveja, pato
    manzana, pera, limón, cereza, melón, durazno, ciruela
