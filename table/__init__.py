"""Runs matches: seats, the bots' timing, saving and resuming."""
