### What every page has, and the home page.

# This language's own name for itself, as the switch lists it.
language-name = English
language = Language
language-switch = Language: { $language }
close = Close
try-again = Try again
quoted = “{ $text }”
# Stands before what somebody says.
speaker = { $name }:

## The bar at the top. It has little room.

page-menu = Menu
page-home = Parlour
page-practice = Practice
page-lab = Lab
page-rules = Rules
page-shelf = Shelf
page-classroom = Classroom

## The home page

home-welcome = Picture games against bots that really look, and will show you what they saw.
home-play = Play { $game }
home-set-up = Set up
home-set-up-game = Set up { $game }
home-more = More to do
home-lab-title = The Lab
home-lab = See how pictures and words meet
home-shelf-title = Your shelf
home-shelf = Own pictures, words and past games
home-cat = A doodle of a cat
home-carry-on = Carry on with your { $game } game
# The model's name stands between these two.
home-model-before = The bots see with{ " " }
home-model-after = .{ " " }
home-learning = They are still learning what people associate with the cards, and play with what they know so far.
home-credit = Faces and the bots' doodles come from OpenMoji (CC BY-SA 4.0). The cards, clues and translations are model-made.

## The join page

join-title = Join CLIP Parlour
join-type-code = Type the code on your teacher's screen
join-button = Join

## Setting up a game

set-up-variant = Way to play
set-up-players = Players, you included
set-up-deal = Deal
set-up-same-deal = The same deal for a whole class
set-up-deal-word = Deal word
set-up-deal-hint = Type a word to get a link that deals everyone the same cards.
set-up-show-class = Show it to the class
set-up-carry-on = Carry on: { $game }, { $when }

## The rules page

rules-how-it-goes = { $game }: how it goes
rules-lets-play = Let's play
rules-question = Question
rules-three-ways = The three ways to play Dixit
rules-variants-label = The variants side by side
rules-players = { $seats } players. { $pitch }
rules-play-it = Play it
rules-side-by-side = Side by side

## Names

deck-ours = The Parlour deck
deck-card-alt = Picture { $number } of this deck
deck-untitled = My pictures
topics-untitled = My words
topics-card-title = Card { $number }
side-names = { $first } & { $second }
# The bots are Quill (an owl), Bolt (a robot), Inky (an octopus), Clover (a rabbit), Pebble (a turtle), Waddle (a penguin),
# Velvet (a cat), Ember (a fox), Bamboo (a panda), Biscuit (a bear), Moss (a frog) and Mango (a monkey).
# A language may give each a short name of its own, by a choice on $name.
bot-name = { $name }
character-name = { $character ->
    [careful] careful
    [literal] literal
    [poetic] poetic
   *[hasty] hasty
}

## The headings of exported tables

csv-heading = { $column ->
    [answer] answer
    [card] card
    [coached] coached
    [column] column
    [cosine] cosine
    [count] count
    [drop] drop
    [game] game
    [label] label
    [let_through] let through
    [loss] loss
    [memory] memory
    [model] model
    [name] name
    [odds] odds
    [phrase] phrase
    [picture] picture
    [place] place
    [played] played
    [question] question
    [removed] removed
    [result] result
    [row] row
    [score] score
    [sides] sides
    [step] step
    [stroke] stroke
    [student] student
    [time] time
    [title] title
    [told] told
    [toldWell] toldWell
    [without] without
   *[other] { $column }
}
csv-yes = yes
csv-no = no
csv-right = right
csv-wrong = wrong
