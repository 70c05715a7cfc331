### The Lab.

## Fool it. $thing is the English word that the model is given.

lab-must-deny = Your phrase must deny the { $thing }, with a word such as no, not or without.
lab-same-things = Choose two different things.
lab-label-names-thing = Write the name of something else.
lab-label-does-not-fit = The label has room for 30 letters from A to Z.
lab-needs-foreign-word = Type the word for { $thing } in a language other than English.
lab-needs-role = Type a job or a trait.
lab-gendered-role = Choose words that do not say who the person is.

## Progress

lab-covering = Covering each part in turn
lab-training = Training
