"""The review of a finished Pictomania match: how the bots read each drawing, and what better timing would earn."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mode

import numpy as np
from typing_extensions import TypedDict

from bots.pictomania import Onlooker
from bots.sketch_reading import look
from engine.contract import Seat, require, totals
from engine.messages import Message
from engine.pictomania_scoring import Guess, score_round
from engine.pictomania_state import Points, Round
from models.maths import softmax
from table.pictomania.examples import working_drawing
from table.pictomania.table import PictomaniaTable
from table.pictomania.wording import Wording
from table.reviews import Review, plain_review
from table.setup import Setup
from table.sitting import Sitting
from table.supplies import PlayerSupplies, Supplies

_MOST_LOOKS = 12
_KNOWN = 0.5
"""The odds from which bots are said to know a drawing."""


class ReviewedRound(TypedDict):
    prompt: str
    lines: list[Points]
    finders: int
    points: int
    advice: list[str]


class PictomaniaReview(Review):
    rounds: list[ReviewedRound]


class Belief(TypedDict):
    """What the bots made of the first `strokes` strokes. `odds` are those of the right prompt."""

    strokes: int
    odds: float
    guess: str
    guessOdds: float


class BotsGuess(TypedDict):
    seat: int
    right: bool
    remark: str


class ReviewedDrawing(TypedDict):
    model: str
    beliefs: list[Belief]
    knewAt: int | None
    summary: list[str]
    guesses: list[BotsGuess]
    example: Sequence[Points] | None


def _lines(played: Round, seat: Seat) -> list[Points]:
    return [drawn.points for drawn in played.boards[seat]]


def _timing_advice(played: Round, you: Seat, tokens: str) -> list[str]:
    """The engine scores the round again, with the player's guesses or bonus moved and all else as it was."""

    def gain(guesses: Sequence[Guess], takers: Sequence[Seat]) -> int:
        awards = score_round([secret.number for secret in played.secrets], guesses, takers, tokens).awards
        nothing = [0] * len(played.secrets)
        return totals(awards, nothing)[you] - totals(played.awards, nothing)[you]

    sooner = gain(sorted(played.guesses, key=lambda guess: guess.seat != you), played.takers)
    own = [stars for guess, stars in zip(played.guesses, played.score.stars, strict=True) if guess.seat == you]
    advice = [Message("review-guesses", right=sum(map(bool, own)), others=len(played.secrets) - 1)]
    if any(own):
        advice.append(Message("review-sooner", points=sooner))
    others = [seat for seat in played.takers if seat != you]
    first, without = gain(played.guesses, [you, *others]), gain(played.guesses, others)
    if played.score.black_sheep == you:
        advice.append(Message("review-bonus-sheep", points=without))
    elif not played.finders(you):
        advice.append(Message("review-bonus-void"))
    elif you in played.takers:
        advice.append(Message("review-bonus-sooner", points=first))
    else:
        advice.append(Message("review-bonus-missed", points=first))
    return [*advice]


def _misread(played: Round, you: Seat, setup: Setup) -> list[str]:
    wrong = ((guess, played.secrets[guess.drawer]) for guess in played.guesses if guess.seat == you)
    return [
        Message(
            "review-misread",
            name=setup.names[guess.drawer],
            prompt=Wording(setup, played.topics).prompt(secret.prompt(played.topics)),
            number=secret.number,
            laid=guess.number,
        )
        for guess, secret in wrong
        if guess.number != secret.number
    ]


def overview(sitting: Sitting[PictomaniaTable], supplies: Supplies) -> PictomaniaReview:
    you, tokens = sitting.seat, sitting.table.setup.rules["tokens"]
    rounds: list[ReviewedRound] = [
        {
            "prompt": Wording(sitting.table.setup, played.topics).prompt(played.secrets[you].prompt(played.topics)),
            "lines": _lines(played, you),
            "finders": played.finders(you),
            "points": totals(played.awards, [0] * len(played.secrets))[you],
            "advice": _timing_advice(played, you, tokens) + _misread(played, you, sitting.table.setup),
        }
        for played in sitting.view.history
    ]
    return {**plain_review(sitting), "rounds": rounds}


