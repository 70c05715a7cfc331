"""Runs matches: seats, the bots' timing, saving and resuming."""

from table import released

released.install()
