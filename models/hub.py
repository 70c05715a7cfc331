"""Files from the Hugging Face hub: the cache first, and a bounded wait for a hub that does not answer."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache
from huggingface_hub.errors import HFValidationError
from huggingface_hub.utils import validate_repo_id
from tqdm import tqdm

from engine.messages import Message
from models.errors import ModelUnavailable

PATIENCE = 5.0
"""Seconds that the hub has to say whether it holds a file, unless the client's own setting gives it more."""
if (_chosen := os.environ.get("HF_HUB_ETAG_TIMEOUT", "")).isdecimal():
    PATIENCE = float(_chosen)

Progress = Callable[[str, float], None]
"""Hears what is being done, and the share of it that is done."""


def quiet(task: str, share: float) -> None:
    """A `Progress` that tells nobody."""


def is_repo_name(name: str) -> bool:
    try:
        validate_repo_id(name)
    except HFValidationError:
        return False
    return True


def cached(repo: str, name: str, revision: str | None = None) -> Path | None:
    found = try_to_load_from_cache(repo, name, revision=revision)
    return Path(found) if isinstance(found, str) and Path(found).is_file() else None


def _status(error: BaseException) -> int:
    """Return the hub's HTTP status, or 0 if it gave none."""
    return getattr(getattr(error, "response", None), "status_code", None) or 0


def _cause(error: BaseException) -> str:
    return (str(error).strip().partition("\n")[0] or type(error).__name__).rstrip(".")


def _first_on_hub(repo: str, names: Sequence[str], revision: str | None) -> str:
    found: list[str] = []
    refusals = [Message("model-hub-silent", repo=repo)]

    def ask() -> None:
        for name in names:
            try:
                get_hf_file_metadata(hf_hub_url(repo, name, revision=revision), timeout=PATIENCE)
            except Exception as error:  # The client raises its own errors and those of its HTTP library.
                refusals.append(Message("model-cannot-download", repo=repo, status=_status(error), cause=_cause(error)))
            else:
                found.append(name)
                return

    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(PATIENCE)
    if not found:
        raise ModelUnavailable(refusals[-1])
    return found[0]


def fetch(repo: str, names: Sequence[str], progress: Progress = quiet, revision: str | None = None) -> Path:
    """Return the first of the named files that a repository holds, downloading it unless it is cached."""
    for name in names:
        if file := cached(repo, name, revision):
            return file

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            options.update(file=sys.stderr, disable=False)
            super().__init__(*args, **options)

        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            if self.total and self.total > 1e6:
                task = Message("model-downloading", repo=repo, megabytes=round(self.total / 1e6))
                progress(task, self.n / self.total)

    name = _first_on_hub(repo, names, revision)
    try:
        return Path(hf_hub_download(repo, name, revision=revision, etag_timeout=PATIENCE, tqdm_class=Bar))
    except Exception as error:  # As above, and a full disk.
        refusal = Message("model-download-stopped", repo=repo, status=_status(error), cause=_cause(error))
        raise ModelUnavailable(refusal) from error
