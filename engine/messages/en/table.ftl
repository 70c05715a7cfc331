### Setting up a match, and playing it.

name-you = You
option-not-among = The { $option } must be one of: { $choices }.
option-unknown = This game has no option “{ $option }”.
settings-out-of-range = These settings are out of range.
settings-disagree = The game's settings do not agree.
event-unreadable = That event cannot be read.
too-many-moves = A game can have { $most } moves at most.
round-not-played = That round has not been played yet.
no-such-decision = There is no revealed decision at this address.
what-settings = The settings
what-call = The call
what-drawing = The drawing

option-skill = Bots
skill-novice = Novice
skill-regular = Regular
skill-expert = Expert

teacher-only-model = Only the teacher can change the model.
teacher-only-deck = Only the teacher can share a deck.
teacher-only-topics = Only the teacher can share topic cards.

## Progress

progress-waking = Waking the bots
progress-learning = Learning
progress-looking = Looking at the cards
progress-reading-topics = Reading the topic cards
progress-rehearsing = Rehearsing the clues to tell
progress-testing-eyes = Testing the bots' eyes
progress-learning-stock = Learning the clues to remember
progress-learning-associations = Learning what people associate with the cards
progress-learning-clues = Learning the clues
progress-learning-language = Learning the clues to remember ({ $language })
progress-laying-table = Laying the table
memory-line-incomplete = { $file }, line { NUMBER($line, useGrouping: 0) }: each line needs a "clue" and a "card".

## Why?

why-wrong-turn = This explanation does not belong to its turn.
why-wrong-round = This explanation does not belong to its round.
