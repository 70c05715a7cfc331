"""Pictomania at the table, and the sketch sprint. Start at `game.py`."""
