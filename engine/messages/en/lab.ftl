### The Lab.

lab-tools = Lab tool
tool-works = How it works
tool-learnt = How it learnt
tool-match = Match
tool-looks = Where it looks
tool-map = Map
tool-fool = Fool it
tool-train = Train your own
tool-compare = Compare
lab-credit = Worked out live by { $model }.
lab-save-table = Table (CSV)
lab-save-named-table = Table (CSV): { $name }
lab-save-picture = Picture (PNG)
lab-working = The model is working
lab-no-table = This view has no numbers to save.
lab-no-picture = This browser cannot make the picture. Take a screenshot instead.

## Inputs

lab-source = Picture
lab-source-card = Card
lab-source-draw = Draw
lab-source-photo = Photo
lab-another-card = Another card
lab-choose-cards = { $most ->
    [one] Choose a card
   *[other] Choose up to { $most } cards
}
lab-find-card = Find a card by what is on it
lab-more-cards = Type a name to find the other { $more }.
lab-done = Done
lab-pad = Your drawing board
lab-upload = Upload
lab-your-drawing = your drawing
lab-your-picture = your picture
lab-phrases-label = Phrases, one a line
lab-needs-picture-and-phrase = Give the model a picture and at least one phrase.
lab-no-such-card = That card is not in the deck.
lab-phrases = Give the model from 1 to { $most } phrases.
lab-pictures = There is room for up to { $most } pictures.
lab-text-too-long = That is too long. There is room for { $most } characters.
lab-covering = Covering each part in turn
camera-title = Camera
camera-take = Take the photo
camera-cancel = Cancel
camera-refused = The browser gave no camera. Allow it for this page, or use Upload.

## Figures

figure-angle = Two arrows, { $degrees } degrees apart. Their cosine is { $cosine }.
figure-cosine = cosine { $cosine }

## How it works

works-step = Step
works-step-overview = Overview
works-step-fed = 1. What it is fed
works-step-vectors = 2. Two vectors
works-step-cosine = 3. Cosine
works-step-softmax = 4. Softmax
works-closest = Of these phrases, the model finds “{ $phrase }” closest to the picture.
works-the-picture = the picture
works-picture-network = picture network
works-text-network = text network
works-cosine = cosine
works-overview = It turns the picture and each phrase into a list of numbers, and checks which lists point the same way.
works-fed = The model gets no picture and no words: only small squares of pixels, and pieces of words called tokens.
works-patches-alt = The picture cut into patches
works-patches = The picture is shrunk to { $width } by { $height } pixels, and cut into { $patches } patches.
works-vectors = One network turns the picture into { $numbers } numbers, and another does the same to each phrase.
works-stripes = Each stripe is one number: red above zero, blue below. No single stripe means anything; only the whole pattern does.
works-angle = A list of numbers is an arrow. The cosine measures the angle between two arrows.
works-angle-note = It is 1 for the same direction, 0 at a right angle and −1 for opposites. Press a phrase to see its angle.
works-softmax = The softmax turns the cosines into odds that add up to 100%, even when every phrase is wrong.
works-temperature = Temperature { $temperature }: low is decisive, high is unsure. This model's own is { $own }.

## How it learnt

learnt-part-pairs = 1. Pictures and captions
learnt-part-training = 2. Pull and push
learnt-part-trained = 3. After training
learnt-part-sources = 4. What it learnt from
learnt-name = CLIP stands for Contrastive Language–Image Pre-training.
learnt-pairs = Nobody tells a CLIP what a snail is. It gets pictures with their captions, and one task: find which goes with which.
learnt-letters = Contrastive: it learns by setting right pairs against wrong ones. Language–Image: it has one network for words and one for pictures. Pre-training: it learns all this before it meets your task.
learnt-circle = Each picture and each caption is an arrow on a circle.
learnt-status = Step { $step }. The loss, which says how wrong the matrix still is: { $loss }
learnt-pull = Green pulls a picture and its own caption together.
learnt-push = Red pushes wrong pairs apart.
learnt-a-little = A little
learnt-scramble = Scramble
learnt-toy = This is CLIP's loss on a toy with two dimensions. Long arrows are pictures, and short ones are captions. They start at random. The matrix holds the cosine of every pair.
learnt-real = The same pairs, as { $model } sees them. Training aims for a bright diagonal.
learnt-real-note = A real model turns millions of weights instead of eight arrows, in hundreds of dimensions. There, even a good match has a cosine far below 1. What counts is that it beats the wrong ones.
learnt-from-pocket = You are using Pocket CLIP, which took a short cut from ready-made networks. It was also trained on this app's own cards, so it flatters itself on them.
learnt-from-laion = You are using { $model }. It was trained on LAION-2B: about two billion web pictures with English captions.
learnt-from-openai = You are using { $model }. It was trained on 400 million web pictures with their captions, which OpenAI has not published.
learnt-from-webli = You are using { $model }. It was trained on WebLI: about ten billion web pictures with captions in over 100 languages, and with a variant of CLIP's loss.
learnt-from-unknown = You are using { $model }. The app cannot tell what it was trained on, so ask whoever published it.
learnt-sources-note = A model knows only what its pairs taught it. To predict where it will fail, ask what was missing from them.
learnt-web = A web-trained CLIP
learnt-pocket = Pocket CLIP
learnt-row-data = Data
learnt-web-data = Hundreds of millions of web pictures or more, with their captions
learnt-pocket-data = About 130,000 sketches, 40,000 icons, scenes and illustrations, and our 84 cards
learnt-row-training = Training
learnt-web-training = Both networks learn together, from nothing
learnt-pocket-training = Two ready-made networks stay locked. A small bridge and a net for doodles learn
learnt-row-good = Good at
learnt-web-good = Photos, famous things, writing in pictures
learnt-pocket-good = Doodles, our deck, many languages
learnt-row-bad = Poor at
learnt-web-bad = Doodles, counting, “no”
learnt-pocket-bad = Photos, writing, counting, “no”

