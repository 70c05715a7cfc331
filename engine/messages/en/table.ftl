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
progress-laying-table = Laying the table
memory-line-incomplete = { $file }, line { NUMBER($line, useGrouping: 0) }: each line needs a "clue" and a "card".

## Around the table

table-rules = Rules and points
table-coached = Coached game
table-leave = Leave the table
table-model = Bots see with { $model }
table-model-stands-in = Bots see with { $model }, as a default model could not be loaded
table-turn = { $turns ->
    [0] { $game }, turn { $turn }
   *[other] { $game }, turn { $turn } of { $turns }
}
table-next-turn = Next turn
table-see-who-won = See who won
table-new-game = Start a new game
table-past-games = Your past games
track-scores = Scores: { $scores }
seats-label = Players and scores
seat-storyteller = storyteller
points = Points
why = Why?
reveal-skip = Skip
reveal-nothing = nothing this time

coach-switch = Switch on the coach
coach-switch-hint = Shows what the model thinks of your options, and marks the game as coached
coach-switch-question = Switch on the coach?
coach-switch-warning = The coach shows what the model thinks of your options. It cannot be switched off, and this game is marked as coached for good.
coach-switch-yes = Switch it on
coach-switch-no = Not now

## The end of a game. $names may include name-you.

ending-you-win = You win with { $points ->
    [one] { $points } point
   *[other] { $points } points
}
ending-wins = { $name } wins with { $points ->
    [one] { $points } point
   *[other] { $points } points
}
ending-team-wins = { $names } win with { $points ->
    [one] { $points } point
   *[other] { $points } points
}
ending-shared = { $names } share the win with { $points ->
    [one] { $points } point
   *[other] { $points } points
}
ending-footer = { $game }, final scores
ending-won = Well played! Fancy another?
ending-lost = The game is over. Fancy a rematch?
ending-rematch = Rematch
ending-moments = Best moments
replay-back = Back to the result
replay-any = { $unit ->
    [turn] Replay a turn:
   *[round] Replay a round:
}
replay-one = { $unit ->
    [turn] Replay turn { $number }
   *[round] Replay round { $number }
}
replay-footer = { $unit ->
    [turn] { $game }, replay of turn { $number } of { $played }
   *[round] { $game }, replay of round { $number } of { $played }
}
