### Puzzles: in the daily, in the drills, and a turn that is played again.

## Tasks

puzzle-find = { $votes ->
    [one] Which card is { $name }'s?
   *[other] Which card is { $name }'s? Vote for one, or hedge on two.
}
puzzle-crowd = Vote for the card that most others will choose.
puzzle-crowd-and-marker = Pick the card that most others will choose, and then one for your red marker.
puzzle-decoy = { $cards ->
    [one] Lay a decoy: which of your cards would lure the most votes?
   *[other] Lay two decoys: which of your cards would lure the most votes?
}
puzzle-clue = Pick a card, and give a clue that some of the { $voters } voters will get, but not all.
puzzle-draw = Draw it so that { $name } names it within { $seconds } seconds.
puzzle-guess = What is the bot drawing?

## Refusals

puzzle-card-not-on-table = That card is not on the table.
puzzle-not-due = That puzzle is not the one that is due. Reload the page.
puzzle-answered-before = You had answered this one before, and your first answer stands.
daily-no-date = That is not a date.
daily-wrong-date = This device says that it is { $day }, and the app's clock disagrees. Check both clocks, and reload the page.

## Outcomes

puzzle-found = You found it!
puzzle-not-found = That was a decoy.
puzzle-fooled-like-the-model = That was a decoy, and a good one: the model would have chosen it too.
puzzle-recalled = The clue reminded the bots of “{ $clue }”, which they remember for the story card.
puzzle-good-decoy = A strong decoy.
puzzle-no-good-decoy = No card in this hand would have lured much.
puzzle-weak-decoy = You held a stronger decoy.
puzzle-good-vote = A sound vote.
puzzle-weak-vote = The crowd was likelier to gather elsewhere.
puzzle-lured = { $points ->
    [0] This time it lured nobody.
    [one] This time it earned 1 point.
   *[other] This time it earned { $points } points.
}
puzzle-scored = { $points ->
    [one] This time it scored 1 point.
   *[other] This time it scored { $points } points.
}
puzzle-expected = On average your choice earns { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } points, and the best one { NUMBER($best, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
puzzle-clue-odds = The odds that some find your card, but not all, were { NUMBER($odds, style: "percent") }.
puzzle-this-time = This time: { $result }
puzzle-named = { $name } named it!
puzzle-not-named = { $name } could not name it.
puzzle-sure = It was { NUMBER($odds, style: "percent") } sure.
puzzle-best-guess = Its best guess was “{ $prompt }” ({ NUMBER($odds, style: "percent") }).
puzzle-yours = Yours: { $prompt }
puzzle-guessed = Right: it is “{ $prompt }”.
puzzle-not-guessed = It is “{ $prompt }”, and not “{ $guess }”.
puzzle-with-more-time = The same, drawn with more time
mark-story = ★ The story
mark-red = Red marker
mark-your-choice = Your choice
mark-better-decoy = Stronger
mark-stronger-unplayed = Stronger (not laid)
mark-likeliest = Likeliest
daily-share =
    CLIP Parlour daily, { $day }: { $right }/{ $puzzles }
    { $grid }
    { $streak ->
        [one] 1 day in a row
       *[other] { $streak } days in a row
    }

## On the screen

puzzle-pick-first = { $cards ->
    [one] Pick a card first.
   *[other] Pick two cards first.
}
puzzle-confirm = { $kind ->
    [clue] Give the clue
    [decoy] Lay it
   *[find] Vote
}
puzzle-your-prompt = Your prompt is
puzzle-done-drawing = I am done
puzzle-hand-in = Hand it in
puzzle-bots-drawing = The bot's drawing
puzzle-voted = { $name } voted for it
puzzle-solved = ✓ Solved
puzzle-missed = ✗ Missed
puzzle-next = Next
clue-placeholder = A word, a phrase, a sound, a title…
clue-of = { $name }'s clue
pad-yours = Your drawing board
seconds-left = { $seconds } s
go = Go
