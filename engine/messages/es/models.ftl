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
model-cannot-load = No se puede cargar { $model }: { $cause }. Si los archivos están dañados, elimina { $weights }.
model-cannot-load-towers = No se puede cargar { $model }: { $cause }. Si los archivos están dañados, elimina sus torres de la caché de Hugging Face.
model-none-loaded = No se pudo cargar ningún modelo.
model-remedy = Conéctate a una red con acceso a huggingface.co y ejecuta `parlour fetch`, o indica un modelo del disco con `--model local-dir:FOLDER`.
model-try-pocket = También puede funcionar `--model pocket`.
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
