"""The default models on a first start: Pocket CLIP plays at once, while the picture model arrives beside it."""

from contextlib import suppress
from pathlib import Path

from cards.decks import our_deck
from engine.messages import Message, message_of, sentences
from models import checkpoints, loading
from models.errors import ModelUnavailable
from models.hub import Progress
from models.model import Model
from table.brains import Brains
from table.tasks import NotReady, Task


def _in_plain_words(task: str) -> str:
    if isinstance(task, Message) and task.id == "model-downloading":
        return Message("model-arriving-size", megabytes=task.parameters["megabytes"])
    return task if isinstance(task, Message) and task.id == "model-hub-busy" else Message("model-preparing")


class FirstStart:
    def __init__(self, stand_in: Brains, cache: Path, echo: Progress) -> None:
        self.stand_in, self._cache, self._echo = stand_in, cache, echo
        self._default = Task(Message("model-arriving"), self._arrive, lambda task, share: None)

    def _load(self, progress: Progress) -> Model:
        """The downloads go one after the other, and loading waits until the first hand of cards can be dealt."""
        try:
            helper = self.stand_in.model(None)
        except ModelUnavailable:
            return loading.load(None, self._cache, progress)
        helper.note = Message("model-still-arriving")
        checkpoints.locate(loading.DEFAULT, progress)
        with suppress(Exception):  # Whoever needs the deck is told.
            self.stand_in.knowledge(our_deck(), None)
        progress(Message("model-preparing"), 0)
        return loading.load_default_beside(helper, self._cache, progress)

    def _arrive(self, report: Progress) -> Brains:
        def progress(task: str, share: float) -> None:
            self._echo(task, share)
            report(_in_plain_words(task), share)

        try:
            model = self._load(progress)
            brains = Brains(None, self._cache, progress, lambda *_: model)
            brains.knowledge(our_deck(), None)
        except Exception as error:  # Whatever stopped the picture model, Pocket CLIP goes on and says why.
            self._note(sentences(Message("model-pocket-stands-in"), message_of(error)))
            raise
        self._note("")
        loading.note_loaded(None, self._cache, model)
        return brains

    def _note(self, note: str) -> None:
        if self.stand_in.is_loaded:
            self.stand_in.model().note = note

    @property
    def brains(self) -> Brains:
        """The best that can play now. Where Pocket CLIP cannot be had, this waits for the other as its methods do."""
        if self.stand_in.failed or (self._default.done and not self._default.failed):
            return self._default.result()
        return self.stand_in

    @property
    def can_play(self) -> bool:
        return self.stand_in.is_loaded or (self._default.done and not self._default.failed)

    @property
    def failed(self) -> bool:
        return self._default.failed

    @property
    def waiting_for(self) -> NotReady | None:
        try:
            self._default.result()
        except NotReady as waiting:
            return waiting
        except Exception:  # Pocket CLIP's note tells of it.
            return None
        return None

    def wait(self) -> None:
        with suppress(Exception):  # As above.
            self._default.result(None)
