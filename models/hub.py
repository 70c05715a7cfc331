"""Files from the Hugging Face hub: the cache first, then plain HTTP, with patience for a busy hub.

The hub's client loads each of its functions on first use. Importing them by name here would delay the first page.
"""

import os
import random
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import huggingface_hub
from huggingface_hub import constants
from tqdm import tqdm

from engine.messages import Message
from models import hub_cache
from models.errors import ModelUnavailable, NotOnHub

PATIENCE = float(constants.HF_HUB_ETAG_TIMEOUT)
"""Seconds that the hub has to say whether it holds a file. It is the client's own setting."""
_BUSY = (429, 502, 503, 504)
_ABSENT = (401, 403, 404)
_RETRIES, _LONGEST_PAUSE = 7, 60

if "HF_HUB_DISABLE_XET" not in os.environ:
    # School filters often block the hosts of the hub's Xet transport, which then hangs. Plain HTTP times out.
    constants.HF_HUB_DISABLE_XET = True

Answer = TypeVar("Answer")
Progress = Callable[[str, float], None]
"""Hears what is being done, and the share of it that is done."""


def quiet(task: str, share: float) -> None:
    """A `Progress` that tells nobody."""


def is_repo_name(name: str) -> bool:
    from huggingface_hub.errors import HFValidationError
    from huggingface_hub.utils import validate_repo_id

    try:
        validate_repo_id(name)
    except HFValidationError:
        return False
    return True


def cached(repo: str, name: str, revision: str | None = None) -> Path | None:
    found = huggingface_hub.try_to_load_from_cache(repo, name, revision=revision)
    return Path(found) if isinstance(found, str) and Path(found).is_file() else None


def _status(error: BaseException) -> int:
    """Return the hub's HTTP status, or 0 if it gave none."""
    return getattr(getattr(error, "response", None), "status_code", None) or 0


def _cause(error: BaseException) -> str:
    return (str(error).strip().partition("\n")[0] or type(error).__name__).rstrip(".")


def _is_timeout(error: BaseException) -> bool:
    return "Timeout" in type(error).__name__


def _pause_after(error: BaseException, retries: int) -> float:
    """A class starts at the same moment, so its machines must not all come back together."""
    asked = getattr(getattr(error, "response", None), "headers", {}).get("Retry-After", "")
    return min(int(asked) if asked.isdecimal() else 2**retries, _LONGEST_PAUSE) * random.uniform(1, 1.5)


def _retried(request: Callable[[], Answer], progress: Progress) -> Answer:
    for retries in range(_RETRIES):
        try:
            return request()
        except Exception as error:  # The client raises its own errors and those of its HTTP library.
            cause = error if _status(error) else error.__cause__ or error
            if _status(cause) not in _BUSY:
                raise
            progress(Message("model-hub-busy"), 0)
            time.sleep(_pause_after(cause, retries))
    return request()


def _metadata(repo: str, name: str, revision: str | None, progress: Progress) -> "huggingface_hub.HfFileMetadata":
    """Only the socket's own timeout bounds the wait, so a busy machine is never taken for a silent hub."""
    url = huggingface_hub.hf_hub_url(repo, name, revision=revision)
    try:
        return _retried(lambda: huggingface_hub.get_hf_file_metadata(url, timeout=PATIENCE), progress)
    except Exception as error:  # As above.
        if _is_timeout(error):
            raise ModelUnavailable(Message("model-hub-silent", repo=repo)) from error
        refusal = Message("model-cannot-download", repo=repo, status=_status(error), cause=_cause(error))
        raise (NotOnHub if _status(error) in _ABSENT else ModelUnavailable)(refusal) from error


def _first_on_hub(repo: str, names: Sequence[str], revision: str | None, progress: Progress) -> str:
    try:
        _metadata(repo, names[0], revision, progress)
        return names[0]
    except NotOnHub:
        if len(names) == 1:
            raise
        return _first_on_hub(repo, names[1:], revision, progress)


def _stopped(repo: str, error: BaseException) -> Message:
    if _is_timeout(error):
        host = getattr(getattr(getattr(error, "_request", None), "url", None), "host", constants.ENDPOINT)
        return Message("model-download-silent", repo=repo, host=host)
    return Message("model-download-stopped", repo=repo, status=_status(error), cause=_cause(error))


def fetch(repo: str, names: Sequence[str], progress: Progress = quiet, revision: str | None = None) -> Path:
    """Return the first of the named files that a repository holds, downloading it unless it is cached."""
    for name in names:
        if file := cached(repo, name, revision):
            return file
    hub_cache.remove_abandoned(repo)
    name = _first_on_hub(repo, names, revision, progress)

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            options.update(file=sys.stderr, disable=False)
            super().__init__(*args, **options)

        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            if self.total and self.total > 1e6:
                task = Message("model-downloading", repo=repo, megabytes=round(self.total / 1e6))
                progress(task, self.n / self.total)

    def download() -> str:
        return huggingface_hub.hf_hub_download(repo, name, revision=revision, etag_timeout=PATIENCE, tqdm_class=Bar)

    try:
        with hub_cache.removed_at_exit(repo):
            return Path(_retried(download, progress))
    except Exception as error:  # As above, and a full disk.
        raise ModelUnavailable(_stopped(repo, error)) from error


def discard_damaged(repo: str, revision: str | None = None, progress: Progress = quiet) -> bool:
    """Remove each cached file that is not what the hub holds, so that it is fetched again. Tell whether any was."""
    damaged = []
    for file in hub_cache.files_of(repo, revision):
        checksum = hub_cache.checksum_in_name(file) or _metadata(repo, file.name, revision, progress).etag
        if not hub_cache.has_checksum(file, checksum or ""):
            damaged.append(file)
    for file in damaged:
        hub_cache.remove(file)
    return bool(damaged)
