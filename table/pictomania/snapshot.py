"""The Pictomania half of a snapshot."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from bots import referee
from cards.topics import RISING
from engine.contract import Reason, totals
from engine.messages import Message, sentences
from engine.pictomania import ROUNDS
from engine.pictomania_scoring import NUMBERS, Guess
from engine.pictomania_state import Board, Draw, Erase, PictomaniaView, Points, Round
from models.maths import softmax
from models.model import Model
from table.pictomania.screen_records import (
    DrawEvent,
    EraseEvent,
    OpenedGuess,
    PictomaniaInPlay,
    PictomaniaReveal,
    PictomaniaWithBoards,
    PictomaniaWithInk,
)
from table.pictomania.table import PictomaniaTable
from table.pictomania.wording import Wording
from table.screen_records import Clock, Moment, ShownAward, shown_award
from table.sitting import Sitting

SURENESS = (
    (0.9, Message("chat-sure", whose="{}")),
    (0.6, Message("chat-fairly-sure", whose="{}")),
    (0, Message("chat-unsure", whose="{}")),
)
_COACHED_STROKES = 32
"""Up to here the coach looks after every stroke."""

Json = dict[str, Any]


def _lines(board: Board) -> list[Points]:
    return [drawn.points for drawn in board]


def _coach(table: PictomaniaTable, view: PictomaniaView) -> list[tuple[str, float]] | None:
    board = view.boards[view.seat]
    if not table.setup.coached or not table.onlooker or view.phase != "play" or not board:
        return None
    # The fuller the board, the more a look costs and the less a stroke changes, so the coach looks less often.
    step = 2 ** (len(board) // _COACHED_STROKES).bit_length()
    odds = softmax(table.onlooker.scores(view.seat, board[: len(board) - len(board) % step]).ravel())
    wording = Wording(table.setup, view.topics)
    return [
        (wording.prompt(table.onlooker.reader.prompts[place]), float(odds[place])) for place in np.argsort(-odds)[:3]
    ]


def _whose(drawer: int, names: list[str], you: int) -> str:
    return Message("drawing-yours") if drawer == you else Message("drawing-of", name=names[drawer])


def _chat(table: PictomaniaTable, view: PictomaniaView) -> dict[int, str]:
    """What bots say in mid-round: how sure they were, but never of what."""
    said, names = dict[int, str](), table.setup.names
    for move in table.moves[table.first_move :]:
        if not move.thought:
            continue
        action = move.timed.action
        if isinstance(action, Guess):
            sure = next((each.odds for each in move.thought.numbers if each.number == action.number), 0)
            words = next((words for least, words in SURENESS if sure >= least), SURENESS[-1][1])
            said[action.seat] = Message(words.id, whose=_whose(action.drawer, names, view.seat))
        else:
            said[action.seat] = Message("chat-bonus") if action.seat in view.takers else Message("chat-no-bonus")
    return said


def _unseen_ink(sitting: Sitting[PictomaniaTable], seen: int) -> tuple[dict[int, Draw | Erase], bool]:
    """Return this round's strokes and erasures after `seen` moves, by place in the log, and whether that is all."""
    table = sitting.table
    whole = not table.first_move < seen <= len(table.moves)
    first = table.first_move if whole else seen
    actions = enumerate((move.timed.action for move in table.moves[first:]), first)
    return {place: action for place, action in actions if isinstance(action, Draw | Erase)}, whole


def _without_boards(sitting: Sitting[PictomaniaTable], unseen: Iterable[Draw | Erase]) -> PictomaniaInPlay:
    table, view = sitting.table, sitting.view
    level, wording = table.setup.options.level, Wording(table.setup, view.topics)
    answer: PictomaniaInPlay = {
        "rounds": ROUNDS,
        "topics": tuple(tuple(map(wording.prompt, card)) for card in view.topics),
        "numbers": list(NUMBERS),
        "level": RISING[view.round] if level == "rising" else level,
        "secret": {"symbol": view.secret.symbol, "number": view.secret.number} if view.secret else None,
        "piles": view.piles,
        "guessed": {guess.drawer: guess.number for guess in view.own_guesses},
        "stars": view.stars,
        "bonusLeft": view.bonus_left,
        "takers": view.takers,
        "stopping": sorted(view.stopping),
        "botsWait": table.untimed,
        "chat": _chat(table, view),
        "coach": _coach(table, view),
    }
    if view.phase == "play" and any(action.seat == view.seat for action in unseen):
        answer["writing"] = referee.looks_like_writing(_lines(view.boards[view.seat]))
    return answer


def in_play(sitting: Sitting[PictomaniaTable], model: Model, seen: int) -> PictomaniaWithBoards:
    """Every stroke is listed. Its points are sent only if a screen which shows `seen` moves has not had them."""
    unseen, _ = _unseen_ink(sitting, seen)
    new = {(action.seat, action.stroke) for action in unseen.values() if isinstance(action, Draw)}
    boards: list[list[list[int | Points | None]]] = [
        [[drawn.stroke, drawn.points if (seat, drawn.stroke) in new else None] for drawn in board]
        for seat, board in enumerate(sitting.view.boards)
    ]
    return {**_without_boards(sitting, unseen.values()), "boards": boards}


