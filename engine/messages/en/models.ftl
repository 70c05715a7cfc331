### Finding, loading and using a model. $model is its title, and $cause is a library's own account of a fault.

## Progress

model-downloading = Downloading { $repo } ({ NUMBER($megabytes, useGrouping: 0) } MB)
model-loading = Loading { $model }

## Names. $name comes with its quotation marks.

model-unknown = There is no model called { $name }. The names are pocket, { $presets }, hf-hub:OWNER/NAME and local-dir:FOLDER.
model-bad-hub-name = { $name } is not the name of a model on the hub. Write hf-hub:OWNER/NAME.

## Downloads. $status is the hub's HTTP status, or 0 where it gave none.

model-hub-silent = { $repo } cannot be downloaded: the hub did not answer.
model-cannot-download =
    { $status ->
        [0] { $repo } cannot be downloaded: { $cause }.
       *[other] { $repo } cannot be downloaded: the hub answered { NUMBER($status, useGrouping: 0) }.
    }
model-download-stopped =
    { $status ->
        [0] The download of { $repo } stopped: { $cause }.
       *[other] The download of { $repo } stopped: the hub answered { NUMBER($status, useGrouping: 0) }.
    }

## Loading

model-bad-config = { $config } is not an open_clip configuration ({ $cause }).
model-folder-incomplete = { $folder } must hold { $config } and weights such as { $weights }.
model-cannot-load = { $model } cannot be loaded: { $cause }.
model-none-loaded = No model could be loaded.
model-remedy = Connect to a network that reaches huggingface.co and try again, or name a model on disk as local-dir:FOLDER.
model-try-pocket = The model called pocket may also work.
model-pocket-stands-in = Pocket CLIP stands in for the default model.
model-without-helper = { $model } also reads the drawings and compares the clues, which Pocket CLIP does better.

## The cache of embeddings

model-cache-unusable = The model's cache cannot be used ({ $cause }), so starts will be slower.
model-cache-damaged = The model's cache was damaged and is being rebuilt. No game is affected.

## What a model can and cannot do

model-text-cut = { $model } reads only the first { NUMBER($count, useGrouping: 0) } word pieces of this and misses the rest.
model-no-words = { $model } finds no words in this, so it can make little of it.
model-rare-language = { $model } has learned little of this language, so it may misread this.
model-mostly-english = { $model } has learned mostly English, so it may misread this.
model-unknown-characters = { $model } does not know some of these characters and cannot read them.
model-helper-compares = { $model } reads the drawings too, and { $helper } compares each clue with the remembered ones.
model-helper-reads-and-compares = { $helper } reads the drawings, and compares each clue with the remembered ones.
model-weak-eyes = { $model }'s eyes are weak on pictures other than ours. It may tell a picture's main object, but on dreamlike cards the bots will be guessing. A hub model, under Model, has seen far more.
model-helper-plays = { $model } reads only English, so in your language { $helper } reads the clues and looks at the cards.
# This stands where a model's name would.
model-read-instead = { $reader }, as { $model } reads only English
model-hub-busy = The hub is busy, so the download waits its turn
model-download-silent = The download of { $repo } stopped, as { $host } sent nothing. A filter on this network may be blocking that address.
model-was-damaged = A file of the model was damaged, and is downloaded again.
model-device-unusable = The device { $device } cannot be used: { $cause }.
model-still-arriving = Pocket CLIP plays until the larger model is ready. Games that you begin meanwhile keep it.
model-arriving = Fetching the larger model
model-arriving-size = Downloading the larger model ({ NUMBER($megabytes, useGrouping: 0) } MB)
model-preparing = Preparing the larger model
model-play-meanwhile = You can play meanwhile.
model-weights-lie-in = Its weights are in { $weights }, which may be damaged.
