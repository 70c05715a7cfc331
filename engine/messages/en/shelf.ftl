### The Shelf.

shelf-no-pictures-chosen = Choose some pictures first.
shelf-reading-pictures = Reading the pictures
# Stands for a file's name in the topics- messages, when the words were typed.
shelf-typed-list = Your list

## The bots' memory of drawings

memory-drawings = { $drawings ->
    [0] The bots remember none of your drawings yet. They keep your latest of each prompt, and then know the next one better.
    [one] The bots remember one of your drawings. They keep your latest of each prompt, and then know the next one better.
   *[other] The bots remember { $drawings } of your drawings. They keep your latest of each prompt, and then know the next one better.
}
memory-erase-drawings = Forget my drawings
memory-erase-drawings-warning = The bots will forget how you draw.
memory-page = Page of drawings
memory-erase = Erase this drawing
drawing-yours-of = Your drawing of { $prompt }
