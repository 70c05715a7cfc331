"""The Dixit half of a snapshot."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from engine.contract import Award, Reason, totals
from engine.dixit import MAX_CLUE, Classic
from engine.dixit_scoring import CROWD_CAP, DECOY_CAP
from engine.dixit_state import DixitView, Turn
from models.model import Model
from models.notices import notice
from table.dixit import coach
from table.dixit.table import DixitTable
from table.sitting import Sitting
from ui.serving.assets import shown_card

Json = dict[str, Any]


def in_play(sitting: Sitting, model: Model, seen: int) -> Json:
    table, deck = sitting.table, sitting.deck
    view: DixitView = sitting.view
    assert isinstance(table, DixitTable)
    choices = {
        "add": view.hand,
        "vote": [card for slot, card in enumerate(view.table, 1) if slot not in view.barred_slots],
    }
    coached = table.setup.coached and view.phase in choices and view.seat in view.waiting_on
    turns = None if isinstance(table.game, Classic) else table.game.players * table.game.laps
    listener = table.clue_model(model).encoder
    return {
        "storyteller": view.storyteller,
        "clue": view.clue,
        "maxClue": MAX_CLUE,
        "notice": notice(listener, view.clue) if view.clue and view.storyteller == view.seat else None,
        "hand": [shown_card(deck, card) for card in view.hand],
        "table": [shown_card(deck, card) for card in view.table],
        "own": view.own_cards,
        "barred": view.barred_slots,
        "waiting": sorted(view.waiting_on),
        "toAdd": view.cards_to_add,
        "mostVotes": view.most_votes,
        "decoyCap": DECOY_CAP,
        "turns": turns,
        "lastTurn": table.game.is_last_turn(view.turn, view.scores),
        "partnerSays": table.partner_says(),
        "odds": coach.card_odds(table.reader, view.clue, choices[view.phase]) if coached else None,
    }


def _why(turn: Turn, award: Award, sides: int) -> str:
    """Give an award's reason, and name the cap where it has cut the points."""
    votes = _votes_by_slot(turn)
    if award.reason is Reason.DECOY_VOTE:
        decoys = [slot for slot, owner in enumerate(turn.owners, 1) if owner != turn.storyteller]
        lured = sum(votes[slot] for slot in decoys if turn.owners[slot - 1] % sides == award.side)
        if lured > DECOY_CAP:
            return f"{award.reason.value} ({lured} votes, but {DECOY_CAP} count at most)"
    if award.reason is Reason.CROWD:
        crowd = next(votes[vote.slots[0]] for vote in turn.votes if vote.seat == award.side)
        if crowd > CROWD_CAP:
            return f"{award.reason.value} (a crowd of {crowd}, but {CROWD_CAP} count at most)"
    return award.reason.value


def reveal(sitting: Sitting, number: int) -> Json:
    view: DixitView = sitting.view
    turn, deck = view.history[number], sitting.deck
    earlier = [award for played in view.history[:number] for award in played.awards]
    before = totals(earlier, [0] * len(view.scores))
    thoughts = [
        {
            "move": index,
            "seat": move.timed.action.seat,
            "did": type(move.timed.action).__name__.lower(),
            **move.thought.to_json(),
        }
        for index, move in sitting.table.moves_of(number)
        if move.thought
    ]
    return {
        "round": number,
        "storyteller": turn.storyteller,
        "clue": turn.clue,
        "table": [
            shown_card(deck, card) | {"owner": owner} for card, owner in zip(turn.table, turn.owners, strict=True)
        ],
        "votes": [asdict(vote) for vote in turn.votes],
        "awards": [
            {"side": award.side, "points": award.points, "why": _why(turn, award, len(before))} for award in turn.awards
        ],
        "before": before,
        "after": totals(turn.awards, before),
        "thoughts": thoughts,
    }


def _votes_by_slot(turn: Turn) -> Counter[int]:
    return Counter(slot for vote in turn.votes for slot in vote.slots)


def moments(sitting: Sitting) -> list[Json]:
    """Pick the strongest example of each kind of moment, preferring the player's own."""
    names, you = sitting.table.setup.names, sitting.seat
    best: dict[str, tuple[float, Json]] = {}

    def offer(title: str, strength: float, number: int, slot: int, text: str) -> None:
        turn = sitting.view.history[number]
        if strength > best.get(title, (0,))[0]:
            card = shown_card(sitting.deck, turn.table[slot - 1])
            best[title] = strength, {"title": title, "round": number, "card": card, "clue": turn.clue, "text": text}

    for number, turn in enumerate(sitting.view.history):
        votes, red = _votes_by_slot(turn), next((vote.red for vote in turn.votes if vote.red), None)
        for slot, owner in enumerate(turn.owners, 1):
            count, mine = votes[slot], 0.5 * (owner == you)
            drew = f"{count} vote{'s' * (count != 1)}"
            if slot == red:
                offer(
                    "The best trap",
                    count,
                    number,
                    slot,
                    f"{names[turn.storyteller]} caught {drew} with the red marker.",
                )
            elif red:
                offer(
                    "The biggest crowd", count + mine, number, slot, f"{names[owner]} laid the card that drew {drew}."
                )
            elif owner != turn.storyteller and count:
                offer("The best bluff", count + mine, number, slot, f"{names[owner]} drew {drew} with this decoy.")
                if owner == you:
                    offer("Your best decoy", count, number, slot, f"It drew {drew}.")
            elif owner == turn.storyteller and turn.told_well:
                text = f"{names[owner]} told it, and {count} of {len(turn.votes)} found the card."
                offer("The finest clue", 1 / count + 4 * mine, number, slot, text)
    shown = {moment["card"]["id"]: moment for _, moment in best.values()}
    return list(shown.values())
