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

## The page

keeper-title = Scorekeeper
keeper-game = Game
keeper-names = Players clockwise, one a line
keeper-names-teams = Players clockwise, one a line. Partners sit opposite.
keeper-start = Start keeping score
keeper-scores = Scores
keeper-player = Player
keeper-gentle = gentle
keeper-gentle-note = Rounds marked gentle were scored with the gentle star tokens.
keeper-points-in = The points in round { $round }
keeper-nothing = nothing
keeper-round = { $rounds ->
    [0] { $game }, round { $round }
   *[other] { $game }, round { $round } of { $rounds }
}
keeper-score = Score this round
keeper-winners = { $count ->
    [one] That ends the game. The winner is { $names }.
   *[other] That ends the game. The winners are { $names }.
}
keeper-another-lap = Play another lap
keeper-end-here = End the game here
keeper-undo = Undo the last round
keeper-new = New game
keeper-new-question = Start a new game?
keeper-new-warning = These scores are thrown away.
keeper-new-yes = Throw them away
keeper-new-no = Keep them

## A round's form. $ordinal is a score-ordinal.

keeper-storyteller = Storyteller
keeper-card = Card
keeper-laid-by = Laid by
keeper-who-laid = Who laid card { $slot }
keeper-voted-for = Voted for card
keeper-vote-of = { $vote ->
    [2] { $name }'s second vote
   *[other] { $name }'s vote
}
keeper-red-on = The red marker is on card
keeper-drawer = Drawer
keeper-own-number = Own number
keeper-number-of = { $name }'s number
keeper-nth-card = { $ordinal } card laid
keeper-pile-who = Who laid card { $place } on { $drawer }'s pile
keeper-pile-number = Number of card { $place } on { $drawer }'s pile
keeper-who = who?
keeper-number = no.
keeper-nth-bonus = { $ordinal } to take a bonus
keeper-bonus-who = Who took bonus { $place }
