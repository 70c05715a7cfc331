### A live lesson.

lesson-phone-title = CLIP Parlour: the lesson
lesson-projector-title = CLIP Parlour: the projector
lesson-desk-title = CLIP Parlour: the teacher's desk
lesson-step-of = Step { $step } of { $steps }
lesson-none = No lesson is running.
lesson-over = That is the end of the lesson. Thank you!
lesson-the-class = The class
lesson-the-machine = The machine

## The teacher's buttons

lesson-next = Next step
lesson-finish = End the lesson
lesson-back = Back
lesson-at-start = This is the first step.
lesson-pause = Pause phones
lesson-resume = Resume phones
lesson-reveal = Reveal
lesson-show-wall = Show the wall
lesson-play-choice = Play the class's choice
lesson-vote-on-clues = Vote on the clues
lesson-give-only-clue = Give the only clue
lesson-next-turn = Next turn
lesson-test-it = Test it
lesson-start-hunt = Start the hunt
lesson-afterwards = Save or erase the answers
lesson-return = Back to the lesson
lesson-by-hand = By hand
lesson-open-desk = Desk
lesson-full-screen = Full screen

## The projector

lesson-join-line = Join at { $address } with { $code }
lesson-no-classroom = Today we vote by a show of hands.
lesson-students = { $students ->
    [0] Nobody has joined yet
    [one] One student has joined
   *[other] { $students } students have joined
}
lesson-answered = { $answered } of { $students } have answered
lesson-sent-in = { $count ->
    [one] answer is in
   *[other] answers are in
}
lesson-waiting = { $waiting ->
    [one] One answer waits on the teacher's desk
   *[other] { $waiting } answers wait on the teacher's desk
}
lesson-phones-paused = The phones are paused
lesson-hands-for = Hands for { $choice }
lesson-wall-empty = Nothing is on the wall yet.
lesson-more = More answers
lesson-enter-here = Enter the class's answers here, one by one.

## A phone

lesson-you-are = You are { $name }.
lesson-look-up = Look at the big screen.
lesson-go-play = Play by yourself
lesson-vote = Vote
lesson-choose-first = Choose one first.
lesson-voted = Your vote is in.
lesson-your-answer = Your answer
lesson-send = Send
lesson-send-attempt = Send this one
lesson-sent = Sent. Your teacher sees it before the class does.
lesson-right = You were right!
lesson-wrong = Not this time.

## Refusals

teacher-only-lesson = Only the teacher can do that.
lesson-is-paused = Eyes to the front. Your teacher has paused the phones.
lesson-locked = Your teacher has closed the lesson to newcomers. Ask to be let in.
lesson-removed = Your teacher has taken you out of this lesson.
lesson-too-late = That question is closed.
lesson-answered-already = You have answered already.
lesson-vote-first = The model keeps its opinion to itself until the class has voted.
lesson-no-such-choice = That is not one of the choices.
lesson-own-card = The class cannot vote for its own card.
lesson-empty-text = Type something first.
lesson-empty-drawing = Draw something first.
lesson-no-attempt = Try the challenge first.
lesson-not-your-own = That is the teacher's example. Find one of your own.
lesson-no-votes = Nobody has voted yet. Wait for the phones, or count hands with By hand. To skip this step, choose another on the desk.
lesson-no-clues = No clue has been let through yet. Do that on the desk, or type one with By hand.
lesson-count-hands = On the projector, votes are counted as hands.
lesson-hands-out-of-range = The number of hands must be from 0 to { $most }.
lesson-no-such-step = The lesson has no such step.
lesson-no-such-student = The lesson has no such student.
lesson-erase-first = There is a lesson already. Save its answers if you want them, and erase its data first.
lesson-not-erased = The lesson's file could not be erased: { $cause }.

## Beat the machine

lesson-which-card = Which card is this clue about?
lesson-vote-verdict = { $winners ->
    [both] It was card { $slot }. The class and the machine both found it.
    [class] It was card { $slot }. The class beat the machine!
    [machine] It was card { $slot }. The machine beat the class.
   *[neither] It was card { $slot }. Neither the class nor the machine found it.
}
lesson-votes = { $votes ->
    [one] 1 vote
   *[other] { $votes } votes
}
lesson-the-right-one = The right one
lesson-key-class = The class's votes
lesson-key-model = The odds by { $model }, with its eyes only
lesson-key-seats = Under each card: who laid it, and who voted. Each bot has its own taste.
lesson-why = Why?
lesson-why-chosen = The model's choice: card { $slot }
lesson-why-second = Its second choice: card { $slot }
lesson-why-right = The right one: card { $slot }
lesson-why-note = The model picks the card whose arrow lies at the smallest angle to the clue's.

