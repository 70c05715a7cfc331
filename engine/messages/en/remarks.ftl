### What bots say.

## Dixit

remark-because-recalled = it reminded me of “{ $clue }”
remark-because-picture = the picture looked right
remark-because-nothing = nothing fitted well
remark-decoy = I laid this because { $because }.
remark-vote = Card { $slot } ({ NUMBER($odds, style: "percent") }): { $because }.
remark-second-vote = To be safe, I voted for card { $slot } too.
remark-crowd = Card { $slot }: I expected { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } points from its crowd.
remark-trap = I set my trap on card { $slot }.
remark-feared-trap = Card { $slot } fitted best, but had { NUMBER($odds, style: "percent") } odds of the red marker.
remark-best-card = My best card fits { $fits }.
remark-fits-hardly = hardly at all
remark-fits-little = a little
remark-fits-well = well
remark-fits-very-well = very well
remark-story = I gave it { NUMBER($odds, style: "percent") } that some of you would find it, but not all.
remark-blind-story = Of { $clues } clues that I thought of, this one suited the most cards.
remark-two-models = { $pictures } for the pictures and { $memory } for the remembered clues
remark-memory-only = { $memory } for the remembered clues alone, as { $pictures } reads only English

## Pictomania

remark-guess = After { $strokes ->
    [one] { $strokes } stroke
   *[other] { $strokes } strokes
} I saw “{ $prompt }” ({ NUMBER($odds, style: "percent") }).
remark-no-bonus = No bonus for me: { NUMBER($odds, style: "percent") } odds that I am the black sheep.
remark-bonus = Mine! Only { NUMBER($odds, style: "percent") } odds that I am the black sheep.
remark-lucky-number = Wrong prompt, but the right number, so it counts.
drawing-yours = yours
drawing-of = { $name }'s
chat-sure = I know { $whose }!
chat-fairly-sure = I think I see { $whose }.
chat-unsure = A wild guess at { $whose }.
chat-bonus = Bonus for me!
chat-no-bonus = No bonus: too risky.

## The sketch sprint

sprint-watching = I am watching.
sprint-named = Oh, I know! It is “{ $prompt }”!
sprint-guess = I see… “{ $prompt }”?
