"""The Pictomania half of a snapshot."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import numpy as np

from bots import referee
from cards.topics import RISING
from engine import codec
from engine.contract import Reason, totals
from engine.pictomania import ROUNDS
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Board, Draw, Erase, PictomaniaView, Round
from models.maths import softmax
from models.model import Model
from table.pictomania.table import PictomaniaTable
from table.sitting import Sitting

SURENESS = ((0.9, "I know {}!"), (0.6, "I think I see {}."), (0, "A wild guess at {}."))
_COACHED_STROKES = 32
"""Up to here the coach looks after every stroke."""

Json = dict[str, Any]


def _lines(board: Board) -> list[Any]:
    return [drawn.points for drawn in board]


def _coach(table: PictomaniaTable, view: PictomaniaView) -> list[tuple[str, float]] | None:
    board = view.boards[view.seat]
    if not table.setup.coached or not table.onlooker or view.phase != "play" or not board:
        return None
    # The fuller the board, the more a look costs and the less a stroke changes, so the coach looks less often.
    step = 2 ** (len(board) // _COACHED_STROKES).bit_length()
    odds = softmax(table.onlooker.scores(view.seat, board[: len(board) - len(board) % step]).ravel())
    return [(table.onlooker.reader.prompts[place], float(odds[place])) for place in np.argsort(-odds)[:3]]


def _whose(drawer: int, names: list[str], you: int) -> str:
    return "yours" if drawer == you else f"{names[drawer]}'s"


def _chat(table: PictomaniaTable, view: PictomaniaView) -> dict[int, str]:
    """What bots say in mid-round: how sure they were, but never of what."""
    said, names = {}, table.setup.names
    for move in table.moves[table.first_move :]:
        if not move.thought:
            continue
        action = move.timed.action
        if isinstance(action, Guess):
            sure = next((each.odds for each in move.thought.numbers if each.number == action.number), 0)
            whose = _whose(action.drawer, names, view.seat)
            said[action.seat] = next(words for least, words in SURENESS if sure >= least).format(whose)
        else:
            said[action.seat] = "Bonus for me!" if action.seat in view.takers else "No bonus: too risky."
    return said


def _unseen_ink(sitting: Sitting, seen: int) -> tuple[dict[int, Draw | Erase], bool]:
    """Return this round's strokes and erasures after `seen` moves, by place in the log, and whether that is all."""
    table = sitting.table
    whole = not table.first_move < seen <= len(table.moves)
    first = table.first_move if whole else seen
    actions = enumerate((move.timed.action for move in table.moves[first:]), first)
    return {place: action for place, action in actions if isinstance(action, Draw | Erase)}, whole


def _without_boards(sitting: Sitting, unseen: Iterable[Draw | Erase]) -> Json:
    table = sitting.table
    view: PictomaniaView = sitting.view
    assert isinstance(table, PictomaniaTable)
    level = table.setup.options.level
    answer: Json = {
        "rounds": ROUNDS,
        "topics": view.topics,
        "level": RISING[view.round] if level == "rising" else level,
        "secret": asdict(view.secret) if view.secret else None,
        "piles": view.piles,
        "guessed": {guess.drawer: guess.number for guess in view.own_guesses},
        "stars": view.stars,
        "bonusLeft": view.bonus_left,
        "takers": view.takers,
        "stopping": sorted(view.stopping),
        "chat": _chat(table, view),
        "coach": _coach(table, view),
    }
    if view.phase == "play" and any(action.seat == view.seat for action in unseen):
        answer["writing"] = referee.looks_like_writing(_lines(view.boards[view.seat]))
    return answer


def in_play(sitting: Sitting, model: Model, seen: int) -> Json:
    """Every stroke is listed. Its points are sent only if a screen which shows `seen` moves has not had them."""
    unseen, _ = _unseen_ink(sitting, seen)
    new = {(action.seat, action.stroke) for action in unseen.values() if isinstance(action, Draw)}
    boards = [
        [[drawn.stroke, drawn.points if (seat, drawn.stroke) in new else None] for drawn in board]
        for seat, board in enumerate(sitting.view.boards)
    ]
    return _without_boards(sitting, unseen.values()) | {"boards": boards}


