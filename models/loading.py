"""Load a model by name. Only the default ever falls back to Pocket CLIP."""

import importlib
import logging
import threading
from contextlib import suppress
from pathlib import Path

from engine.messages import Message, message_of, sentences
from models import checkpoints, hub
from models.encoder import Encoder
from models.errors import ModelUnavailable
from models.model import Model
from models.waking import TraitsFile, WakingEncoder

DEFAULT = "clip"
POCKET = "pocket"
REMEDY = Message("model-remedy")
log = logging.getLogger(__name__)


class _CannotLoad(ModelUnavailable):
    """The files are there, but cannot be read."""


def _load_files(checkpoint: checkpoints.Checkpoint | None, progress: hub.Progress) -> Encoder:
    """Without a checkpoint, load Pocket CLIP."""
    title = checkpoint.title if checkpoint else "Pocket CLIP"
    progress(Message("model-loading", model=title), 0)
    try:
        if checkpoint:
            from models.hub_clip import HubClip

            return HubClip.load(checkpoint)
        from models.pocket import Pocket

        return Pocket.load(progress)
    except ModelUnavailable:
        raise
    except Exception as error:  # Damaged files fail in as many ways as there are readers.
        cause = str(error).strip().partition("\n")[0][:200].rstrip(".")
        where = [Message("model-weights-lie-in", weights=str(checkpoint.weights))] if checkpoint else []
        raise _CannotLoad(sentences(Message("model-cannot-load", model=title, cause=cause), *where)) from error


def _discard_damaged(name: str, progress: hub.Progress) -> bool:
    from models import towers

    sources: list[tuple[str, str | None]] = [(repo, None)] if (repo := checkpoints.repo_of(name)) else []
    if name == POCKET:
        sources = [(tower.repo, tower.revision) for tower in (towers.PHOTO, towers.TEXT)]
    try:
        discarded = [hub.discard_damaged(repo, revision, progress) for repo, revision in sources]
    except (ModelUnavailable, OSError):  # They cannot be checked now, so the first fault is the one to tell.
        return False
    return any(discarded)


def _encoder(name: str, progress: hub.Progress) -> Encoder:
    """Downloaded files that turn out to be damaged are fetched again."""

    def attempt() -> Encoder:
        return _load_files(None if name == POCKET else checkpoints.locate(name, progress), progress)

    try:
        return attempt()
    except _CannotLoad:
        if not _discard_damaged(name, progress):
            raise
    log.warning(Message("model-was-damaged"))
    return attempt()


def _with_helper(encoder: Encoder, cache: Path | None, progress: hub.Progress) -> Model:
    """The default model looks at pictures, and leaves drawings and remembered clues to Pocket CLIP."""
    try:
        return Model(encoder, cache, helper=Model(_encoder(POCKET, progress), cache))
    except ModelUnavailable as error:
        note = sentences(Message("model-without-helper", model=encoder.title), message_of(error))
        log.warning(note)
        return Model(encoder, cache, note)


def load(name: str | None, cache: Path | None = None, progress: hub.Progress = hub.quiet) -> Model:
    """Load the named model for every job. With no name, load the default beside Pocket CLIP, or whichever loads."""
    threading.Thread(target=importlib.import_module, args=["torch"]).start()  # While the hub is being asked.
    if name:
        try:
            return Model(_encoder(name, progress), cache)
        except ModelUnavailable as error:
            remedy = REMEDY if name == POCKET else sentences(REMEDY, Message("model-try-pocket"))
            raise ModelUnavailable(sentences(message_of(error), remedy)) from error
    try:
        return _with_helper(_encoder(DEFAULT, progress), cache, progress)
    except ModelUnavailable as error:
        refusal = message_of(error)
    log.warning("%s Using Pocket CLIP instead.", refusal)
    try:
        return Model(_encoder(POCKET, progress), cache, sentences(Message("model-pocket-stands-in"), refusal))
    except ModelUnavailable as error:
        raise ModelUnavailable(sentences(Message("model-none-loaded"), refusal, message_of(error), REMEDY)) from error


def default_is_at_hand(cache: Path) -> bool:
    """Tell whether the default model has loaded here before, and is still downloaded."""
    repo = checkpoints.repo_of(DEFAULT)
    is_downloaded = repo is None or any(hub.cached(repo, name) for name in checkpoints.WEIGHTS)
    return is_downloaded and TraitsFile(cache, DEFAULT).read() is not None


def load_default_beside(helper: Model, cache: Path, progress: hub.Progress) -> Model:
    """Load the default model, with a Pocket CLIP that is loaded already as its helper."""
    return Model(_encoder(DEFAULT, progress), cache, helper=helper)


def note_loaded(name: str | None, cache: Path, model: Model) -> None:
    """Let `load_soon` know this model next time. Pocket CLIP loads quickly enough without."""
    if name != POCKET and not model.note:
        TraitsFile(cache, name or DEFAULT).write(model.encoder)


def load_soon(name: str | None, cache: Path | None = None, progress: hub.Progress = hub.quiet) -> Model:
    """As `load`, but a hub model whose very files have loaded before is returned at once, as a `WakingEncoder`."""
    if cache is None or name == POCKET:
        return load(name, cache, progress)
    noted = TraitsFile(cache, name or DEFAULT)

    def wake() -> Encoder:
        try:
            return load(name or DEFAULT, None, progress).encoder
        except ModelUnavailable:
            noted.forget()  # So that the next try loads first, and may fall back.
            raise

    if traits := noted.read():
        with suppress(ModelUnavailable, OSError):
            stamp = checkpoints.locate(name or DEFAULT, progress).stamp
            if traits.fingerprint == f"{stamp}/{checkpoints.PREPROCESSING}":
                encoder = WakingEncoder(traits, wake)
                return Model(encoder, cache) if name else _with_helper(encoder, cache, progress)
        noted.forget()
    model = load(name, cache, progress)
    note_loaded(name, cache, model)
    return model
