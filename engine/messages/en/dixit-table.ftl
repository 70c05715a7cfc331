### The Dixit table's labels. A $name here is always a bot's.

## Cards

card-closer = A closer look
card-in-slot = Card { $slot }: { $alt }
card-enlarge = Enlarge
card-enlarge-slot = { $slot ->
    [0] Enlarge this card
   *[other] Enlarge card { $slot }
}
card-yours = Your card
card-of = { $name }'s card
hand-yours = Your hand
hand-yours-decoy = Your hand. Each vote that your decoy lures earns a point, up to { $cap } a turn.

## Short marks that lie on a card

mark-coach = Coach: { NUMBER($odds, style: "percent") }
mark-your-story = Your story
mark-chosen = Chosen
mark-your-vote = Your vote

## Telling

clue-yours = Your clue
clue-give = Give the clue
task-tell-blind = You are the storyteller. Give a clue before you see your hand.
task-pick-story = You are the storyteller. Pick a card to give a clue for.
task-type-clue = Now type a clue that some will get, but not all.

## Adding a card

task-who-adds = Who adds your team's card? Pick one of yours, or let { $partner } play and you vote.
task-partner-tells = Your partner { $partner } is telling. Add a decoy that fits the clue.
task-add-best = Add the card from your hand that fits the clue best.
task-add-decoys = { $cards ->
    [2] Add two decoys: cards from your hand that fit the clue.
   *[other] Add a decoy: the card from your hand that fits the clue best.
}
decoy-let-partner = Let { $partner } add
decoy-add = { $cards ->
    [2] Add these cards
   *[other] Add this card
}
partner-speaks = { $partner }, your partner:

## Voting

task-hide-marker = Now hide your red marker on a card. Whoever votes for it scores 0.
task-vote-then-marker = Vote for the card that most others will choose. Then you hide your red marker on another.
task-vote-crowd = Vote for the card that most others will choose, but beware the hidden red marker.
task-which-card = Which card is { $name }'s?
task-vote-for-it = { $task } Vote for it.
task-confirm-marker = You vote for card { $slot }, with the red marker on card { $red }. Confirm, or start again.
vote-start-again = Start again
vote-cast = Vote
vote-cast-both = Cast both votes

## The reveal

reveal-the-story = ★ The story
reveal-ask-why = Ask { $name } why it voted for card { $slot }
reveal-votes-for = Votes for card { $slot }
# The button follows the hint, and ends its sentence.
reveal-hint = Pick a bot's vote to ask it why, or
reveal-hint-button = see what they all saw ↓
reveal-whose = Whose card was which?
reveal-votes = The votes land…
reveal-you-score = { $verdict } You score { $points }.

## What the bots saw

minds-title = What the bots saw
minds-key = How similar each bot found each card to the clue (0 is ordinary), and how likely it thought that the clue meant it. Each bot has its own taste, so they differ.
minds-key-party = How similar each bot found each card to the clue (0 is ordinary), and how likely it thought that others would vote for it. Each bot has its own taste, so they differ.
minds-table = Each bot's similarity to each card
minds-bot = Bot
minds-words = In its words
minds-story = ★ story
minds-own-card = own card
minds-its-vote = its vote
minds-model = They saw with { $model }.
minds-why-label = { $did ->
    [tell] Why? { $name }'s clue
   *[other] Why? { $name }'s choice
}
