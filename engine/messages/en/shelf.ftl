### The Shelf.

shelf-title = Shelf
shelf-pictures = Pictures
shelf-words = Words
shelf-games = Past games
shelf-memory = Bots' memory
shelf-model = Model
shelf-yes = Yes
shelf-no = No, go back
shelf-play = Play with it
shelf-share = Share with the class
shelf-unshare = Stop sharing
shelf-delete = Delete
shelf-no-undo = This cannot be undone.
shelf-deletion-shared = { $warning } The class loses it too.
shelf-newer = Newer
shelf-older = Older
shelf-page = Page { $page } of { $pages }
shelf-put-back = Clear the choice

## Pictures

shelf-decks-pitch = Play Dixit with your own pictures: a class's drawings, holiday photos, scans.
shelf-decks-note = The smallest game needs 26 pictures, and a table of five needs 35. The bots have no clues for new pictures. They go by what they see, and learn the clues that you give.
shelf-deck-name = The deck's name
shelf-deck-folder = Or a folder or zip on this machine
shelf-choose-pictures = Choose pictures, a zip or a PDF
shelf-files-chosen = { $files ->
    [one] One file is ready: { $names }
   *[other] { $files } files are ready: { $names }
}
shelf-file-refused = { $name } was not taken. { $cause }
shelf-make-deck = Make the deck
shelf-deck-made = { $cards ->
    [one] { $title } has one card.
   *[other] { $title } has { $cards } cards.
}
shelf-deck-for-lab-only = You can still use it in the Lab.
shelf-left-out = Left out:
shelf-more-skipped = And { $files } more.
shelf-deck-title = { $cards ->
    [one] { $title }: one card
   *[other] { $title }: { $cards } cards
}
shelf-enough-for = { $game } for up to { $players }.
shelf-deck-deletion = Games on this deck cannot be opened until you import the same pictures again.
teacher-only-folder = Only the teacher can name a folder on this machine.
shelf-no-pictures-chosen = Choose some pictures first.
shelf-reading-pictures = Reading the pictures

## Words

shelf-words-pitch = Play Pictomania with your own words.
shelf-words-note = Any list will do. It is dealt seven to a card, and the box fills up what is missing.
shelf-set-name = The set's name
shelf-set-words = Type or paste your words, one a line or with commas
shelf-choose-words = Or choose a text, CSV or xlsx file
shelf-words-file = The words are read from { $name }.
shelf-no-words = Type some words, or choose a file, first.
shelf-keep-cards = Keep these cards
shelf-set-kept = Kept. The set is on your shelf.
shelf-set-deletion = Games that used these cards keep them.
shelf-preview-here = A preview of your cards will show here.
shelf-previewing = Finding out what the bots can draw
shelf-can-draw = The bots can draw { $drawable } of these { $prompts }.
shelf-cannot-draw = Only you draw this
shelf-drawn-as = drawn as { $thing }
shelf-doodle-of = A doodle of { $thing }
shelf-more-cards = { $cards ->
    [one] The table lists the other card too.
   *[other] The table lists the other { $cards } cards too.
}
# Stands for a file's name in the topics- messages, when the words were typed.
shelf-typed-list = Your list

## Past games

shelf-games-pitch = Every game is saved as you play.
shelf-games-note = Export one to keep it as a file, or to open it on another machine.
shelf-no-games = No games yet.
shelf-unfinished = Unfinished
shelf-placed = { $points ->
    [one] Place { $place } of { $sides } with one point
   *[other] Place { $place } of { $sides } with { $points } points
}
shelf-coached = { $outcome }, coached
shelf-replay = Replay
shelf-carry-on = Carry on
shelf-export = Export
shelf-export-secrets = The file holds the whole game so far, with everyone's secrets.
shelf-import = Import an exported game
shelf-imported = The game is imported.

## The model

