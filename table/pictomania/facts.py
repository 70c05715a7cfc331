"""Pictomania's rules as a player reads them, with their numbers taken from the engine."""

from engine.messages import Message
from engine.pictomania import ROUNDS, Pictomania
from engine.pictomania_scoring import BONUS, NUMBERS
from table.facts import Facts, Page, SheetTable


def _sheet_table(players: int) -> SheetTable:
    sides = [[seat] for seat in range(players)]
    return {"sides": sides, "cards": players - 1, "votes": 0, "bonusTokens": len(BONUS[players])}


FACTS = Facts(
    Page("pictomania", Pictomania.title, Message("pictomania-blurb")),
    usual_players=4,
    pitch=Message("pictomania-pitch", rounds=ROUNDS),
    steps=[Message("pictomania-step-draw"), Message("pictomania-step-guess"), Message("pictomania-step-bonus")],
    pictures=["draw", "guess", "bonus"],
    points=[
        (Message("pictomania-when-right"), Message("pictomania-points-right")),
        (Message("pictomania-when-left"), Message("pictomania-points-left")),
        (Message("pictomania-when-bonus"), Message("pictomania-points-bonus")),
        (Message("pictomania-when-sheep"), Message("pictomania-points-sheep")),
    ],
    notes=[
        Message("pictomania-note-allowed"),
        Message("pictomania-note-barred"),
        Message("pictomania-note-end", rounds=ROUNDS),
    ],
    has_coach=True,
    sheet={
        "form": "drawings",
        "tables": {players: _sheet_table(players) for players in Pictomania.seats},
        "numbers": list(NUMBERS),
        "mostLaps": 1,
    },
)
