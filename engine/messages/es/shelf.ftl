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
shelf-choose-pictures = Elige imágenes o un zip que las contenga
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

shelf-words-pitch = Juega Pictomania con tus propias palabras, siete por carta.
shelf-words-note = Si hay menos de seis cartas, la mesa se completa con cartas de la caja.
shelf-set-name = Nombre de la colección
shelf-set-words = Escribe o pega: siete consignas por línea, o una por línea
shelf-choose-words = O elige un archivo de texto, CSV o xlsx
shelf-words-file = Las palabras se leen de { $name }.
shelf-no-words = Primero escribe algunas palabras o elige un archivo.
shelf-keep-cards = Guardar estas cartas
shelf-set-kept = Listo. La colección está en tu estante.
shelf-set-deletion = Las partidas que usaron estas cartas las conservan.
shelf-preview-here = Aquí aparecerá una vista previa de tus cartas.
shelf-previewing = Averiguando qué saben dibujar los bots
shelf-can-draw = Los bots saben dibujar { $drawable } de estas { $prompts } consignas. Las demás solo te pueden tocar a ti.
shelf-cannot-draw = Los bots no saben dibujar esto
shelf-drawn-as = { $prompt } (como { $thing })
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
shelf-swap = Jugar con él hasta que se cierre la app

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
