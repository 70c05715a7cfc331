"""Where a user's data lives: the platform's user folders, or `PARLOUR_HOME`."""

import os
from pathlib import Path

import platformdirs

APP = "clip-parlour"


def data_folder() -> Path:
    chosen = os.environ.get("PARLOUR_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path(APP, appauthor=False)


def cache_folder() -> Path:
    """`PARLOUR_CACHE` lets several homes share their embeddings."""
    if shared := os.environ.get("PARLOUR_CACHE"):
        return Path(shared).expanduser().absolute()
    return (
        data_folder() / "cache"
        if os.environ.get("PARLOUR_HOME")
        else platformdirs.user_cache_path(APP, appauthor=False)
    )