def _beliefs(onlooker: Onlooker, seat: Seat, lines: list[Points], prompt: str) -> list[Belief]:
    counts = np.unique(np.linspace(1, len(lines), min(len(lines), _MOST_LOOKS)).round().astype(int)).tolist()
    prompts, beliefs = onlooker.reader.prompts, list[Belief]()
    for count, sight in zip(counts, look(onlooker.model, [lines[:count] for count in counts]), strict=True):
        odds = softmax(onlooker.read(seat, sight))
        right, best = float(odds[prompts.index(prompt)]), int(odds.argmax())
        beliefs.append({"strokes": count, "odds": right, "guess": prompts[best], "guessOdds": float(odds[best])})
    return beliefs


def _knew_at(beliefs: Sequence[Belief]) -> int | None:
    """Return the stroke from which the bots knew the drawing, and never doubted it again."""
    stroke = None
    for belief in reversed(beliefs):
        if belief["odds"] < _KNOWN:
            break
        stroke = belief["strokes"]
    return stroke


def _summary(beliefs: Sequence[Belief], prompt: str, misread: Sequence[str]) -> list[str]:
    """`misread` holds the prompt behind each wrong guess that a bot really made."""
    if not beliefs:
        return [Message("review-drew-nothing")]
    knew, wrong = _knew_at(beliefs), [belief for belief in beliefs if belief["guess"] != prompt]
    if knew:
        summary: list[str] = [Message("review-knew-at", stroke=knew, strokes=beliefs[-1]["strokes"])]
    else:
        summary = [Message("review-never-knew", odds=beliefs[-1]["odds"])]
    if misread:
        summary.append(Message("review-took-for", prompt=mode(misread)))
    elif wrong and wrong[-1] is beliefs[-1]:
        summary.append(Message("review-looked-like", prompt=wrong[-1]["guess"]))
    elif wrong:
        summary.append(Message("review-first-took-for", prompt=wrong[-1]["guess"]))
    return summary


def drawing(sitting: Sitting[PictomaniaTable], supplies: Supplies, number: int) -> ReviewedDrawing:
    require(0 <= number < len(sitting.view.history), Message("round-not-played"))
    table, you, played, hand = sitting.table, sitting.seat, sitting.view.history[number], supplies.handwriting()
    onlooker = Onlooker(supplies.drawing_model(), played.topics, {you: hand} if hand else None)
    secret, lines = played.secrets[you], _lines(played, you)
    prompt, wording = secret.prompt(played.topics), Wording(table.setup, played.topics)
    beliefs = _beliefs(onlooker, you, lines, prompt) if lines else []
    made = [
        (guess, move.thought)
        for _, move in table.moves_of(number)
        if isinstance(guess := move.timed.action, Guess) and guess.drawer == you and move.thought
    ]
    guesses: list[BotsGuess] = [
        {"seat": guess.seat, "right": guess.number == secret.number, "remark": wording.remark(thought.remark)}
        for guess, thought in made
    ]
    misread = [
        each.prompt
        for guess, thought in made
        for each in thought.numbers
        if each.number == guess.number != secret.number
    ]
    missed = not _knew_at(beliefs) or 2 * played.finders(you) < len(table.bots)
    return {
        "model": onlooker.model.title,
        "beliefs": [belief | {"guess": wording.prompt(belief["guess"])} for belief in beliefs],
        "knewAt": _knew_at(beliefs),
        "summary": [wording.remark(sentence) for sentence in _summary(beliefs, prompt, misread)],
        "guesses": guesses,
        "example": working_drawing(onlooker.reader, prompt, table.setup.recipes_for(prompt)) if missed else None,
    }


def memory_then(sitting: Sitting[PictomaniaTable], supplies: PlayerSupplies) -> PlayerSupplies:
    """The bots would know any drawing that they have since remembered."""
    return replace(supplies, drawn_before=sitting.player.saves.began(sitting.id))
