### Pictomania.

## What the rules refuse

pictomania-not-now-read = The round has not started yet.
pictomania-not-now-play = The round is still being played.
pictomania-not-now-reveal = This round is over.
pictomania-empty-stroke = A stroke needs at least one point.
pictomania-stroke-off-board = That stroke runs off the board.
pictomania-wrong-topics = Each of the five rounds needs six cards of seven prompts.
pictomania-took-bonus = You took a bonus token, so your round is over.
pictomania-too-few-drawable = The bots can draw too few of these prompts. Add easier ones, or seat fewer players.
pictomania-stroke-twice = That stroke is already on your board.
pictomania-stopped-already = You have already agreed to stop.
pictomania-board-full = The board is full: it holds { $strokes } strokes or { $points } points. Erase something first.
pictomania-no-such-tokens = The star tokens are "standard" or "gentle".
pictomania-own-drawing = You cannot guess your own drawing.
pictomania-no-such-number = The number cards run from 1 to { $highest }.
pictomania-guessed-already = You have already guessed that drawing.
pictomania-number-used = You have already used your { $number }.
pictomania-no-such-prompt = That is not one of the prompts.

## A game's best moments

moment-masterpiece = Your masterpiece
moment-masterpiece-text = { $found } of { $others } guessed it.
moment-round = The biggest round
moment-round-text = { $name } scored { $points } in round { $round }.
moment-mistake = The surest mistake
moment-mistake-text = { $name } was { NUMBER($odds, style: "percent") } sure of “{ $prompt }”.

## Setting up

option-level = Level
pictomania-level = { $level ->
    [green] Green: things
    [orange] Orange: closer things
    [blue] Blue: actions
    [purple] Purple: ideas
   *[rising] Rising
}
option-pace = Pace
pictomania-pace = { $pace ->
    [relaxed] Relaxed: { $seconds } s
    [normal] Normal: { $seconds } s
    [quick] Quick: { $seconds } s
   *[untimed] Untimed
}
option-tokens = Star tokens
pictomania-tokens = { $tokens ->
    [gentle] Gentle
   *[standard] Standard
}
option-topics = Topic cards
pictomania-box = The box

## The rules as a player reads them

pictomania-title = Pictomania
pictomania-blurb = Draw your prompt while you guess everyone else's, and race for the bonus.
pictomania-pitch = Everyone draws and guesses at once. { $rounds ->
    [5] Five rounds.
   *[other] { $rounds } rounds.
}
pictomania-step-draw = Your secret symbol and number name a prompt on the six topic cards. Draw it.
pictomania-step-guess = Meanwhile, guess the other drawings. You have one card of each number, one guess a drawing, and no taking back.
pictomania-step-bonus = Done? Take the best bonus token left. The round ends when the last one goes, or when all agree to stop.
pictomania-when-right = You guess right
pictomania-points-right = take that drawer's best star token: be quick
pictomania-when-left = Your own stars are left over
pictomania-points-left = they count minus
pictomania-when-bonus = You took a bonus
pictomania-points-bonus = it counts if anyone guessed your drawing
pictomania-when-sheep = You alone made the most wrong guesses
pictomania-points-sheep = you are the black sheep: your bonus counts minus
pictomania-note-allowed = You may draw related things, arrows, and a prompt in parts.
pictomania-note-barred = No letters, digits, words, blanks for words, comments or animation. No hints at your symbol or number, and no drawing of another player's prompt.
pictomania-note-end = No two players share a symbol or a number. The highest total after { $rounds ->
    [5] five
   *[other] { $rounds }
} rounds wins.
