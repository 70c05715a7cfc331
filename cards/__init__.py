"""Picture decks, topic cards, doodles and clues."""
