### The Shelf.

shelf-no-pictures-chosen = Choose some pictures first.
shelf-reading-pictures = Reading the pictures
# Stands for a file's name in the topics- messages, when the words were typed.
shelf-typed-list = Your list
