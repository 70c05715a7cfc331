### Why a player's own file cannot be used. $name names the file, and $cause is the system's own account of a fault.

## Any file

file-cannot-open = Cannot read { $name }: { $cause }.
file-too-large = { $name } is larger than { NUMBER($megabytes, useGrouping: 0) } MB.
file-unknown-encoding = { $name } is not text in an encoding that can be recognised. Save it as UTF-8.

## JSON lines. $where is a place in a file, such as file-line gives.

file-line = { $name }, line { NUMBER($line, useGrouping: 0) }
file-not-json = { $where }: this is not JSON ({ $cause }). Each line must be one JSON object.
file-not-json-object = { $where }: each line must be one JSON object.
file-bad-drawing = { $name }, line { NUMBER($line, useGrouping: 0) }: "drawing" must be a list of strokes, each [[x, ...], [y, ...]].

## Tables and lists

file-workbook-unpacks-too-large = { $name } unpacks to more than { NUMBER($megabytes, useGrouping: 0) } MB.
file-not-workbook = { $name } is not an xlsx workbook that can be read. Save it as xlsx or CSV.
file-not-table = { $name } cannot be read as a table: { $cause }.
file-old-office = { $name } is an old or locked Office file. Save it as xlsx or CSV.
file-too-many-rows = { $name } has more than { $most } rows.
file-words-in-columns = { $name }, line { NUMBER($line, useGrouping: 0) }: there are { NUMBER($count, useGrouping: 0) } columns. Put one word on each line.
file-no-words = { $name } holds no words. Put one word on each line.
file-clues-in-columns = { $name }, line { NUMBER($line, useGrouping: 0) }: there are { NUMBER($count, useGrouping: 0) } columns. Put the clues in one.

## Pictures

file-too-many-pixels = { $name } has more than { NUMBER($millions, useGrouping: 0) } million pixels.
file-out-of-memory = There is not enough memory to read { $name }.
file-not-picture = { $name } is not a picture in a format that can be read.
file-damaged-picture = { $name } is damaged ({ $cause }).

## Importing a deck

deck-zip-too-large = { $name } is larger than { NUMBER($gigabytes, useGrouping: 0) } GB.
deck-zip-damaged = { $name } is not a whole zip file ({ $cause }).
deck-zip-unpacks-too-large = { $name } unpacks to more than { NUMBER($gigabytes, useGrouping: 0) } GB.
deck-too-many-files = { $name } holds more than { $most } files.
deck-too-many-cards = A deck can have { $most } cards at most, and these are { $count } files.
deck-picture-locked = { $name } cannot be read: it is locked with a password.
deck-picture-oddly-packed = { $name } cannot be read: it is packed in an unusual way; unpack the zip first.
deck-picture-unreadable = { $name } cannot be read: { $cause }.
deck-picture-repeated = { $name } is the same picture as { $other }.
deck-no-pictures = No picture was found.
deck-cannot-store = The deck cannot be stored in { $folder }: { $cause }.

## Opening a stored deck

deck-card-unreadable = The picture { $name } is missing from its deck. Import the deck again.
deck-card-missing = The picture { $name } is missing from this deck. Import the same pictures again.
deck-lacks-cards = { $deck } lacks some of this game's cards.
deck-too-new = This deck was stored by a newer CLIP Parlour. Upgrade to use it.
deck-gone = This deck has been deleted, or is not shared with you. Its owner can share it on the Shelf, or import the same pictures again.
deck-index-damaged = This deck's index is damaged. Import the same pictures again to mend it.

## Own topic cards

topics-mixed-rows = { $name }: line { NUMBER($short, useGrouping: 0) } has 7 entries and line { NUMBER($long, useGrouping: 0) } has 8. A card needs seven prompts, with a title before them on every line or on none.
# $wanted is the number of entries that a row should have.
topics-wrong-row =
    { $wanted ->
        [8] { $name }, line { NUMBER($line, useGrouping: 0) }: there are { NUMBER($count, useGrouping: 0) } entries, and a card needs a title and seven prompts.
       *[7] { $name }, line { NUMBER($line, useGrouping: 0) }: there are { NUMBER($count, useGrouping: 0) } entries, and a card needs seven prompts.
    }
topics-unclear-layout = { $name }, line { NUMBER($line, useGrouping: 0) }: there are { NUMBER($count, useGrouping: 0) } entries. Put seven prompts in each row, seven in each column, or one on each line.
topics-not-sevens = { $name } holds { NUMBER($count, useGrouping: 0) } prompts, and a card needs seven.
topics-not-sevens-under-title = { $name }, line { NUMBER($line, useGrouping: 0) }: “{ $title }” holds { NUMBER($count, useGrouping: 0) } prompts, and a card needs seven.
topics-add-more = Add { $count } more.
topics-add-more-or-remove-title = Add { $count } more, or remove “{ $first }” if it is a title.
topics-only-titles = { $name } holds titles, but no prompts. A card needs seven.
topics-no-prompts = { $name } holds no prompts. A card needs seven.
topics-too-many-cards = { $name } makes { $count } cards, and a set can have { NUMBER($most, useGrouping: 0) } at most.
topics-prompt-too-long = { $name }: “{ $start }…” is longer than { NUMBER($most, useGrouping: 0) } characters.
topics-prompt-twice = { $name }: card { NUMBER($card, useGrouping: 0) } has “{ $prompt }” twice.