def in_play_with_ink(sitting: Sitting, seen: int) -> Json:
    """Only the strokes and erasures after `seen` moves are sent. From all of a round's, a screen rebuilds its Undo."""
    unseen, whole = _unseen_ink(sitting, seen)
    undos = set(sitting.undos)
    events = [
        codec.action_to_json(action) | ({"undo": True} if place in undos else {}) for place, action in unseen.items()
    ]
    return _without_boards(sitting, unseen.values()) | {"ink": {"whole": whole, "events": events}}


def _sheet(history: tuple[Round, ...]) -> list[tuple[int, ...]]:
    return [totals(played.score.awards, [0] * len(played.secrets)) for played in history]


def _awards(played: Round, names: list[str], you: int) -> list[Json]:
    """The awards for right guesses stand in the order of those guesses, so each can name its drawing."""
    drawers = (guess.drawer for guess, stars in zip(played.guesses, played.score.stars, strict=True) if stars)
    awards = []
    for award in played.score.awards:
        why = award.reason.value
        if award.reason is Reason.GUESSED:
            why = f"guessed {_whose(next(drawers), names, you)}"
        awards.append({"side": award.side, "points": award.points, "why": why})
    return awards


def reveal(sitting: Sitting, number: int) -> Json:
    history: tuple[Round, ...] = sitting.view.history
    played = history[number]
    thoughts = {
        move.timed.action: (index, move.thought) for index, move in sitting.table.moves_of(number) if move.thought
    }
    piles: list[list[Json]] = [[] for _ in played.secrets]
    for guess, stars in zip(played.guesses, played.score.stars, strict=True):
        index, thought = thoughts.get(guess, (None, None))
        remark = thought.remark if thought else None
        seen = [each.prompt for each in thought.numbers if each.number == guess.number] if thought else []
        if stars and seen and seen[0] != played.secrets[guess.drawer].prompt(played.topics):
            remark = f"{remark} Wrong prompt, but the right number, so it counts."
        piles[guess.drawer].append(
            {"seat": guess.seat, "number": guess.number, "stars": stars, "move": index, "remark": remark}
        )
    return {
        "round": number,
        "rounds": ROUNDS,
        "drawings": [
            {**asdict(secret), "prompt": secret.prompt(played.topics), "lines": _lines(board), "pile": pile}
            for secret, board, pile in zip(played.secrets, played.boards, piles, strict=True)
        ],
        "sheep": played.score.black_sheep,
        "awards": _awards(played, sitting.table.setup.names, sitting.seat),
        "sheet": _sheet(history[: number + 1]),
    }


def moments(sitting: Sitting) -> list[Json]:
    history: tuple[Round, ...] = sitting.view.history
    names, you = sitting.table.setup.names, sitting.seat

    def moment(title: str, number: int, drawer: int, text: str) -> Json:
        played = history[number]
        prompt = played.secrets[drawer].prompt(played.topics)
        return {"title": title, "round": number, "lines": _lines(played.boards[drawer]), "clue": prompt, "text": text}

    sheet, found = _sheet(history), []
    finders = [played.finders(you) for played in history]
    if most := max(finders):
        found.append(moment("Your masterpiece", finders.index(most), you, f"{most} of {len(names) - 1} guessed it."))
    points, number, seat = max(
        (row[seat], number, seat) for number, row in enumerate(sheet) for seat in range(len(names))
    )
    found.append(moment("The biggest round", number, seat, f"{names[seat]} scored {points} in round {number + 1}."))
    blunders = [
        (each.odds, number, guess.seat, guess.drawer, each.prompt)
        for number, played in enumerate(history)
        for _, move in sitting.table.moves_of(number)
        if isinstance(guess := move.timed.action, Guess)
        and move.thought
        and guess.number != played.secrets[guess.drawer].number
        for each in move.thought.numbers
        if each.number == guess.number
    ]
    if blunders:
        odds, number, seat, drawer, prompt = max(blunders)
        found.append(
            moment("The surest mistake", number, drawer, f"{names[seat]} was {odds:.0%} sure of \u201c{prompt}\u201d.")
        )
    return found
