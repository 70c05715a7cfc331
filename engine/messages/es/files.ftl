### Why a player's own file cannot be used.

file-cannot-open = No se puede leer { $name }: { $cause }.
file-too-large = { $name } pesa más de { NUMBER($megabytes, useGrouping: 0) } MB.
file-unknown-encoding = { $name } no es texto en una codificación reconocible. Guárdalo como UTF-8.

file-line = { $name }, línea { NUMBER($line, useGrouping: 0) }
file-not-json = { $where }: esto no es JSON ({ $cause }). Cada línea debe ser un objeto JSON.
file-not-json-object = { $where }: cada línea debe ser un objeto JSON.
file-bad-drawing = { $name }, línea { NUMBER($line, useGrouping: 0) }: "drawing" debe ser una lista de trazos, cada uno con la forma [[x, ...], [y, ...]].

file-workbook-unpacks-too-large = { $name } ocupa más de { NUMBER($megabytes, useGrouping: 0) } MB al descomprimirse.
file-not-workbook = { $name } no es un libro xlsx que se pueda leer. Guárdalo como xlsx o CSV.
file-old-office = { $name } es un archivo de Office antiguo o protegido. Guárdalo como xlsx o CSV.
file-too-many-rows = { $name } tiene más de { $most } filas.
file-words-in-columns = { $name }, línea { NUMBER($line, useGrouping: 0) }: hay { NUMBER($count, useGrouping: 0) } columnas. Pon una palabra en cada línea.
file-no-words = { $name } no contiene palabras. Pon una palabra en cada línea.
file-clues-in-columns = { $name }, línea { NUMBER($line, useGrouping: 0) }: hay { NUMBER($count, useGrouping: 0) } columnas. Pon las pistas en una sola.

file-too-many-pixels = { $name } tiene más de { NUMBER($millions, useGrouping: 0) } millones de píxeles.
file-out-of-memory = No hay memoria suficiente para leer { $name }.
file-not-picture = { $name } no es una imagen en un formato que se pueda leer.
file-damaged-picture = El archivo { $name } está dañado ({ $cause }).

deck-zip-too-large = { $name } pesa más de { NUMBER($gigabytes, useGrouping: 0) } GB.
deck-zip-damaged = { $name } no es un archivo zip completo ({ $cause }).
deck-zip-unpacks-too-large = { $name } ocupa más de { NUMBER($gigabytes, useGrouping: 0) } GB al descomprimirse.
deck-too-many-files = { $name } contiene más de { $most } archivos.
deck-too-many-cards = Un mazo puede tener hasta { $most } cartas, y aquí hay { $count } archivos.
deck-picture-locked = No se puede leer { $name }: tiene contraseña.
deck-picture-oddly-packed = No se puede leer { $name }: usa una compresión poco común; descomprime primero el zip.
deck-picture-unreadable = No se puede leer { $name }: { $cause }.
deck-picture-repeated = { $name } es la misma imagen que { $other }.
deck-no-pictures = No se encontró ninguna imagen.
deck-cannot-store = No se puede guardar el mazo en { $folder }: { $cause }.

deck-card-unreadable = Falta la imagen { $name } en su mazo. Vuelve a importar el mazo.
deck-card-missing = Falta la imagen { $name } en este mazo. Vuelve a importar las mismas imágenes.
deck-lacks-cards = { $deck } no tiene todas las cartas de esta partida.
deck-too-new = Este mazo se guardó con una versión más nueva de CLIP Parlour. Actualiza la app para usarlo.
deck-gone = Este mazo se eliminó o no está compartido contigo. Quien lo creó puede compartirlo desde el Estante o volver a importar las mismas imágenes.
deck-index-damaged = El índice de este mazo está dañado. Vuelve a importar las mismas imágenes para repararlo.

topics-no-prompts = { $name } no contiene consignas. Una consigna es una palabra o una frase de hasta { $most } caracteres.
topics-too-many-words = { $name } contiene { $count } consignas, y un juego de cartas admite { $most } como máximo.
file-too-many-cells = { $name } tiene más de { $most } entradas.
file-not-plain-text = { $name } es un documento con formato. Pega sus palabras o guárdalo como texto simple.
file-code-page = { $name } no está en Unicode y se leyó como { $encoding }.
list-comments = Se omiten por ser comentarios:
list-title = Se omite por ser el título de la lista:
list-headings = Se omiten por ser encabezados de columna:
list-titles = Se toman como títulos de cartas, no como consignas:
list-empty-titles = Se omiten por ser títulos sin consignas:
list-other-columns = Se omiten por estar en otras columnas:
list-sheet = Se omite la hoja «{ $sheet }», porque está oculta o parece contener notas:
list-numbers = Se omite una columna de números.
list-by-columns = Cada columna se lee como una lista aparte.
list-pair-split = Se lee como dos consignas:
list-repeats = Estaban repetidas y quedan una sola vez:
list-too-long = Se omiten por tener más de { $most } caracteres:
list-short-cards = { $cards ->
    [one] Una carta tiene menos de siete consignas. En la partida se completa con las de la caja.
   *[other] { $cards } cartas tienen menos de siete consignas. En la partida se completan con las de la caja.
}
list-layout = { $layout ->
    [lines] Cada línea entera es una consigna
    [rows] Cada fila es una carta
    [titled-rows] Cada fila es un título con sus consignas
    [columns] Cada columna es una lista
    [titled-columns] Cada columna es un título con sus consignas
    [table] Solo algunas columnas tienen consignas
    [cards] Una carta por línea, tal como está escrita
   *[words] Cada entrada es una consigna
}
list-layout-column = Solo la columna { $number }
deck-too-many-pages = Un mazo admite { $most } cartas como máximo, y de estas páginas salen más.
deck-picture-blank = { $name } está en blanco.
deck-bad-grid = Las filas y las columnas deben ser números del 1 al { $most }.
deck-sheet-too-small = { $name } es demasiado pequeña para cortarla en tantas cartas.
