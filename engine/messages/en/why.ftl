### The Why? page. "It" is the bot.

why-wrong-turn = This explanation does not belong to its turn.
why-wrong-round = This explanation does not belong to its round.
why-back = ← Back to the game
why-to-lab = On to the Lab's tools →
why-remark = { $name }, seeing with { $model }: { $remark }
why-odds = odds
decimal-mark = .
chart-number = { NUMBER($number, maximumFractionDigits: 2) }

## Dixit

why-clue = The clue was “{ $clue }”.
why-card = card { $slot }
why-the-story = ★ the story
why-own-card = its own card
why-sees = what it sees
why-remembers = clues it remembers
why-ordinary = 0 is an ordinary match
why-two-scores = Each card gets two scores: one for its picture, and one for the clues remembered for it.
why-memory = Bots remember the clues that you gave and, for our own deck, hundreds of texts a card that a language model wrote. The more they remember of a card, the less its picture counts. Each bot heeds its own share.
why-voted-crowd = From the sums, it expected the votes to fall like this. It sought a crowd, but not the red marker.
why-voted-likeliest = The sums gave these odds that each card is the story, and it voted for the likeliest.
why-voted-by-lot = The sums gave these odds, and it drew its vote by them.
why-barred = { $cards ->
    [one] It may not vote for its own card { $slot }, so that gets 0%.
   *[other] It may not vote for its own card { $slot } or card { $other }, so those get 0%.
}
why-imagined = It imagined the decoys that others might hold, and how they would vote.
why-none-find = none find it
why-some-find = some find it
why-all-find = all find it
why-recalled = Nearest remembered clues for { $card }: { $clues }

## Pictomania

why-drawing = The drawing when the bot guessed
why-saw = What it saw. The prompt was “{ $prompt }”.
why-erased = Strokes that were erased later are missing here.
why-alone = From this drawing alone, each number had these odds, shown with its likeliest prompt.
why-reasoned = It acted on these. All but novices also use that no two players share a number or a symbol.

## Where it looked

why-show-look = Show where it looked
why-afresh = Worked out afresh with { $model }, from the picture alone, for “{ $phrase }”.
why-lit-parts = Covering the lit parts hurts the match most.
why-no-part = No part helps: covering any of them improves the match.
why-cosine-falls = The cosine of { NUMBER($cosine, minimumFractionDigits: 2, maximumFractionDigits: 2) } falls by up to { NUMBER($drop, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
why-lit-picture = The picture, lit where it matters
why-word-matters = Leaving out “{ $word }” hurts the match most.
why-word-drop = fall in cosine without the word
why-strokes-matter = Leaving out the thick red strokes hurts the match most.
why-strokes-picture = The drawing, with the strokes that matter in thick red

why-table = { $table ->
    [terms] terms
    [odds] odds
    [forecast] forecast
    [alone] alone
    [occlusion] occlusion
    [words] words
    [strokes] strokes
   *[other] { $table }
}
