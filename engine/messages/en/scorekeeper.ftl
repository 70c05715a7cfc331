### Keeping the score of a game with the real box.

## What the engine refuses

score-unknown-player = { $name } is not one of the players.
score-same-name = Two players are called { $name }.
score-fault-of = { $name }: { $fault }
score-see-pile = { $fault } See the card on { $drawer }'s pile.
score-has-no-vote = { $name } has no vote in this turn. Leave their vote empty.
score-has-not-voted = { $name } has not voted.
score-wrong-cards = { $name } must have { $due ->
    [one] one card
   *[other] two cards
} on the table. They have { $laid ->
    [0] none
   *[other] { NUMBER($laid, useGrouping: 0) }
}.
score-red-marker = The red marker
score-team-size = Every team has two players.
score-two-cards-in-teams = Nobody lays two cards in Teams.
score-telling-team-cards = The storyteller and their partner each lay a card.
score-two-bonuses = Nobody takes two bonus tokens.
score-team-cards = Team { $team } must add one card.
score-no-such-number = Each player's number is between 1 and { $highest }.
score-shared-number = No two players share a number. { $holders } have { $number }.
score-too-many-bonuses = There are only { $tokens } bonus tokens.
score-sides-differ = Every round must score the same players.

## What the screen refuses

score-ordinal = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
score-gap-owner = Who laid card { $slot }?
score-gap-red = Which card has the red marker?
score-gap-number = Which number did { $name } draw?
score-gap-guesser = Who laid the { $ordinal } card on { $drawer }'s pile?
score-gap-guess = Which number is the { $ordinal } card on { $drawer }'s pile?
score-gap-bonus = Who was { $ordinal } to take a bonus? Fill in the takers in order.
score-sheet-newer = The stored sheet belongs to a newer CLIP Parlour and is left as it is, so keep this tab open.
score-sheet-not-stored = This browser cannot store the sheet, so keep this tab open.
score-sheet-outdated = The sheet had changed in the meantime, so nothing was done. This is how it stands now.
score-wrong-players = { $game } needs { $seats } players, and you named { $named }.
score-add-initial = Two players have the same name. Add an initial.
score-nothing-to-undo = No round has been scored yet.
score-offline = { $cause } This round is not scored yet. Your entries are kept, so press again when it is back.
