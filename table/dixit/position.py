"""One decision of a Dixit match as a puzzle: it is shown, answered, graded and played out."""

from dataclasses import dataclass

import numpy as np

from bots.characters import CAREFUL, STRONGEST
from bots.dixit import DixitBot
from bots.storytelling import Storyteller
from cards.decks import Deck
from engine.contract import Action, require
from engine.dixit_state import Add, DixitView, Tell, Turn, Vote
from engine.messages import Message
from table.dixit import verdicts
from table.dixit.grading import Grade, points_earned
from table.dixit.shown_advice import shown_suggestions
from table.dixit.table import DixitTable
from table.dixit.verdicts import Verdict
from table.puzzle_records import Answer, CardPuzzle, MarkedCard, Outcome
from table.screen_records import shown_card, shown_seats
from table.setup import Setup
from table.storage.moves import Move
from table.supplies import Supplies

_NEAR_POINTS, _NEAR_SHARE = 0.1, 0.25
"""A choice is near enough to the best if it loses no more than these points, or this share of the best's."""
_HOPELESS = 0.15
"""No decoy that is expected to earn less is called strong."""


def _is_near_best(grade: Grade) -> bool:
    return grade.loss <= max(_NEAR_POINTS, _NEAR_SHARE * grade.best)


def chosen_cards(view: DixitView, action: Action) -> tuple[int, ...]:
    if isinstance(action, Vote):
        return tuple(view.table[slot - 1] for slot in action.slots)
    if isinstance(action, Tell):
        return () if action.card is None else (action.card,)
    return action.cards if isinstance(action, Add) else ()


def _action(view: DixitView, answer: Answer) -> Action:
    if view.phase == "tell":
        return Tell(view.seat, answer.text, answer.cards[0] if answer.cards else None)
    if view.phase == "add":
        return Add(view.seat, answer.cards)
    named = [*answer.cards, *([] if answer.red is None else [answer.red])]
    require(all(card in view.table for card in named), Message("puzzle-card-not-on-table"))
    red = None if answer.red is None else view.table.index(answer.red) + 1
    return Vote(view.seat, tuple(view.table.index(card) + 1 for card in answer.cards), red)


