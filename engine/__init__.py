"""The rules and scoring of every game. Pure: no model, screen, clock or disk."""
