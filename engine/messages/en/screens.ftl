### What the screens refuse, and what they say when something is wrong.

app-not-answering = The app is not answering. Check that it is still running.
app-stopped = The app is not answering. Check that it is still running. This page carries on when it is back.
moves-kept = The app is not answering. Your moves are kept, and will be sent when it is back.
move-dropped = The app could not accept one of your moves, so that move was dropped.
move-too-late = The game had already moved on, so your last move did not count. This is where it stands now.

## Dixit

dixit-pick-story-first = First pick the card that your clue is about.
dixit-type-clue-first = Type a clue first.
dixit-telling-scores = You score { $points } if some find your card, but 0 if all or none do.
dixit-pick-decoys-first = { $cards ->
    [one] Pick a card from your hand first.
   *[other] Pick two cards from your hand first.
}
dixit-vote-or-hedge = { $task } Vote for one, worth { $points } more if right, or hedge on two.
dixit-pick-vote-first = Pick a card on the table first.
dixit-place-marker-first = Put the red marker on a card first.

## Pictomania

pictomania-guess-is-final = You have guessed that drawing, and a guess cannot be taken back.
pictomania-agreed-to-stop = You have agreed to stop.
pictomania-paused = The game is paused.
pictomania-referee = Referee: that looks like writing. No letters or digits, please!
pad-empty = The board is empty.
pad-nothing-to-undo = There is nothing to undo.
pad-done = This drawing is done.

## The finish

sound-on = Sound: on
sound-off = Sound: off
rules-sample-clue = Slow light
rules-differences = { $game }: { $things ->
    [one] one thing differs
    [3] three things differ
   *[other] { $things } things differ
} from { $usual }
