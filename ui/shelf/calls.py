"""The Shelf's calls, each with the record that it takes."""

from ui.serving.calls import Nothing, Signatures
from ui.shelf import ShelfCall, decks, games, memory, model, word_preview, words

SIGNATURES: Signatures = {
    "decks": (decks.decks_call, ShelfCall),
    "eyes": (decks.eyes_call, Nothing),
    "new-deck": (decks.new_deck_call, decks.NewDeckCall),
    "topic-sets": (words.sets_call, ShelfCall),
    "preview-words": (word_preview.preview_call, word_preview.WordsCall),
    "keep-words": (words.keep_call, word_preview.WordsCall),
    "open-words": (words.open_call, ShelfCall),
    "past-games": (games.games_call, ShelfCall),
    "export-game": (games.export_call, games.FileCall),
    "import-game": (games.import_call, games.FileCall),
    "memory": (memory.memory_call, memory.MemoryCall),
    "models": (model.model_call, model.ModelCall),
}