## Match

match-way-matrix = Heat map
match-way-text = Search
match-way-sketch = By sketch
match-choose-cards = Choose cards
match-matrix = Each cell is the cosine of one picture with one phrase: the brighter, the better they match.
match-search-for = Search for
match-type-something = Type something to look for.
match-draw-something = Draw something to look for.
match-found = The search reads no labels: these are the cards whose vectors lie nearest to yours.

## Where it looks

looks-phrase = Phrase
looks-lit = Covering the lit parts hurts the match most.
looks-nothing-helps = No part stands out: covering any one of them hardly hurts the match.
looks-no-strokes = No single stroke helps the match.
looks-lit-alt = The picture, lit where it matters
looks-falls = The cosine is { $cosine }. Covering one part takes up to { $drop } off it.
looks-words = Leaving out “{ $word }” hurts the match most. The cosine falls by:
looks-strokes = The thick red strokes matter most.
looks-strokes-alt = The drawing, with the strokes that matter in thick red

## Map

map-view-neighbours = Neighbours
map-view-gap = The gap
map-phrases = Phrases, one a line. Add yours at the end.
map-laying-out = Laying the cards out
map-nearest = Truly nearest to “{ $phrase }”:
map-neighbours = This card, and its true neighbours:
map-distorts = The map distorts. It flattens { $dimensions } dimensions to 2, and keeps { NUMBER($kept, style: "percent") } of each card's 5 true neighbours beside it. Long distances mean nothing. Press a card or a number.
map-gap = Pictures (blue) and clues (gold) gather apart: { NUMBER($apart, style: "percent") } of the dots are nearer to their own kind's centre. The centres are { $distance } apart, and an arrow is 1 long.
map-gap-note = Pictures and words share one space, but not one place in it. This view is turned to show the gap at its widest.
map-needs-cards = The map needs a deck of more than { $cards } cards.
map-first-cards = Only the first { $cards } cards are shown.

## Train your own

train-words = Your words, real or made up: 2 to { $most }
train-keep = Keep as { $word }
train-full = A word takes { $most } drawings at most.
train-needs-more = Invent a shape for each word. Draw each at least twice, and keep every drawing under its word.
train-ready = Press Train.
train-start = Train
train-discard = Throw the drawings away
train-nothing-kept = No drawing has been kept yet.
train-drawing-of = A drawing of { $word }
train-test-it = Training pulls each drawing toward its own word. Now draw a new one to test it.
train-calls-it = Your model calls the new drawing “{ $word }”.
train-note = You trained two small new layers from random numbers. The shared model is locked.

## Compare

compare-needs-second = Only { $model } is loaded, and a comparison needs a second model.
compare-models = { $first } and { $second }
compare-picks = { $model } picks “{ $phrase }”.
compare-note = Each model has its own space and its own temperature, so compare their odds and their order, never their raw cosines.

## What the tools start with. The model reads these, one phrase a line.

lab-first-phrases =
    a snail
    a lighthouse by the sea
    a slow journey
    a birthday party
lab-first-phrase = a tall lighthouse
match-first-phrases =
    a lighthouse
    nobody came to my party
    making music
    far from home
match-first-search = an animal in winter
map-first-phrases =
    music
    the deep sea
    loneliness
    outer space
# Two made-up words.
train-first-words =
    blip
    zorp
learnt-snail = a snail with a lighthouse
learnt-ghost = a ghost's birthday
learnt-cello = a cello in a forest
learnt-penguin = a penguin in the desert

## Rows of an exported table

looks-cell = row { $row }, column { $column }
looks-stroke = stroke { $stroke }
