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

topics-no-prompts = { $name } holds no prompts. A prompt is a word or a phrase of up to { $most } characters.
topics-too-many-words = { $name } holds { $count } prompts, and a set can have { $most } at most.
file-too-many-cells = { $name } has more than { $most } entries.
file-not-plain-text = { $name } is a formatted document. Paste its words, or save it as plain text.
file-code-page = { $name } is not in Unicode, and was read as { $encoding }.

## What was done with a list of words. The words that a notice is about follow its colon.

list-comments = Left out as comments:
list-title = Left out as the title of the list:
list-headings = Left out as column headings:
list-titles = Taken for the titles of cards, and not for prompts:
list-empty-titles = Left out as titles that have no prompts:
list-other-columns = Left out because they stand in other columns:
list-sheet = The sheet “{ $sheet }” is left out, as it is hidden or seems to hold notes:
list-numbers = A column of numbers is left out.
list-by-columns = Each column is read as a list of its own.
list-pair-split = Read as two prompts:
list-repeats = Repeated, and kept only once:
list-too-long = Left out for being longer than { $most } characters:
list-short-cards = { $cards ->
    [one] One card has fewer than seven prompts. In a game it is filled up from the box.
   *[other] { $cards } cards have fewer than seven prompts. In a game they are filled up from the box.
}
list-layout = { $layout ->
    [lines] Each whole line is one prompt
    [rows] Each row is a card
    [titled-rows] Each row is a title and its prompts
    [columns] Each column is a list
    [titled-columns] Each column is a title and its prompts
    [table] Some columns hold prompts, and others do not
    [cards] A card a line, exactly as typed
   *[words] Every entry is a prompt
}
list-layout-column = Only column { $number }
deck-too-many-pages = A deck can have { $most } cards at most, and these pages make more.
deck-picture-blank = { $name } is blank.
deck-bad-grid = The rows and the columns must each be a number from 1 to { $most }.
deck-sheet-too-small = { $name } is too small to be cut into so many cards.
