### The Pictomania table's labels. The round's screen is crowded, so they are short. A $name here is always a bot's.

## Before a round

round-of = Round { $round } of { $rounds }
round-read = Round { $round } of { $rounds }. Read the six topic cards, then start. No clock runs yet.
round-start = Start the round
round-next = Next round
round-short-draw = Draw your secret prompt. You hold star tokens for those who guess it, and any left over count minus.
round-short-guess = Guess the bots' drawings: earlier right guesses win more stars. Only the number counts, and you have each once.
round-short-bonus = Last, take a bonus. If you alone made the most wrong guesses, you are the black sheep and it counts minus.
topic-yours = yours
topic-level = { $level ->
    [green] green level
    [orange] orange level
    [blue] blue level
   *[purple] purple level
}
topic-symbol = { $symbol ->
    [circle] Circle
    [triangle] Triangle
    [square] Square
    [diamond] Diamond
    [heart] Heart
   *[club] Club
}

## The pad

pad-pen = Pen
pad-eraser = Eraser
pad-undo = Undo
pad-clear = Clear
round-your-board = Your drawing board
# These three frame the secret: "Draw WHALE card ▲ no. 3".
round-draw = Draw
round-secret-card = card
round-secret-number = no. { $number }

## The round

round-drawing-of = { $name }'s drawing
round-guess-drawing = Guess { $name }'s drawing
round-clock-hint = No bot takes the last bonus token before this runs out
round-any-moment = Any moment
round-you-laid = You laid { $number }
round-which-prompt = Which prompt?
round-guesses-on-yours = Guesses on yours:
round-none-yet = none yet
round-your-cards = Your cards
round-number-card = Number card { $number }
round-coach = Coach:
round-pause = Pause
round-paused = Paused
round-resume = Resume
round-stop = Agree to stop
round-stop-hint = Tell the bots that you are done, without taking a bonus
bonus-take = Take bonus
bonus-later-hint = The bonus tokens after that one
bonus-later = Then: { $tokens }
bonus-last = This is the last token
bonus-question = Finish your round now?
bonus-warning = The bonus ends your drawing and guessing, and you have not guessed { $open } of the drawings.
bonus-yes = Take it anyway
bonus-no = Keep playing

## The line that says what to do

task-paused = Paused. The clock and the bots are waiting.
task-others-finishing = The others are finishing…
task-what-is-drawn = What is { $name } drawing? Not a { $number }: that is yours. A guess is final.
task-own-number = { $number } is your own number, so no other drawing has it.
task-pick-drawing = Now pick the drawing that gets your { $number }.
task-nearly-up = Time is nearly up! The round ends when the last bonus token goes.
task-draw = Draw your prompt on your board. No letters or digits!
task-guess = To guess, pick a bot's drawing and then its prompt.
task-bonus = All guessed! Take the bonus before the bots do.
task-bonus-untimed = All guessed! Take the bonus when you like: the bots wait.

## The reveal

drawing-alt = A drawing of { $prompt }
drawing-alt-yours = Your drawing of { $prompt }
drawing-alt-of = { $name }'s drawing of { $prompt }
pile-you-drew = You drew “{ $prompt }”.
pile-drew = { $name } drew “{ $prompt }”.
pile-wrong = ✗ wrong
pile-empty = Nobody tried a guess.
pile-why-label = Why? { $name } on { $prompt }
sheet-label = Score sheet
sheet-round = Round
sheet-total = Total
sheep-none = No black sheep this round: nobody stood out with the most wrong guesses.
sheep-you = You are the black sheep, with the most wrong guesses.
sheep-other = { $name } is the black sheep, with the most wrong guesses.
round-scored = Round { $round } is scored: { $points } for you.
round-scored-late = Time ran out. Round { $round } is scored: { $points } for you.