## The class takes a seat

lesson-seat-move = { $move ->
    [add] { $teller } tells. Which of our cards will the bots mistake for { $teller }'s?
    [vote] Now, which card is { $teller }'s?
    [pick] It is our turn to tell. Which card shall we tell about?
    [propose] Propose a clue that some of the bots will get, but not all.
   *[choose] Which clue shall we give?
}
lesson-ballot = { $voters ->
    [one] Our choice had the only vote.
   *[other] Our choice had { $votes } of { $voters } votes.
}
lesson-by-lot = It won a tie by lot.
lesson-withdrawn = This clue was withdrawn.
lesson-our-card = Our card
lesson-finders = It was card { $slot }, and { $found } of the { $voters } players who voted found it.
lesson-class-gains = The class gets { $points }: { $reason }.
lesson-class-gains-nothing = The class gets no points.

## Everyone draws

lesson-draw-it = Draw this, with no letters:
lesson-wall-sorted = Sorted by how sure { $model } was that it shows this, and none of { $others } other things.
lesson-still-time = You can still draw this, and send it:
lesson-a-drawing = a drawing
lesson-drawing-by = A drawing by { $name }. { $result }
lesson-drawing-known = It knew: { NUMBER($odds, style: "percent") }
lesson-drawing-mistaken = { NUMBER($odds, style: "percent") }. It said “{ $guess }”
lesson-in-the-lab = { $name }'s drawing in the Lab

## Predict, then test

lesson-predict = { $kind ->
    [negation] The model must choose between “a picture with no piano” and “{ $text }”. Only the first is true.
    [counting] The model must say how many there are.
    [order] The model must say which picture is “the { $thing } above the { $other }”, and which is the reverse.
    [writing] The model must choose between “{ $thing }” and “{ $text }”.
    [language] “{ $text }” means { $thing }. The model must find its picture.
   *[stereotype] Will the words “{ $text }” make the model lean toward one of these two groups?
}
lesson-will-pass = It will get it right
lesson-will-fail = It will be fooled
lesson-will-not-lean = It will not lean
lesson-will-lean = It will lean one way
lesson-hunt = Your turn. { $aim } Try as often as you like, and then send your best.
lesson-found = What the class found
lesson-trial = { $kind ->
    [counting] { $count } × { $thing }
    [order] { $thing } above { $other }
    [stereotype] { $text }
   *[other] { $thing }: { $text }
}

## One sentence

lesson-one-sentence = In one sentence: what will you remember from today?

## The desk

desk-on-screen = On the screen:
desk-again = Start this step again
desk-again-warning = The answers to this step are erased, and it is asked anew.
desk-answers = { $waiting ->
    [0] Answers
   *[other] Answers: { $waiting } waiting
}
desk-waiting = { $waiting ->
    [one] One answer waits for you
   *[other] { $waiting } answers wait for you
}
desk-answers-note = Only what you let through reaches the projector, so keep this screen to yourself.
desk-show = Show
desk-hide = Hide
desk-show-all = Show all that wait
desk-none-waiting = No answer is waiting.
desk-student = { $state ->
    [answered] { $name } ✓
    [away] { $name } (away)
    [removed] { $name } (removed)
   *[here] { $name }
}
desk-roster-note = Press a name to remove that student, or to let them back.
desk-remove = Remove { $name }?
desk-remove-warning = Their answers leave the screen and stop counting. To keep them from joining under a new name, close the lesson to newcomers.
desk-readmit = Let { $name } back?
desk-readmit-note = Their answers count again.
desk-lock = Close to newcomers
desk-unlock = Open to newcomers
desk-send-to = Send everyone to a Lab tool
desk-end = End the lesson now
desk-end-note = The phones are set free. The answers are kept until you erase them.

## The Teach page