def _ink_event(action: Draw | Erase, is_undo: bool) -> DrawEvent | EraseEvent:
    if isinstance(action, Draw):
        return {"do": "draw", "seat": action.seat, "stroke": action.stroke, "points": action.points}
    erasure: EraseEvent = {"do": "erase", "seat": action.seat, "strokes": action.strokes}
    return {**erasure, "undo": True} if is_undo else erasure


def in_play_with_ink(sitting: Sitting[PictomaniaTable], seen: int) -> PictomaniaWithInk:
    """Only the strokes and erasures after `seen` moves are sent. From all of a round's, a screen rebuilds its Undo."""
    unseen, whole = _unseen_ink(sitting, seen)
    undos = set(sitting.undos)
    events = [_ink_event(action, place in undos) for place, action in unseen.items()]
    return {**_without_boards(sitting, unseen.values()), "ink": {"whole": whole, "events": events}}


def clock(sitting: Sitting[PictomaniaTable]) -> Clock | None:
    table = sitting.table
    if table.phase != "play":
        return None
    last_call = None if table.untimed else table.last_call
    return {"now": table.clock - table.began, "lastCall": last_call, "paused": sitting.paused}


def _sheet(history: tuple[Round, ...]) -> list[tuple[int, ...]]:
    return [totals(played.score.awards, [0] * len(played.secrets)) for played in history]


def _awards(played: Round, names: list[str], you: int) -> list[ShownAward]:
    """The awards for right guesses stand in the order of those guesses, so each can name its drawing."""
    drawers = (guess.drawer for guess, stars in zip(played.guesses, played.score.stars, strict=True) if stars)
    awards = []
    for award in played.score.awards:
        why = award.reason.message
        if award.reason is Reason.GUESSED:
            why = Message("reason-guessed-whose", whose=_whose(next(drawers), names, you))
        awards.append(shown_award(award, why))
    return awards


def reveal(sitting: Sitting[PictomaniaTable], number: int) -> PictomaniaReveal:
    history = sitting.view.history
    played = history[number]
    wording = Wording(sitting.table.setup, played.topics)
    thoughts = {
        move.timed.action: (index, move.thought) for index, move in sitting.table.moves_of(number) if move.thought
    }
    piles: list[list[OpenedGuess]] = [[] for _ in played.secrets]
    for guess, stars in zip(played.guesses, played.score.stars, strict=True):
        index, thought = thoughts.get(guess, (None, None))
        remark = wording.remark(thought.remark) if thought else None
        seen = [each.prompt for each in thought.numbers if each.number == guess.number] if thought else []
        if remark and stars and seen and seen[0] != played.secrets[guess.drawer].prompt(played.topics):
            remark = sentences(remark, Message("remark-lucky-number"))
        piles[guess.drawer].append(
            {"seat": guess.seat, "number": guess.number, "stars": stars, "move": index, "remark": remark}
        )
    return {
        "round": number,
        "rounds": ROUNDS,
        "drawings": [
            {
                "symbol": secret.symbol,
                "number": secret.number,
                "prompt": wording.prompt(secret.prompt(played.topics)),
                "lines": _lines(board),
                "pile": pile,
            }
            for secret, board, pile in zip(played.secrets, played.boards, piles, strict=True)
        ],
        "sheep": played.score.black_sheep,
        "awards": _awards(played, sitting.table.setup.names, sitting.seat),
        "sheet": _sheet(history[: number + 1]),
    }


def moments(sitting: Sitting[PictomaniaTable]) -> list[Moment]:
    history = sitting.view.history
    names, you = sitting.table.setup.names, sitting.seat

    def worded(prompt: str, number: int) -> str:
        return Wording(sitting.table.setup, history[number].topics).prompt(prompt)

    def moment(title: str, number: int, drawer: int, text: str) -> Moment:
        played = history[number]
        prompt = worded(played.secrets[drawer].prompt(played.topics), number)
        return {"title": title, "round": number, "lines": _lines(played.boards[drawer]), "clue": prompt, "text": text}

    sheet, found = _sheet(history), []
    finders = [played.finders(you) for played in history]
    if most := max(finders):
        text = Message("moment-masterpiece-text", found=most, others=len(names) - 1)
        found.append(moment(Message("moment-masterpiece"), finders.index(most), you, text))
    points, number, seat = max(
        (row[seat], number, seat) for number, row in enumerate(sheet) for seat in range(len(names))
    )
    text = Message("moment-round-text", name=names[seat], points=points, round=number + 1)
    found.append(moment(Message("moment-round"), number, seat, text))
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
        text = Message("moment-mistake-text", name=names[seat], odds=odds, prompt=worded(prompt, number))
        found.append(moment(Message("moment-mistake"), number, drawer, text))
    return found
