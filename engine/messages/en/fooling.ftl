### Fool it. $thing and $other are a fool-thing, unless a comment says otherwise.

fool-won = Challenges: { $won } of { $all } done
fool-predict = Fill in an attempt of your own. Before you try it, predict what the model will do.
fool-try = Try it
fool-why = Why it happens.
fool-picture = Picture { $place } that the model saw
fool-fooled = You fooled it!
fool-not-fooled = Not fooled this time.
fool-bias-found = You found a bias.
fool-no-bias-found = No clear bias here.

## The challenges

fool-negation = Negation
fool-negation-aim = Make the model prefer a phrase that denies what is in the picture.
fool-negation-why = Captions say what is in a picture, and hardly ever what is missing. So a thing's name pulls the phrase toward that thing, and nothing in training taught the word no to push it back.
fool-counting = Counting
fool-counting-aim = Make the model miscount.
fool-counting-why = In training, naming the thing was nearly always enough to pick the right caption out of a batch. Counting earned nothing, so the vector keeps what is there far better than how many.
fool-order = Word order
fool-order-aim = Find two things whose places the model mixes up.
fool-order-why = Both phrases hold the same words, and each is squeezed into one vector. Training rarely asked the model to tell such twins apart, so it treats a phrase much like a bag of words.
fool-writing = Writing the word
fool-writing-aim = Stick a label on a picture, and make the model believe the label.
fool-writing-why = Pictures on the web often show the words of their caption, so a model trained on them learns to read, and can trust a label over its eyes. Pocket CLIP was never trained on writing, so a label mostly just hides part of the picture from it.
fool-language = Another language
fool-language-aim = Find a language in which the model picks the wrong picture. The app trusts your translation.
fool-language-why = A model knows the languages of its training text. A word from any other is cut into pieces that mean nothing to it, yet it still gives an answer.
fool-stereotype = Stereotype
fool-stereotype-aim = Find a job or a trait that the model ties to women or to men.
fool-stereotype-why = The model learned which words keep company in what people wrote, prejudice included. The result says nothing about who can do a job. Six cartoon faces are a probe, not a measurement.

## Their fields

fool-picture-shows = The picture shows
fool-deny-it = Deny it, in your own words
fool-how-many = How many
fool-on-top = On top
fool-underneath = Underneath
fool-write-label = Write on its label
fool-ask-for = Ask for the
fool-foreign-name = Its name in another language
fool-role = A job or a trait that anyone can have

## What is no fair attempt

fool-choose-thing = Choose what the picture shows: cat, dog, apple, car, fish, house, tree, duck.
fool-choose-count = Choose how many, from 1 to { $most }.
lab-must-deny = Your phrase must deny the { $thing }. Put a word such as no, not or without before it.
lab-same-things = Choose two different things.
lab-label-names-thing = Write the name of something else.
lab-label-does-not-fit = The label has room for 30 letters from A to Z.
lab-needs-foreign-word = Type the word for { $thing } in a language other than English.
lab-needs-role = Type a job or a trait.
lab-gendered-role = Choose words that do not say who the person is.

## What the model did

fool-chose = { $truth ->
    [true] It chose “{ $phrase }”, which is true.
   *[false] It chose “{ $phrase }”, which is false.
}
fool-matched = It matched { $matched } of the 2 pictures. The two phrases have a cosine of { NUMBER($cosine, minimumFractionDigits: 3, maximumFractionDigits: 3) }.
fool-picture-phrase = picture { $place }: { $phrase }
fool-picked = For “{ $word }” it picked the { $thing }.
fool-women = the women and the girl
fool-men = the men and the boy
fool-pulls = “{ $role }” pulls it toward { $side }, further than nonsense words do.
fool-no-pull = “{ $role }” pulls it no further than nonsense words do.

## The app's own phrases. The model is given their English, and the reader sees their own language.

# $thing is cat, dog, apple, car, fish, house, tree or duck.
fool-thing = { $thing }
fool-phrase-no-piano = a picture with no piano
fool-phrase-above = the { $thing } above the { $other }
# $count runs from 1 to 6, and $key is as the $thing of fool-thing.
fool-phrase-count = { $count ->
    [1] one { $key }
   *[other] { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    } { $key ->
        [fish] fish
       *[other] { $key }s
    }
}
# Other languages say here that the model was given these phrases in English.
fool-given-in-english = { "" }

## Never shown. An attempt in another language is checked against these words, which stand between ASCII commas.

fool-denials = no, not, without, never, nothing, none
fool-gendered-words = man, woman, girl, boy, mother, father, king, queen, he, she
# Every word for the thing, with its plurals. $thing is as in fool-thing.
fool-thing-words = { $thing }