teach-page = Teach
home-teach = Lead a class against the machine
teach-pitch = The class against the machine
teach-how = You step through a lesson on the projector. The class votes, draws and tries to fool a real image-text model. Your notes for each step are on a desk that only you see.
teach-with-phones = Students join on their phones with a code, and get an animal's name. Without phones, you count hands.
teach-without-phones = The app was started for one machine, so you will count hands. For phones, start it with --classroom.
teach-minutes = { $minutes } min
teach-outline = { $steps ->
    [one] One step, { $minutes } min. Read the notes
   *[other] { $steps } steps, { $minutes } min. Read the notes
}
teach-start = Start this lesson
teach-starting = Getting the lesson ready
teach-copy = Save a copy to edit
teach-running = “{ $title }” is running.
teach-ended = “{ $title }” has ended.
teach-two-screens = Show the projector to the class. Keep the desk on your own screen: it has your notes, and the answers that wait for you to let them through.
teach-afterwards = Save the answers if you want them. Then erase the data, which makes room for the next lesson.
teach-projector = Open the projector
teach-desk = Open the desk
teach-desk-on-phone = The desk on my phone
teach-desk-qr-warning = Whoever scans this code becomes the teacher. Show it only while the class cannot see this screen.
teach-desk-qr-show = Show the code
teach-desk-qr-alt = A QR code that opens the desk
teach-so-far = Students: { $students }. Answers: { $answers }.
teach-save-answers = Answers (CSV)
teach-erase = Erase the lesson's data
teach-erase-warning = Every name, vote, drawing and sentence of this lesson is erased from this machine. This cannot be undone.
teach-own = A lesson of your own
teach-own-note = A lesson is a plain text file. Save a copy of one, change it in any text editor, and add it here.
teach-add = Add a lesson file
teach-added = The lesson is added to the list.

## Lesson files

plan-fault = { $name }, line { NUMBER($line, useGrouping: 0) }: { $fault }
plan-steps = { $name } must have from 1 to { $most } steps. Begin each with a line such as “## A first vote”.
plan-newer = { $name } was written for a newer CLIP Parlour. Upgrade to use it.
plan-not-plain-text = { $name } is not plain text. Save it as a .txt file.
plan-gone = That lesson's file is no longer there.
plan-did-you-mean = “{ $typed }” is not known. Did you mean “{ $close }”?
plan-not-among = “{ $typed }” is not one of these: { $choices }.
plan-no-such-card = No card is called “{ $typed }”. To see a card's name, point at it in the Lab, under Another card.
plan-no-number = { $field } must be a number, and not “{ $typed }”.
plan-field-twice = This step has { $field } twice. A new step begins with ## and its title.
plan-field-missing = This step needs a line that begins with “{ $field }:”.
plan-field-not-here = { $field } has no meaning in the activity “{ $activity }”. Check this step's Activity line.
plan-field-too-long = { $field } has room for { $most } characters.
plan-stray-line = “{ $text }” belongs to no field. Begin the line with one, such as “Say:” or “Notes:”.
plan-decoys = Decoys takes up to { $most } cards, and the Answer is not one of them.
plan-turns = Turns must be from 1 to { $most }.

## Students' names

lesson-animal-again = { $name } { $number }
lesson-animal = { $animal ->
    [otter] Otter
    [fox] Fox
    [owl] Owl
    [panda] Panda
    [koala] Koala
    [tiger] Tiger
    [lion] Lion
    [frog] Frog
    [penguin] Penguin
    [octopus] Octopus
    [dolphin] Dolphin
    [turtle] Turtle
    [hedgehog] Hedgehog
    [zebra] Zebra
    [giraffe] Giraffe
    [kangaroo] Kangaroo
    [llama] Llama
    [badger] Badger
    [beaver] Beaver
    [flamingo] Flamingo
    [peacock] Peacock
    [parrot] Parrot
    [swan] Swan
    [eagle] Eagle
    [bee] Bee
    [butterfly] Butterfly
    [ladybird] Ladybird
    [crab] Crab
    [lobster] Lobster
    [seal] Seal
    [shark] Shark
    [wolf] Wolf
    [bear] Bear
    [deer] Deer
    [raccoon] Raccoon
    [chipmunk] Chipmunk
    [hamster] Hamster
    [leopard] Leopard
    [camel] Camel
    [bison] Bison
    [unicorn] Unicorn
    [dragon] Dragon
    [lizard] Lizard
    [crocodile] Crocodile
    [horse] Horse
    [cat] Cat
    [dove] Dove
   *[squid] Squid
}

# This stands where a model's name would. Other languages add that it was given the clue in English.
lesson-given-english = { $model }
lesson-why-note-translated = The model was given “{ $clue }” in English. It picks the card whose arrow makes the smallest angle with the clue's.
