"""The Dixit half of a snapshot."""

from typing import Any, cast

from engine.contract import Award, Reason, totals
from engine.dixit import MAX_CLUE, Teams
from engine.dixit_scoring import CROWD_CAP, DECOY_CAP, SINGLE_VOTE_POINTS, STORY_POINTS
from engine.dixit_state import Turn
from engine.messages import Message
from models.model import Model
from models.notices import notice
from table.dixit import coach, verdicts
from table.dixit.screen_records import DixitInPlay, DixitReveal, ShownThought
from table.dixit.shown_advice import shown_advice
from table.dixit.table import DixitTable
from table.screen_records import Advice, Moment, shown_award, shown_card
from table.sitting import Sitting

Json = dict[str, Any]


def in_play(sitting: Sitting[DixitTable], model: Model, seen: int) -> DixitInPlay:
    table, deck, view, game = sitting.table, sitting.deck, sitting.view, sitting.table.game
    choices = {
        "add": view.hand,
        "vote": [card for slot, card in enumerate(view.table, 1) if slot not in view.barred_slots],
    }
    coached = table.setup.coached and view.phase in choices and view.seat in view.waiting_on
    listener = table.clue_model(model).encoder
    return {
        "storyteller": view.storyteller,
        "clue": view.clue,
        "maxClue": MAX_CLUE,
        "notice": notice(listener, view.clue) if view.clue and view.storyteller == view.seat else None,
        "hand": [shown_card(deck, card) for card in view.hand],
        "handSize": game.hand_size,
        "table": [shown_card(deck, card) for card in view.table],
        "own": view.own_cards,
        "barred": view.barred_slots,
        "waiting": sorted(view.waiting_on),
        "toAdd": view.cards_to_add,
        "mostVotes": view.most_votes,
        "hasStoryCard": game.has_story_card,
        "placesMarker": not game.has_story_card and view.storyteller == view.seat,
        "partner": game.partner(view.seat) if isinstance(game, Teams) else None,
        "partnerSays": table.partner_says(),
        "storyPoints": STORY_POINTS,
        "singleVotePoints": SINGLE_VOTE_POINTS,
        "decoyCap": DECOY_CAP,
        "turns": game.rounds,
        "lastTurn": game.is_last_turn(view.turn, view.scores),
        "odds": coach.card_odds(table.reader, view.clue, choices[view.phase]) if coached else None,
    }


def advice(sitting: Sitting[DixitTable], card: int, clue: str) -> Advice:
    table, view = sitting.table, sitting.view
    if table.phase != "tell" or card not in view.hand:
        return {}
    tried = table.grader.advise(view, card, clue)
    return shown_advice(table.grader, view.hand, tried, clue, table.grader.suggest(view, card, clue))


def _why(turn: Turn, award: Award, sides: int) -> str:
    """Give an award's reason, and name the cap where it has cut the points."""
    votes = turn.votes_by_slot
    if award.reason is Reason.DECOY_VOTE:
        decoys = [slot for slot, owner in enumerate(turn.owners, 1) if owner != turn.storyteller]
        lured = sum(votes[slot] for slot in decoys if turn.owners[slot - 1] % sides == award.side)
        if lured > DECOY_CAP:
            return Message("reason-decoy-capped", reason=award.reason.message, votes=lured, cap=DECOY_CAP)
    if award.reason is Reason.CROWD:
        crowd = next(votes[vote.slots[0]] for vote in turn.votes if vote.seat == award.side)
        if crowd > CROWD_CAP:
            return Message("reason-crowd-capped", reason=award.reason.message, crowd=crowd, cap=CROWD_CAP)
    return award.reason.message


def _thoughts(table: DixitTable, number: int) -> list[ShownThought]:
    thoughts = []
    for index, move in table.moves_of(number):
        if move.thought and move.timed.action.seat in table.bots:
            whose = {"move": index, "seat": move.timed.action.seat, "did": move.timed.action.verb}
            thoughts.append(cast(ShownThought, whose | move.thought.to_json()))
    return thoughts


def reveal(sitting: Sitting[DixitTable], number: int) -> DixitReveal:
    view = sitting.view
    turn, deck = view.history[number], sitting.deck
    earlier = [award for played in view.history[:number] for award in played.awards]
    before = totals(earlier, [0] * len(view.scores))
    return {
        "round": number,
        "storyteller": turn.storyteller,
        "clue": turn.clue,
        "story": turn.story_slot,
        "verdict": verdicts.on_turn(turn, sitting.table.verdict_on_clue(number)),
        "table": [
            {**shown_card(deck, card), "owner": owner} for card, owner in zip(turn.table, turn.owners, strict=True)
        ],
        "votes": [{"seat": vote.seat, "slots": vote.slots, "red": vote.red} for vote in turn.votes],
        "awards": [shown_award(award, _why(turn, award, len(before))) for award in turn.awards],
        "before": before,
        "after": totals(turn.awards, before),
        "thoughts": _thoughts(sitting.table, number),
    }


def moments(sitting: Sitting[DixitTable]) -> list[Moment]:
    """Pick the strongest example of each kind of moment, preferring the player's own."""
    names, you = sitting.table.setup.names, sitting.seat
    best: dict[str, tuple[float, Moment]] = {}

    def offer(title: str, strength: float, number: int, slot: int, text: str) -> None:
        turn = sitting.view.history[number]
        if strength > best.get(title, (0,))[0]:
            card = shown_card(sitting.deck, turn.table[slot - 1])
            best[title] = strength, {"title": title, "round": number, "card": card, "clue": turn.clue, "text": text}

    for number, turn in enumerate(sitting.view.history):
        for slot, owner in enumerate(turn.owners, 1):
            count, mine = turn.votes_by_slot[slot], 0.5 * (owner == you)
            drew = Message("moment-votes", votes=count)
            if slot == turn.red:
                text = Message("moment-trap-text", name=names[turn.storyteller], votes=drew)
                offer(Message("moment-trap"), count, number, slot, text)
            elif turn.red:
                text = Message("moment-crowd-text", name=names[owner], votes=drew)
                offer(Message("moment-crowd"), count + mine, number, slot, text)
            elif owner != turn.storyteller and count:
                text = Message("moment-bluff-text", name=names[owner], votes=drew)
                offer(Message("moment-bluff"), count + mine, number, slot, text)
                if owner == you:
                    offer(Message("moment-decoy"), count, number, slot, Message("moment-decoy-text", votes=drew))
            elif owner == turn.storyteller and turn.told_well:
                text = Message("moment-clue-text", name=names[owner], found=count, voters=len(turn.votes))
                offer(Message("moment-clue"), 1 / count + 4 * mine, number, slot, text)
    shown = {moment["card"]["id"]: moment for _, moment in best.values()}
    return list(shown.values())
