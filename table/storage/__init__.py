"""What is kept on disk: the database and its migrations, matches, profiles and decks."""
