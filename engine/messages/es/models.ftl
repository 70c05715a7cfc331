### Finding, loading and using a model.

model-downloading = Descargando { $repo } ({ NUMBER($megabytes, useGrouping: 0) } MB)
model-loading = Cargando { $model }

model-unknown = No hay ningún modelo llamado { $name }. Los nombres son pocket, { $presets }, hf-hub:OWNER/NAME y local-dir:FOLDER.
model-bad-hub-name = { $name } no es el nombre de un modelo del hub. Escribe hf-hub:OWNER/NAME.

model-hub-silent = No se puede descargar { $repo }: el hub no respondió.
model-cannot-download = { $status ->
    [0] No se puede descargar { $repo }: { $cause }.
   *[other] No se puede descargar { $repo }: el hub respondió { NUMBER($status, useGrouping: 0) }.
}
model-download-stopped = { $status ->
    [0] Se interrumpió la descarga de { $repo }: { $cause }.
   *[other] Se interrumpió la descarga de { $repo }: el hub respondió { NUMBER($status, useGrouping: 0) }.
}

model-bad-config = { $config } no es una configuración de open_clip ({ $cause }).
model-folder-incomplete = { $folder } debe contener { $config } y pesos como { $weights }.
model-cannot-load = No se puede cargar { $model }: { $cause }.
model-none-loaded = No se pudo cargar ningún modelo.
model-remedy = Conéctate a una red con acceso a huggingface.co y vuelve a intentarlo, o indica un modelo en disco como local-dir:CARPETA.
model-try-pocket = También puede servir el modelo llamado pocket.
model-pocket-stands-in = Pocket CLIP reemplaza al modelo predeterminado.
model-without-helper = { $model } también interpreta los dibujos y compara las pistas, algo que Pocket CLIP hace mejor.

model-cache-unusable = No se puede usar la caché del modelo ({ $cause }), así que la app tardará más en iniciar.
model-cache-damaged = La caché del modelo estaba dañada y se está reconstruyendo. Esto no afecta ninguna partida.

model-text-cut = { $model } solo lee los primeros { NUMBER($count, useGrouping: 0) } pedazos de palabra de este texto y se pierde el resto.
model-no-words = { $model } no encuentra palabras aquí, así que entenderá muy poco.
model-rare-language = { $model } aprendió poco de este idioma, así que podría entender mal.
model-mostly-english = { $model } aprendió sobre todo inglés, así que podría entender mal.
model-unknown-characters = { $model } no conoce algunos de estos caracteres y no puede leerlos.
model-helper-compares = { $model } también interpreta los dibujos, y { $helper } compara cada pista con las recordadas.
model-helper-reads-and-compares = { $helper } interpreta los dibujos y compara cada pista con las recordadas.
model-weak-eyes = { $model } ve mal las imágenes que no son las nuestras. Quizá reconozca el objeto principal, pero con cartas de ensueño los bots jugarán a ciegas. Un modelo del hub, en «Modelo», ha visto mucho más.
model-helper-plays = { $model } solo lee inglés, así que en español es { $helper } el que lee las pistas y mira las cartas.
model-read-instead = { $reader } (porque { $model } solo lee inglés)
model-hub-busy = El hub está ocupado, así que la descarga espera su turno
model-download-silent = La descarga de { $repo } se detuvo porque { $host } no envió nada. Puede que un filtro de esta red bloquee esa dirección.
model-was-damaged = Un archivo del modelo estaba dañado y se descarga de nuevo.
model-device-unusable = No se puede usar el dispositivo { $device }: { $cause }.
model-still-arriving = Pocket CLIP juega hasta que el modelo grande esté listo. Las partidas que empieces mientras tanto seguirán con él.
model-arriving = Buscando el modelo grande
model-arriving-size = Descargando el modelo grande ({ NUMBER($megabytes, useGrouping: 0) } MB)
model-preparing = Preparando el modelo grande
model-play-meanwhile = Puedes jugar mientras tanto.
model-weights-lie-in = Sus pesos están en { $weights }, que puede estar dañado.
