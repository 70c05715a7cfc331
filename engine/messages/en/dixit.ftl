### Dixit.

## What the rules refuse

dixit-not-now-tell = Wait for the storyteller's clue.
dixit-not-now-add = Cards are being added now.
dixit-not-now-vote = The cards are on the table: it is time to vote.
dixit-not-now-reveal = This turn is over.
dixit-not-in-hand = That card is not in your hand.
dixit-no-story-card = Pick the card that your clue is about.
dixit-not-storyteller = Only the storyteller gives the clue.
dixit-no-clue = Give a clue: a word, a phrase or a sound.
dixit-added-already = Your card is already on the table.
dixit-partner-added = Your partner has already added your team's card.
dixit-storyteller-has-no-vote = The storyteller does not vote.
dixit-adder-has-no-vote = Whoever added the team's card does not vote.
dixit-no-red-marker = Only Party has a red marker.
dixit-voted-already = You have already voted.
dixit-clue-comes-first = In Party the clue comes before you see your hand.
dixit-red-marker-missing = Put the red marker on a card too.
dixit-red-marker-not-yours = Only the storyteller places the red marker.
dixit-laps-out-of-range = Each player can be storyteller 1 to { $most } times.
dixit-deck-too-small = { $game } for { $players } players needs { $needed } cards, and this deck has { $cards }.
dixit-clue-too-long = A clue can have { $most } characters at most.
dixit-wrong-number-added = { $cards ->
    [one] Add one card.
   *[other] With three players, add two different cards.
}
dixit-no-such-slot = There is no card { $slot }: the cards are numbered 1 to { $cards }.
dixit-no-vote = Choose a card to vote for.
dixit-same-vote-twice = Your second vote must go to a different card.
dixit-own-card = You cannot vote for your own card.
dixit-too-many-votes = { $most ->
    [2] You have two votes at most.
   *[other] You have one vote at this table.
}
dixit-nothing-to-agree = Your team has no card to agree on now.

## The coach

coach-too-plain = Too plain: too often everyone would find it. Be less direct.
coach-too-obscure = Too obscure: few voters would find it. Give them more to hold on to.
coach-no-link = The bots see no link to your card, so any who found it would be guessing.
coach-no-link-people = The model sees no link, so this is only the average for such clues. It depends on who shares your reference.
coach-only-names = It may score, but it only names what is on the card, so whoever spots that thing will find it.
coach-for-people = { $verdict ->
    [too_plain] On the plain side: about { NUMBER($share, style: "percent") } of voters would find it.
    [too_obscure] On the obscure side: about { NUMBER($share, style: "percent") } of voters would find it.
   *[good] A good clue: about { NUMBER($share, style: "percent") } of voters would find it.
}
coach-note-only-names = It only names what is on the card.
coach-note-no-link = The bots see no link to the card: it may be a reference that they do not know.
coach-good = A good clue: some should find it, but not all.

## The reveal, and a game's best moments

verdict-red-marker = The red marker was on card { $slot }, and caught { $caught ->
    [0] nobody
   *[other] { $caught } of { $voters } players
}.
verdict-some-found = { $found } of { $voters } found card { $slot }
verdict-all-found = Everyone found card { $slot }
verdict-none-found = Nobody found card { $slot }
verdict-unjudged = { $result }.
verdict-scored = { $verdict ->
    [too_plain] { $result }: lucky, as the clue was rather plain.
    [too_obscure] { $result }: lucky, as the clue was rather obscure.
    [guesswork] { $result }: lucky, as the bots were guessing.
   *[good] { $result }: a good clue.
}
verdict-unlucky = { $result }: a good clue, but unlucky.
verdict-too-easy = { $result }: the clue was too easy.
verdict-too-hard = { $result }: the clue was too hard.
moment-votes = { $votes ->
    [one] { $votes } vote
   *[other] { $votes } votes
}
moment-trap = The best trap
moment-trap-text = { $name } caught { $votes } with the red marker.
moment-crowd = The biggest crowd
moment-crowd-text = { $name } laid the card that drew { $votes }.
moment-bluff = The best bluff
moment-bluff-text = { $name } drew { $votes } with this decoy.
moment-decoy = Your best decoy
moment-decoy-text = It drew { $votes }.
moment-clue = The finest clue
moment-clue-text = { $name } told it, and { $found } of { $voters } found the card.

## Setting up

option-laps = Times each player tells
dixit-laps = { $laps ->
    [1] Once
    [2] Twice
    [3] Three times
   *[other] { $laps } times
}
option-eyes-only = Bots judge by
dixit-eyes-and-memory = Eyes and memory
dixit-eyes-only = Eyes only
option-deck = Deck
dixit-deck = { $title } ({ NUMBER($cards, useGrouping: 0) })
