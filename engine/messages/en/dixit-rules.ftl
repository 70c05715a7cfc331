### Dixit's rules as a player reads them. Their numbers come from the engine.

dixit-title = Dixit
dixit-blurb = Give dreamlike clues, slip in decoys, and find the storyteller's card.
dixit-when-some = Some find the card
dixit-when-all-or-none = All or none find it
dixit-note-laps = The game ends when everyone has told once, or as often as agreed.

## Classic

classic-title = Classic
classic-pitch = Give a clue that some will get, but not all. First to { $goal }.
classic-step-tell = The storyteller picks a card and gives a clue.
classic-step-add = Everyone else adds a decoy from their hand that fits the clue.
classic-step-vote = The cards are shuffled. All but the storyteller vote for the one they think was told, never their own.
classic-points-some = storyteller { $points }, each finder { $points }
classic-points-all-or-none = storyteller 0, everyone else { $points }
classic-when-decoy = A vote lands on your decoy
classic-points-decoy = you get 1, up to { $cap } a turn
classic-note-end = The game ends with the turn in which someone reaches { $goal }. The highest score wins.
classic-note-few = With { $players } players: hold { $hand } cards and add two decoys each.
classic-note-many = From { $players } players: you may cast a second vote. Finding the card with one vote earns { $points } more.

## Party

party-title = Party
party-pitch = Vote with the crowd, and dodge the red marker.
party-differs-tell = The storyteller gives the clue before seeing their hand. Then everyone adds a card, and no card is the right one.
party-differs-vote = Everyone votes, for their own card if they like. You score the size of your crowd, up to { $cap }. Alone, you score 0.
party-differs-marker = The storyteller hides a red marker on one card. Whoever votes for it scores 0.
party-step-tell = The storyteller gives a clue before seeing their hand.
party-step-add = Everyone adds a card, the storyteller too.
party-step-vote = Everyone votes for the best fit, their own card included. The storyteller also hides a red marker on one card.
party-when-crowd = You vote with others
party-points-crowd = 1 for each in the crowd, you included, up to { $cap }
party-when-alone = You vote alone
party-when-red = You vote for the red card
party-points-none = 0
party-note-hands = After each turn, hands of { $hand } pass to the left.

## Teams

teams-title = Teams
teams-pitch = Play in pairs: one adds a card, the other votes.
teams-differs-score = You share a score with the partner opposite, and hold { $hand } cards.
teams-differs-add = Each team adds one card. Your partner tells you how well their best card fits, and you decide who plays.
teams-differs-vote = Whoever added no card casts the team's vote. The storyteller's partner adds a decoy, and neither of them votes.
teams-step-tell = The storyteller picks a card and gives a clue. Their partner adds a decoy.
teams-step-add = Each other team agrees who adds a card, without showing or describing any.
teams-step-vote = On those teams, the one who added no card votes.
teams-points-some = storyteller's team { $points }, each finding team { $points }
teams-points-all-or-none = storyteller's team 0, other teams { $points }
teams-when-decoy = A vote lands on your team's decoy
teams-points-decoy = 1, up to { $cap } a turn, even if the vote was yours
teams-note-seats = Partners sit opposite and hold { $hand } cards each.

## The variants side by side

compare-players = Players
compare-hand = Hand
compare-clue = The clue
compare-adds = Who adds a card
compare-votes = Who votes
compare-own = Voting for your own card
compare-aim = You want to
compare-end = The end
compare-clue-about-card = is about the storyteller's card
compare-aim-find = find the card, and fool others
compare-end-told = everyone has told
compare-everyone = everyone
compare-classic-hand = { $hand } cards ({ $larger } with three players)
compare-classic-adds = everyone else (two each with three players)
compare-classic-votes = all but the storyteller (twice if they wish, from { $players } players)
compare-classic-own = no
compare-classic-end = someone reaches { $goal }
compare-party-hand = { $hand } cards, passed left each turn
compare-party-clue = comes before the storyteller looks
compare-party-own = yes
compare-party-aim = join the crowd, and miss the red marker
compare-teams-players = { $seats }, in pairs
compare-teams-hand = { $hand } cards
compare-teams-adds = the storyteller's partner, and one of each other team
compare-teams-votes = on each other team, whoever added no card
compare-teams-own = voters have none on the table
