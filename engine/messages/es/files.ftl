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
file-not-table = { $name } no se puede leer como tabla: { $cause }.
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

topics-mixed-rows = { $name }: la línea { NUMBER($short, useGrouping: 0) } tiene 7 elementos y la línea { NUMBER($long, useGrouping: 0) } tiene 8. Una carta necesita siete consignas, con un título delante en todas las líneas o en ninguna.
topics-wrong-row = { $name }, línea { NUMBER($line, useGrouping: 0) }: hay { NUMBER($count, useGrouping: 0) } { $count ->
    [one] elemento
   *[other] elementos
}, y una carta necesita { $wanted ->
    [8] un título y siete consignas
   *[7] siete consignas
}.
topics-unclear-layout = { $name }, línea { NUMBER($line, useGrouping: 0) }: hay { NUMBER($count, useGrouping: 0) } { $count ->
    [one] elemento
   *[other] elementos
}. Pon siete consignas en cada fila, siete en cada columna o una en cada línea.
topics-not-sevens = { $name } tiene { NUMBER($count, useGrouping: 0) } { $count ->
    [one] consigna
   *[other] consignas
}, y una carta necesita siete.
topics-not-sevens-under-title = { $name }, línea { NUMBER($line, useGrouping: 0) }: «{ $title }» tiene { NUMBER($count, useGrouping: 0) } { $count ->
    [one] consigna
   *[other] consignas
}, y una carta necesita siete.
topics-add-more = Agrega { $count } más.
topics-add-more-or-remove-title = Agrega { $count } más, o quita «{ $first }» si es un título.
topics-only-titles = { $name } tiene títulos, pero no consignas. Una carta necesita siete.
topics-no-prompts = { $name } no tiene consignas. Una carta necesita siete.
topics-too-many-cards = { $name } da para { $count } cartas, y una colección puede tener hasta { NUMBER($most, useGrouping: 0) }.
topics-prompt-too-long = { $name }: «{ $start }…» tiene más de { NUMBER($most, useGrouping: 0) } caracteres.
topics-prompt-twice = { $name }: la carta { NUMBER($card, useGrouping: 0) } tiene «{ $prompt }» dos veces.
