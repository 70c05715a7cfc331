### Practice.

home-practice = Today's daily, drills and a clue coach
practice-title = Practice
practice-daily = Daily
practice-drills = Drills
practice-sprint = Sketch sprint
practice-coach = Clue coach
practice-progress = Progress
skill-name = { $skill ->
    [find] Finding
    [decoy] Bluffing
    [clue] Telling
    [draw] Drawing
   *[guess] Guessing
}
skill-pitch = { $skill ->
    [find] Find the card that a clue is about.
    [decoy] Lay the decoy that lures most votes.
    [clue] Give a clue that some get, but not all.
    [draw] Draw a prompt so that the bot names it.
   *[guess] Name what a bot has dashed off.
}
level-name = { $level ->
    [expert] Expert
    [regular] Regular
   *[novice] Novice
}

## The daily

daily-title = The daily
daily-pitch = Find three cards, lay a decoy, give a clue, draw a prompt and guess one. It takes about three minutes, and everyone gets the same puzzles today.
daily-start = Start today's daily
daily-step = { $result ->
    [true] { $skill }: solved
    [false] { $skill }: missed
   *[open] { $skill }
}
daily-streak = { $days ->
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}
daily-see-result = See the result
daily-done = That was today's daily. A new one comes at midnight.
daily-score = { $right } of { $puzzles }
daily-copy = Copy the result
daily-copied = Copied. It gives none of the answers away.
daily-copy-by-hand = The result is selected. Copy it with your browser's own command.
daily-drill = Go on with a drill
daily-drill-missed = Drill what you missed

## Drills

drill-pitch = A drill goes on for as long as you like, at your level. What you miss comes back.
drill-all = ← All drills
drill-standing = { $level } puzzles. Your rating is { $rating }.
drill-repeat = This one is back because it was missed before.

## The sketch sprint

sprint-pitch = A handful of prompts against the clock. Quill guesses aloud after every stroke, and learns how you draw.
sprint-start = Start the sprint
sprint-next = Drawing { $number } of { $total }. You have { $seconds } seconds to draw
sprint-count = { $number } of { $total }
sprint-pass = Next prompt
sprint-result = { $model } named { $named } of { $total }
sprint-again = Sprint again

## The clue coach

coach-pick-card = Pick a card to give clues for
coach-any-card = Any card
coach-other-card = Another card
coach-try = Try it
coach-players = Players at the table
coach-hint = Type a clue and press Enter. The best clue is found by some of the table, but not all.
coach-so-far = Odds that some find it, but not all
advice-bots = With bots
advice-people = With people
advice-none = None
advice-some = Some
advice-all = All
advice-decoys = Likely decoys
advice-try = Clues to try, with the odds that some bots find it but not all:
advice-some-find = { NUMBER($odds, style: "percent") }

## Progress

progress-suggested = Your ratings, and the bots that suit them.
progress-unrated = Play the daily or a drill, and each skill gets a rating.
progress-ratings = Your ratings in { $skill }: { $ratings }
progress-solved = { $tried ->
    [0] not tried yet
   *[other] { $solved } of { $tried } solved
}
progress-drill = { $skill ->
    [find] Drill finding
    [decoy] Drill bluffing
    [clue] Drill telling
    [draw] Drill drawing
   *[guess] Drill guessing
}
progress-play = { $level ->
    [expert] Play { $game } against experts
    [regular] Play { $game } against regulars
   *[novice] Play { $game } against novices
}
progress-games = Games
progress-no-games = Finish a game, and your results will show here.
progress-wins = You have won { $wins } of { $games ->
    [one] 1 game
   *[other] { $games } games
}.{ $coached ->
    [0] { "" }
   *[other] { " " }The coach was on in { $coached }.
}
progress-beaten = Rivals beaten or tied, game by game
progress-stories = Some but not all found your card in { $well } of your { $stories ->
    [one] 1 story
   *[other] { $stories } stories
}.
progress-good-clues = Such stories, game by game
progress-game = { $game }, { $date }: place { $place } of { $sides } with { $score ->
    [one] 1 point
   *[other] { $score } points
}
progress-table = Table (CSV)
progress-drawings = Drawings
progress-sprints = The bot has named { $named } of your { $drawings } sprint drawings.
progress-named = Drawings named, sprint by sprint
progress-worst = You draw these worst: this is how often each was missed lately. The sprint brings back those from the box.
progress-no-trouble = No prompt is giving you trouble. Those that are missed in a sprint, a drill or a game will show here.

## After a sprint

sprint-named-in = ✓ { $prompt }, in { $seconds } s
sprint-missed = ✗ { $prompt }, missed
sprint-curve = Confidence in { $prompt }: { $odds }
sprint-best-guess = Best guess here: { $prompt } ({ NUMBER($odds, style: "percent") })
sprint-nothing-drawn = Nothing was drawn.
sprint-mistaken = Mistaken for { $prompts }.
sprint-never-mistaken = Never mistaken for anything else.
sprint-replay = Replay
sprint-replay-of = Replay { $prompt }

# Never shown. The coach skips these little and describing words when it asks whether a clue only names what is on the card.
coach-plain-words =
    a an and are at her his in is it its of on or the their to with
    big large huge giant small little tiny tall old young one two three some many this that there has have
    picture image drawing painting card top back front side middle under over above behind beside inside next
