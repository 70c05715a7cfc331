"""Dixit at the table: Classic, Party and Teams. Start at `game.py`."""