@dataclass(frozen=True)
class Position:
    setup: Setup
    moves: tuple[Move, ...]
    """After these, the player is to tell, add or vote."""
    is_retry: bool = False
    """Whether the player has seen how this turn ended. A vote is then also a success if it was the likeliest."""

    @property
    def _seat(self) -> int:
        assert self.setup.human is not None
        return self.setup.human

    def shown(self, supplies: Supplies) -> CardPuzzle:
        table, deck = DixitTable(self.setup, self.moves), self.setup.dealt_from(supplies.deck(self.setup.options.deck))
        view, teller = table.match.view(self._seat), shown_seats(self.setup)[table.match.state.storyteller]
        puzzle: CardPuzzle = {
            "kind": "clue",
            "task": Message("puzzle-clue", voters=table.game.voters),
            "teller": teller,
            "clue": view.clue,
            "cards": [shown_card(deck, card) for card in view.hand],
            "fewest": 1,
            "most": 1,
            "placesMarker": False,
        }
        if view.phase == "add":
            task = Message("puzzle-decoy", cards=view.cards_to_add)
            puzzle.update({"kind": "decoy", "task": task, "fewest": view.cards_to_add, "most": view.cards_to_add})
        elif view.phase == "vote":
            cards = [shown_card(deck, card) for slot, card in enumerate(view.table, 1) if slot not in view.barred_slots]
            marks = not table.game.has_story_card and view.storyteller == view.seat
            task = Message("puzzle-find", name=teller["name"], votes=view.most_votes)
            if not table.game.has_story_card:
                task = Message("puzzle-crowd-and-marker") if marks else Message("puzzle-crowd")
            puzzle.update(
                {"kind": "find", "task": task, "cards": cards, "most": view.most_votes, "placesMarker": marks}
            )
        return puzzle

    def answer(self, supplies: Supplies, answer: Answer) -> Outcome:
        table = DixitTable(self.setup, self.moves)
        view = table.match.view(self._seat)
        action = _action(view, answer)
        table.play(action)
        supplies.awake_model()
        table.seat_with(supplies)
        grade, turn = table.grader.grade(view, action), self._played_out(table)
        outcome: Outcome = {
            "success": _is_near_best(grade),
            "headline": "",
            "details": [Message("puzzle-expected", expected=grade.expected, best=grade.best)],
            "clue": turn.clue,
            "cards": self._marked(table.grader.deck, turn, view, action, grade),
            "drawings": [],
            "suggestions": [],
        }
        if grade.advice:
            self._judge_clue(outcome, table, turn, grade)
        elif isinstance(action, Add):
            lured = points_earned(table.game, turn, action)
            outcome["headline"] = Message("puzzle-good-decoy") if outcome["success"] else Message("puzzle-weak-decoy")
            if grade.best < _HOPELESS:
                outcome["headline"] = Message("puzzle-no-good-decoy")
            outcome["details"].insert(0, Message("puzzle-lured", points=lured))
        elif isinstance(action, Vote):
            self._judge_vote(outcome, table, turn, action)
        return outcome

    def _played_out(self, table: DixitTable) -> Turn:
        """After a decoy, the strongest bot casts the player's vote, so that the turn can end."""
        table.advance()
        if table.phase == "vote":
            stand_in = DixitBot(STRONGEST, table.game, table.reader, Storyteller(table.reader, (), ()))
            table.play(stand_in.act(table.match.view(self._seat), np.random.default_rng(0)).action)
        return table.match.view(self._seat).history[-1]

    def _marked(self, deck: Deck, turn: Turn, view: DixitView, action: Action, grade: Grade) -> list[MarkedCard]:
        seats, chosen = shown_seats(self.setup), chosen_cards(view, action)
        better = chosen_cards(view, grade.better) if grade.better else ()
        hidden = [turn.table[slot - 1] for slot in view.barred_slots if not self.is_retry]
        cards: list[MarkedCard] = []
        for card in dict.fromkeys([*turn.table, *better]):
            slot = turn.table.index(card) + 1 if card in turn.table else 0
            marks = {
                Message("mark-story"): slot == turn.story_slot,
                Message("mark-red"): slot == turn.red,
                Message("mark-your-choice"): card in chosen and not isinstance(action, Tell),
                Message("mark-stronger-unplayed"): card in better and card not in chosen and isinstance(action, Add),
                Message("mark-likeliest"): card in better and card not in chosen and isinstance(action, Vote),
            }
            voters = [seats[vote.seat] for vote in turn.votes if slot in vote.slots and vote.seat != self._seat]
            if card not in hidden:
                shown_marks: list[str] = [mark for mark, applies in marks.items() if applies]
                is_story, number = slot == turn.story_slot, slot if isinstance(action, Tell) else None
                cards.append(
                    {
                        **shown_card(deck, card),
                        "slot": number,
                        "isStory": is_story,
                        "marks": shown_marks,
                        "voters": voters,
                    }
                )
        return cards

    @staticmethod
    def _judge_clue(outcome: Outcome, table: DixitTable, turn: Turn, grade: Grade) -> None:
        advice = grade.advice
        assert advice and turn.story_slot
        outcome["success"] = advice.for_bots is Verdict.GOOD and not advice.only_names
        outcome["headline"] = advice.verdict
        outcome["details"] = [Message("puzzle-this-time", result=verdicts.on_turn(turn, advice.for_bots))]
        if advice.for_bots is not Verdict.GUESSWORK:
            outcome["details"].insert(0, Message("puzzle-clue-odds", odds=advice.forecast.some))
        if not outcome["success"]:
            view = DixitTable(table.setup, table.moves[: table.first_move]).match.view(turn.storyteller)
            better = grade.suggestions or table.grader.suggest(view, advice.why.card, turn.clue)
            outcome["suggestions"] = shown_suggestions(table.grader.deck, better)

    def _judge_vote(self, outcome: Outcome, table: DixitTable, turn: Turn, vote: Vote) -> None:
        if turn.story_slot is None:
            outcome["headline"] = Message("puzzle-good-vote") if outcome["success"] else Message("puzzle-weak-vote")
            outcome["details"].insert(0, Message("puzzle-scored", points=points_earned(table.game, turn, vote)))
            return
        if turn.story_slot in vote.slots:
            outcome.update({"success": True, "headline": Message("puzzle-found")})
        elif outcome["success"]:
            outcome.update({"success": self.is_retry, "headline": Message("puzzle-fooled-like-the-model")})
        else:
            outcome["headline"] = Message("puzzle-not-found")
        (why,) = table.reader.explain(turn.clue, [turn.table[turn.story_slot - 1]], np.ones(1), CAREFUL)
        recalled = [Message("puzzle-recalled", clue=why.recalled[0])] if why.recalled else []
        outcome["details"] = [*(outcome["details"] if self.is_retry else []), *recalled]
