### The review of a finished game.

review-open = Review
review-none = This game has no review.
review-unfinished = A game can be reviewed once it is over.
review-no-such-decision = You made no such decision in this game.

## Dixit

review-found = You found the card.
review-missed = { $points ->
    [0] You missed the card.
   *[other] You missed the card, but so did everyone.
}
review-lured = { $points ->
    [0] Your decoy lured nobody.
    [one] Your decoy earned 1 point.
   *[other] Your decoy earned { $points } points.
}
review-scored = { $points ->
    [one] Your vote scored 1 point.
   *[other] Your vote scored { $points } points.
}

## Pictomania

review-guesses = You guessed { $right } of the { $others } drawings right.
review-misread = { $name } drew “{ $prompt }”, number { $number }, and you laid a { $laid }.
review-sooner = { $points ->
    [0] Guessing sooner would have earned no more.
    [one] Being first with those guesses would have earned 1 more point.
   *[other] Being first with those guesses would have earned { $points } more points.
}
review-bonus-sheep = { $points ->
    [0] You were the black sheep, so you did well to leave the bonus.
    [one] You were the black sheep, so leaving the bonus would have saved 1 point.
   *[other] You were the black sheep, so leaving the bonus would have saved { $points } points.
}
review-bonus-void = Nobody guessed your drawing, so no bonus could count.
review-bonus-sooner = { $points ->
    [0] Your bonus was the best there was.
    [one] Taking the first bonus would have earned 1 more point.
   *[other] Taking the first bonus would have earned { $points } more points.
}
review-bonus-missed = You took no bonus. The first one would have earned { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
review-drew-nothing = You drew nothing in this round.
review-knew-at = The bots knew it from stroke { $stroke } of { $strokes }.
review-never-knew = The bots never knew it: in the end they gave it { NUMBER($odds, style: "percent") }.
review-took-for = They took it for “{ $prompt }”.
review-looked-like = It looked to them like “{ $prompt }”.
review-first-took-for = Before that, it looked to them like “{ $prompt }”.
review-would-have-worked = This would have worked

## On the screen

review-this-game = Review this game
review-footer = { $game }, review
review-working = Going over your game…
review-to-result = Back to the result
review-back = Back to the review
review-again = Try again
review-retry = Play it again
review-watch = Watch the reveal
review-race = The race
review-race-start = start
review-race-label = The scores as the game went on. Yours were { $scores }.
review-round = { $unit ->
    [turn] turn { $number }
   *[round] round { $number }
}
review-headline = { $luck ->
    [good] You played at { NUMBER($skill, style: "percent") } of the best, and luck was with you.
    [bad] You played at { NUMBER($skill, style: "percent") } of the best, and luck was against you.
   *[even] You played at { NUMBER($skill, style: "percent") } of the best, and your luck evened out.
}
review-skill = Skill
review-skill-text = Your choices earn { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } points on average. The best ones that you had earn { NUMBER($best, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
review-luck = Luck
review-luck-text = This time they earned { $earned }, where { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } were to be expected.
review-score = Score
review-score-text = { $partner ->
    [0] Your choices and your luck together.
   *[other] Your partner's moves earned { $partner } of these.
}
review-parts = Where the points went
review-part = Part
review-part-name = { $kind ->
    [clue] Telling
    [decoy] Bluffing
    [find] Finding
   *[vote] Voting
}
review-earned = Earned
review-expected = Expected
review-best = Best expected
review-weakest = { $kind ->
    [clue] Your clues left most on the table: { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } points.
    [decoy] Your decoys left most on the table: { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } points.
   *[find] Your votes left most on the table: { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } points.
}
review-party = In Party only votes score, so clues and cards are not graded.
review-costliest = { $turns ->
    [0] No turn cost you much. Well played!
    [one] The turn that cost most
   *[other] The { $turns } turns that cost most
}
review-turn = Turn { $turn }, { $part }: −{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) }
review-vote-count = { $votes ->
    [one] A single vote would have been better.
   *[other] A second vote would have been better.
}
review-better-clues = Better clues, with the odds that some find the card but not all:
review-every = Every decision
review-turn-head = Turn
review-choice = Your choice
review-method = Judged with { $model }, from only what you could see at the time. It can miss what you saw in a card, and then it takes a right vote for luck.
review-pick-round = Pick one of your drawings to see how the bots read it.
review-round-result = { $finders } of { $others } got it; { $points }
review-timing = Guesses and bonus in round { $round }
review-strokes = Strokes shown
review-stroke-count = { $strokes ->
    [one] 1 stroke
   *[other] { $strokes } strokes
}
review-belief-title = The bots' belief in “{ $prompt }”
review-belief-label = The bots' belief in { $prompt }, stroke by stroke: { $odds }
review-belief = After stroke { $strokes }, it looked most like “{ $guess }” ({ NUMBER($odds, style: "percent") }).
review-replay-drawing = Replay
review-read-by = Read again with { $model }, from your drawing alone. In the game, bots also weigh the other boards.
