"""Beat the machine: a clue and six cards. The class votes, and so does the model, with its eyes only."""

from collections.abc import Mapping, Sequence

from cards.decks import our_deck
from engine.messages import Message, Translated
from models.languages import credit, reader_of
from models.maths import softmax
from table.lesson.activity import Activity, place_of
from table.lesson.plan import CARDS_TO_VOTE_ON
from table.lesson.screen_records import Choice, Scene, Tally, Why
from table.lesson.store import Answer, State
from table.screen_records import shown_card
from table.supplies import Supplies

CLASS_FACE, _MACHINE_FACE = "1F3EB", "1F916"


def card_choices(keys: Sequence[str]) -> list[Choice]:
    return [{"label": str(slot), "card": shown_card(our_deck(), place_of(key))} for slot, key in enumerate(keys, 1)]


def model_odds(supplies: Supplies, clue: str, keys: Sequence[str]) -> tuple[list[float], str]:
    """Return the softmax of the plain cosines, as the Lab shows it, and who read the clue. No memory has a say."""
    model, deck = supplies.awake_model(), our_deck()
    reader = reader_of(model, [clue], supplies.language)
    pictures = reader.embed_stored([deck.cards[place_of(key)].digest for key in keys], deck.picture)
    odds = softmax(reader.encoder.scale * pictures @ reader.embed_texts([clue])[0])
    name = (
        Message("lesson-given-english", model=reader.title) if isinstance(clue, Translated) else credit(model, reader)
    )
    return [float(each) for each in odds], name


def why(clue: str, keys: Sequence[str], odds: Sequence[float], right: int) -> Why:
    """The model's first choice stands beside the right card or, if that is the same, beside its second choice."""
    first, second, *_ = sorted(range(len(keys)), key=lambda slot: -odds[slot])
    captions = {first: Message("lesson-why-chosen", slot=first + 1)}
    if first == right:
        captions[second] = Message("lesson-why-second", slot=second + 1)
    else:
        captions[right] = Message("lesson-why-right", slot=right + 1)
    digests = [our_deck().cards[place_of(key)].digest for key in keys]
    return {
        "phrase": str(clue),
        "clue": clue,
        "cards": [{"digest": digests[slot], "caption": text} for slot, text in captions.items()],
    }


def running_score(states: Mapping[int, State], step: int) -> list[Tally]:
    """Add up every vote of the lesson that has been revealed."""
    sides = [(Message("lesson-the-class"), CLASS_FACE), (Message("lesson-the-machine"), _MACHINE_FACE)]
    won = {number: state["won"] for number, state in states.items() if "won" in state}
    return [
        {
            "name": name,
            "face": face,
            "points": sum(each[side] for each in won.values()),
            "gained": won[step][side] if step in won else 0,
        }
        for side, (name, face) in enumerate(sides)
    ]


class MachineVote(Activity):
    first_phase = "vote"

    @property
    def question(self) -> str:
        return "vote" if self.phase == "vote" else ""

    @property
    def last_question(self) -> str:
        return "vote"

    @property
    def next_label(self) -> str | None:
        return Message("lesson-reveal") if self.question else None

    @property
    def _right(self) -> int:
        return int(self.state["cards"].index(self.step.card))

    def begin(self, supplies: Supplies) -> None:
        super().begin(supplies)
        lot, named = self.lot(), [self.step.card, *self.step.decoys]
        others = [card.key for card in our_deck().cards if card.key not in named]
        self.state["cards"] = lot.sample(named + lot.sample(others, CARDS_TO_VOTE_ON - len(named)), CARDS_TO_VOTE_ON)

    def advance(self, supplies: Supplies) -> None:
        """A side scores when it likes the right card better than any other."""
        votes, (odds, model) = self.votes(), model_odds(supplies, self.step.clue, self.state["cards"])
        won = [int(side[self._right] > max(side[: self._right] + side[self._right + 1 :])) for side in (votes, odds)]
        self.state.update(phase="reveal", votes=votes, odds=odds, won=won, model=model)

    def scene(self) -> Scene:
        state, clue, choices = self.state, self.step.clue, card_choices(self.state["cards"])
        if self.question:
            lead = self.step.say or Message("lesson-which-card")
            return {"lead": lead, "quote": clue, "asks": "choice", "choices": choices}
        for slot, choice in enumerate(choices):
            choice.update({"votes": state["votes"][slot], "odds": state["odds"][slot], "right": slot == self._right})
        winners = ("neither", "machine", "class", "both")[2 * state["won"][0] + state["won"][1]]
        return {
            "quote": clue,
            "choices": choices,
            "verdict": Message("lesson-vote-verdict", slot=self._right + 1, winners=winners),
            "model": state["model"],
            "why": why(clue, state["cards"], state["odds"], self._right),
        }

    def is_right(self, answer: Answer) -> bool | None:
        return None if self.question else bool(answer.details["choice"] == self._right)