shelf-sees-with = The bots see with { $model }.
shelf-reads-too = Let the model that sees the cards read the drawings too, until the app is closed
shelf-reads-too-note = { $model } learnt from the web's pictures and not from doodles, so it may miss many. Try a sprint each way. Those with this switch on do not count toward your progress.
shelf-teacher-changes = Only your teacher can change the model.
shelf-second-model = Load a second model
shelf-second-model-note = Compare it with the first in the Lab, or play with it. Its download is up to 1.5 GB.
shelf-model-name = Or type hf-hub:OWNER/NAME or local-dir:FOLDER
shelf-name-a-model = Choose a model, or type its name.
shelf-load = Load it
shelf-loaded-too = { $model } is loaded too.
shelf-compare = Compare the two in the Lab
shelf-swap = Play new games with it until the app is closed

## The bots' memory

memory-clues = { $clues ->
    [0] The bots remember none of your clues yet. They keep each with its card, to learn your style and your decks.
    [one] The bots remember one of your clues, with its card. That is how they learn your style and your decks.
   *[other] The bots remember { $clues } of your clues, each with its card. That is how they learn your style and your decks.
}
memory-eyes-only = To play without any memory, choose Eyes only when you set up a game.
memory-deck-deleted = Its deck is deleted.
memory-erase-clue = Erase
memory-erase-clues = Forget my clues
memory-erase-clues-warning = The bots will forget every clue that you have given.
memory-drawings = { $drawings ->
    [0] The bots remember none of your drawings yet. They keep your latest of each prompt, and then know the next one better.
    [one] The bots remember one of your drawings. They keep your latest of each prompt, and then know the next one better.
   *[other] The bots remember { $drawings } of your drawings. They keep your latest of each prompt, and then know the next one better.
}
memory-erase-drawings = Forget my drawings
memory-erase-drawings-warning = The bots will forget how you draw.
memory-erase = Erase this drawing
shelf-can-draw-of-first = The bots can draw { $drawable } of the first { $prompts }.
shelf-others-are-yours = Only you are dealt the others. Where too few are left for the bots, they get cards from the box.
shelf-words-read = { $prompts ->
    [one] One prompt
   *[other] { $prompts } prompts
} on { $cards ->
    [one] one card
   *[other] { $cards } cards
}
shelf-more-words = and { $words } more
shelf-layout = How the list is read
shelf-layout-automatic = Automatic
shelf-layout-found = { $layout } (automatic)
shelf-encoding = If the letters look wrong, try another encoding
shelf-edit = Edit
shelf-editing = You are editing { $title }.
shelf-keep-changes = Keep the changes
shelf-stop-editing = Cancel
shelf-form-in-use = The form holds words that you have not kept. Keep them or clear them first.
shelf-set-changed = Your changes are kept.
shelf-set-here-already = These words are on your shelf already, as { $title }.
shelf-set-renamed = These words were on your shelf already, as { $was }. That set is now called { $title }.
shelf-set-name-taken = Kept. Another set is called { $wanted }, so this one is { $title }.
shelf-sheet = Several cards on one picture or page?
shelf-sheet-rows = Rows of cards
shelf-sheet-columns = Cards in each row
shelf-may-be-sheets = If these are sheets of cards, give the rows and columns above and make the deck again.
shelf-deck-here-already = These pictures are on your shelf already, as { $title }.
shelf-deck-renamed = These pictures were on your shelf already, as { $was }. That deck is now called { $title }.
shelf-game-here-already = This game is on your shelf already, so nothing was added.
shelf-game-with = { $game }, with { $material }
shelf-deleted-deck = a deck that is no longer here
shelf-deleted-set = words that are no longer here
shelf-import-needs-deck = { $name } was played with a deck that is not on this shelf. Add the same pictures under Pictures, then import the game again.
shelf-unload = Unload it
shelf-set-example =
    cat, dog, horse, cow, pig, sheep, duck
    apple, pear, lemon, cherry, melon, peach, plum
