"""A readable first round of each game. Saved matches depend on these deals never changing."""

from pathlib import Path

import pytest

from engine import codec
from engine.contract import Next
from engine.dixit import Classic, Party, Teams
from engine.dixit_state import Add, Tell, Vote
from engine.match import Match
from engine.pictomania import Pictomania
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Draw, Start, TakeBonus
from tests.engine.random_play import TOPICS, label

TRANSCRIPTS = Path(__file__).parent.parent / "data" / "transcripts"
SHOWN = ("phase", "hand", "clue", "table", "barred_slots", "secret", "piles", "bonus_left", "scores")


def first_choice(view):
    seat = view.seat
    match view.phase:
        case "tell":
            return Tell(seat, "far from home", view.hand[0] if view.hand else None)
        case "add":
            return Add(seat, view.hand[: view.cards_to_add])
        case "vote":
            slots = [slot for slot in range(1, len(view.table) + 1) if slot not in view.barred_slots]
            return Vote(seat, (slots[seat % 2],), 1 if seat == view.storyteller else None)
        case "read":
            return Start(seat)
        case "play" if not view.boards[seat]:
            return Draw(seat, 1, ((10, 10), (500, 500)))
        case "play":
            return TakeBonus(seat) if view.own_guesses else Guess(seat, (seat + 1) % len(view.boards), seat + 1)
    return Next(seat)


def transcript(game):
    match, lines = Match(game, 7), []
    while not match.stage.startswith("1:"):
        action = first_choice(match.view(min(match.waiting_on)))
        stage = match.stage
        match.play(action)
        lines.append(str(codec.action_to_json(action)))
        for seat in range(game.players) if match.stage != stage else ():
            view = vars(match.view(seat))
            lines.append(
                f"    seat {seat} sees " + ", ".join(f"{name} {view[name]}" for name in SHOWN if view.get(name))
            )
    return "\n".join(lines) + "\n"


GAMES = [Classic(3), Party(6), Teams(6), Pictomania(3, TOPICS)]


@pytest.mark.parametrize("game", GAMES, ids=label)
def test_the_first_round_goes_as_recorded(game):
    assert transcript(game) == (TRANSCRIPTS / f"{game.name}.txt").read_text("utf-8")
