"""The class takes a seat: a real game of Classic against three bots, in which the class votes on each of its moves."""

from collections.abc import Sequence
from functools import cached_property

from cards.decks import our_deck
from engine.contract import Action, Next, require
from engine.dixit_state import Add, DixitView, Tell, Vote
from engine.messages import Message, sentences
from table.dixit.set_up import set_up_dixit
from table.dixit.table import DixitTable
from table.lesson.activity import Activity, place_of
from table.lesson.machine_vote import CLASS_FACE, card_choices, model_odds, why
from table.lesson.screen_records import Choice, Scene, Tally
from table.screen_records import shown_card, shown_seats
from table.setup import HUMAN, Options, Setup
from table.storage.moves import Move
from table.supplies import Supplies

_OPTIONS = Options(players=4, eyes_only=True)
_LONGEST_CLUE = 80
_CLUES_ON_THE_BALLOT = 8


class ClassSeat(Activity):
    """A phase is a turn and a move, as in `1:pick`. To tell, the class picks a card, proposes clues and chooses one."""

    @cached_property
    def _table(self) -> DixitTable:
        return DixitTable(Setup.from_json(self.state["setup"]), [Move.from_json(each) for each in self.state["moves"]])

    @property
    def _view(self) -> DixitView:
        return self._table.match.view(HUMAN)

    @property
    def _move(self) -> str:
        return self.phase.partition(":")[2]

    @property
    def question(self) -> str:
        return "" if self._move == "reveal" else self.phase

    @property
    def moderated_question(self) -> str:
        return self.phase.replace("choose", "propose")

    @property
    def next_label(self) -> str | None:
        if self._move == "propose":
            is_alone = len(self._clues_let_through()) == 1
            return Message("lesson-give-only-clue") if is_alone else Message("lesson-vote-on-clues")
        if self._move != "reveal":
            return Message("lesson-play-choice")
        view = self._view
        is_last = view.turn + 1 >= self.step.turns or self._table.game.is_last_turn(view.turn, view.scores)
        return None if is_last else Message("lesson-next-turn")

    def _keys(self, cards: Sequence[int]) -> list[str]:
        return [self._table.setup.cards[card] for card in cards]

    def _go_to(self, move: str) -> None:
        self.state["phase"] = f"{self._table.round}:{move}"

    def _play(self, action: Action | None, supplies: Supplies) -> None:
        """Make the class's move, and let the bots make theirs."""
        table = self._table
        supplies.awake_model()
        if action:
            table.play(action)
        table.catch_up(supplies, 0)
        if table.phase == "reveal":
            self.state["odds"], self.state["model"] = model_odds(
                supplies, self._view.clue, self._keys(self._view.table)
            )
        self.state["moves"] = [Move(move.timed).to_json() for move in table.moves]
        self._go_to("pick" if table.phase == "tell" else table.phase)

    def begin(self, supplies: Supplies) -> None:
        self.state.update(setup=set_up_dixit(_OPTIONS, our_deck(), self.state["seed"]).to_json(), moves=[])
        self._play(None, supplies)

    def _elected(self) -> int:
        """A tie is settled by lot."""
        votes = self.votes()
        winner = self.lot().choice([place for place, count in enumerate(votes) if count == max(votes)])
        self.state["ballot"] = {"for": votes[winner], "of": sum(votes), "tied": votes.count(max(votes)) > 1}
        return winner

    def _clues_let_through(self) -> dict[str, str]:
        """Return each clue once, by its lower case."""
        proposed = (each for each in self.answers if each.question == self.moderated_question)
        return {each.text.casefold(): each.text for each in proposed if each.shown}

    def _put_clues_to_the_vote(self, supplies: Supplies) -> None:
        clues = list(self._clues_let_through().values())
        require(clues, Message("lesson-no-clues"))
        self.state["clues"] = self.lot().sample(clues, min(len(clues), _CLUES_ON_THE_BALLOT))
        if len(clues) == 1:
            self._play(Tell(HUMAN, clues[0], self.state["card"]), supplies)
        else:
            self._go_to("choose")

    def advance(self, supplies: Supplies) -> None:
        hand = self._view.hand
        self.state["ballot"] = None
        match self._move:
            case "add":
                self._play(Add(HUMAN, (hand[self._elected()],)), supplies)
            case "vote":
                self._play(Vote(HUMAN, (self._elected() + 1,)), supplies)
            case "pick":
                self.state["card"] = hand[self._elected()]
                self._go_to("propose")
            case "propose":
                self._put_clues_to_the_vote(supplies)
            case "choose":
                self._play(Tell(HUMAN, self.state["clues"][self._elected()], self.state["card"]), supplies)
            case _:
                self._play(Next(HUMAN), supplies)

    def _choices(self) -> list[Choice]:
        view = self._view
        if self._move == "choose":
            withdrawn: Choice = {"label": Message("lesson-withdrawn"), "barred": True}
            allowed = self._clues_let_through()
            return [{"label": clue} if clue.casefold() in allowed else withdrawn for clue in self.state["clues"]]
        choices = card_choices(self._keys(view.table or view.hand))
        for slot in view.barred_slots if self._move == "vote" else ():
            choices[slot - 1].update({"barred": True, "note": Message("lesson-our-card")})
        return choices

    def _seats(self) -> list[tuple[str, str]]:
        seats = [(seat["name"], seat["face"]) for seat in shown_seats(self._table.setup)]
        seats[HUMAN] = Message("lesson-the-class"), CLASS_FACE
        return seats

    def _scores(self) -> list[Tally]:
        view = self._view
        awards = view.history[-1].awards if self._move == "reveal" else ()
        return [
            {
                "name": name,
                "face": face,
                "points": view.scores[seat],
                "gained": sum(award.points for award in awards if award.side == seat),
            }
            for seat, (name, face) in enumerate(self._seats())
        ]

    def _ballot(self) -> list[str]:
        """Say how the class's last vote went."""
        ballot = self.state.get("ballot")
        if not ballot:
            return []
        said = Message("lesson-ballot", votes=ballot["for"], voters=ballot["of"])
        return [said, Message("lesson-by-lot")] if ballot["tied"] else [said]

    def _reveal(self) -> Scene:
        turn, seats, choices, odds = self._view.history[-1], self._seats(), self._choices(), self.state["odds"]
        right = turn.owners.index(turn.storyteller)
        for slot, choice in enumerate(choices):
            voters = [seats[vote.seat] for vote in turn.votes if slot + 1 in vote.slots]
            note = seats[turn.owners[slot]][0]
            choice.update({"note": note, "voters": voters, "odds": odds[slot], "right": slot == right})
        found = turn.votes_by_slot[right + 1]
        gains = [
            Message("lesson-class-gains", points=award.points, reason=award.reason.message)
            for award in turn.awards
            if award.side == HUMAN and award.points
        ]
        finders = Message("lesson-finders", found=found, voters=len(turn.votes), slot=right + 1)
        return {
            "quote": turn.clue,
            "choices": choices,
            "verdict": sentences(finders, *(gains or [Message("lesson-class-gains-nothing")])),
            "scores": self._scores(),
            "model": self.state["model"],
            "why": why(turn.clue, self._keys(turn.table), odds, right),
        }

    def scene(self) -> Scene:
        move, view = self._move, self._view
        if move == "reveal":
            return self._reveal()
        teller = self._seats()[view.storyteller][0]
        lead = sentences(*self._ballot(), Message("lesson-seat-move", move=move, teller=teller))
        scene: Scene = {"lead": lead, "quote": view.clue, "scores": self._scores()}
        if move in ("propose", "choose"):
            scene["card"] = shown_card(our_deck(), place_of(self._keys([self.state["card"]])[0]))
        if move == "propose":
            return scene | {"asks": "text", "longest": _LONGEST_CLUE, "hasWall": True}
        return scene | {"asks": "choice", "choices": self._choices()}
