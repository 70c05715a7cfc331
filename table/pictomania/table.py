"""Seats bots at a Pictomania match. They move on game time, so a slow model never decides a race."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bots.handwriting import Handwriting
from bots.pictomania import Onlooker, PictomaniaBot
from engine.contract import Action, IllegalAction, Next, Seat
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Draw, Erase, PictomaniaView, Start
from models.model import Model
from table.pictomania.pacing import LAST_CALL, PACES, STROKE_SHOWN, Timetable, timetable
from table.storage.profile import Profile
from table.supplies import Supplies
from table.table import Event, Table

HURRY = 6
"""How much faster the clock runs once the player has finished."""
LAST_LOOKS = 0.3
"""At its last chance, a bot waits only this share of its usual time between looks."""
PLANNING, TIMING, LOOKING = range(3)


class PictomaniaTable(Table[PictomaniaView]):
    onlooker: Onlooker | None = None
    _hands: dict[Seat, Handwriting] | None = None
    ink_on_its_way: Sequence[Action] = ()
    """What the player has drawn and erased while the bots caught up. If a bot ends the round, it is played first."""
    _seated_for: tuple[int, Model] | None = None
    """The round and model for which `_seat_bots` has set all that follows."""
    _players: dict[Seat, PictomaniaBot]
    _timetables: dict[Seat, Timetable]
    _shown_at: dict[tuple[Seat, int], int]
    """The game time from which bots see each of the bots' strokes."""
    _began: int

    @property
    def untimed(self) -> bool:
        return self.setup.options.pace == "untimed"

    @property
    def last_call(self) -> int:
        return int(LAST_CALL * PACES[self.setup.options.pace])

    @property
    def began(self) -> int:
        """The game time at which this round started."""
        return next(move.timed.at_ms for move in reversed(self.moves) if isinstance(move.timed.action, Start))

    @property
    def player_at_work(self) -> bool:
        return self.human in self.match.waiting_on

    def credit(self, model: Model) -> str:
        return model.for_drawings.title

    def expect(self, events: Sequence[Any], unfinished: Any, supplies: Supplies) -> None:
        """`unfinished` is a draw event for the stroke that is still under the pen."""
        ink = []
        for event in (*events, unfinished):
            is_ink = isinstance(event, dict) and event.get("do") in (Draw.verb, Erase.verb)
            if is_ink and event.get("stage") == self.match.stage:
                with suppress(IllegalAction):  # Applying it says why.
                    ink.append(self._action(event))
        self.ink_on_its_way = ink

    def catch_up(self, supplies: Supplies, milliseconds: int) -> None:
        model = supplies.drawing_model()
        if self.phase == "play" and self.human is not None and self._seated_for != (self.round, model):
            hand = supplies.handwriting()
            self._hands = {self.human: hand} if hand else None
        self.advance(model, milliseconds)

    def handle(self, event: Event) -> None:
        action = self._action(event)
        if not self._is_resent(action):
            self.play(action, stage=event["stage"])

    def _is_resent(self, action: Action) -> bool:
        """A screen sends an event again when the answer to it was lost."""
        view = self.match.view(action.seat)
        if isinstance(action, Draw):
            return any(drawn.stroke == action.stroke and drawn == action for drawn in view.boards[action.seat])
        return isinstance(action, Guess) and action in view.own_guesses

    def learn(self, number: int, profile: Profile) -> None:
        played, seat = self.match.view(0).history[number], self.human
        if seat is not None and played.boards[seat]:
            prompt = played.secrets[seat].prompt(played.topics)
            profile.note_drawing("game", prompt, played.finders(seat) / len(self.bots))
            profile.drawing_memory.remember(prompt, [drawn.points for drawn in played.boards[seat]])

    def _seat_bots(self, model: Model) -> None:
        """Plan the round, leaving out whatever a resumed round has already seen."""
        self.onlooker = Onlooker(model, self.match.view(0).topics, self._hands)
        make_player = self.setup.game_type.bot
        self._players = {
            seat: make_player(bot, self.onlooker, self.setup.recipes_for) for seat, bot in self.bots.items()
        }
        self._timetables, self._shown_at, self._began = {}, {}, self.began
        for seat, player in self._players.items():
            view = self.match.view(seat)
            strokes = player.plan(view, self._rng(seat, PLANNING))
            plan = timetable(player.bot, strokes, self.setup.options.pace, self._rng(seat, TIMING))
            for _ in range(min(len(view.boards[seat]), len(plan.strokes))):
                plan.strokes.popleft()
            plan.next_look = max(plan.next_look, self.clock - self._began + plan.between_looks // 2)
            self._timetables[seat] = plan
        self._seated_for = self.round, model

    def advance(self, model: Model, milliseconds: int) -> None:
        """Let time pass, and the bots do what falls due in it, in order of time and then of seat."""
        if self.phase != "play":
            return
        model = model.for_drawings
        if self._seated_for != (self.round, model):
            self._seat_bots(model)
        until = self.clock + milliseconds * (1 if self.player_at_work else HURRY)
        while self.phase == "play":
            due = [
                (self._began + plan.next_event, seat)
                for seat, plan in self._timetables.items()
                if seat in self.match.waiting_on
            ]
            if not due or min(due)[0] > until:
                self.clock = until
                return
            time, seat = min(due)
            self.clock = max(self.clock, time)
            self._step(seat, self._timetables[seat], model)

    def _step(self, seat: Seat, plan: Timetable, model: Model) -> None:
        if plan.strokes and plan.strokes[0][0] <= plan.next_look:
            _, number, points = plan.strokes.popleft()
            self._shown_at[seat, number] = self.clock + STROKE_SHOWN
            self.play(Draw(seat, number, points))
        else:
            self._look_up(seat, plan, model)

    def _look_up(self, seat: Seat, plan: Timetable, model: Model) -> None:
        """Let a bot guess or, with nothing left to draw or guess, finish its round."""
        now, player, view = self.clock - self._began, self._players[seat], self._seen_by(seat)
        rng, last_chance = self._rng(seat, LOOKING, now), self._is_last_chance(view, plan, now)
        decision = player.guess(view, rng, last_chance)
        all_guessed = len(view.own_guesses) == len(view.boards) - 1
        plan.spent = not decision and not plan.strokes and (last_chance or all_guessed)
        if plan.spent and self._may_finish(view, now):
            decision = player.finish(view)
        plan.next_look = now + int(plan.between_looks * rng.uniform(0.7, 1.3) * (LAST_LOOKS if last_chance else 1))
        if decision:
            if self.ink_on_its_way and self._would_end_round(decision.action):
                self._play_ink_on_its_way()
            self._carry_out(decision, model.title)

    def _would_end_round(self, action: Action) -> bool:
        return bool(self.match.game.apply(self.match.state, action).phase != "play")

    def _play_ink_on_its_way(self) -> None:
        for action in self.ink_on_its_way:
            with suppress(IllegalAction):  # It is on the board already, or the board is full.
                self.play(action)

    def _is_last_chance(self, view: PictomaniaView, plan: Timetable, now: int) -> bool:
        """Waiting is pointless once no more ink can come, or once the bot's own time is up."""
        player_done = self.human is not None and not self.player_at_work
        all_shown = view.boards == self.match.view(view.seat).boards
        all_drawn = not any(other.strokes for other in self._timetables.values())
        time_is_up = now >= plan.gives_up and not (self.untimed and self.player_at_work)
        return (player_done and all_shown and all_drawn) or time_is_up

    def _seen_by(self, seat: Seat) -> PictomaniaView:
        view = self.match.view(seat)
        shown = (
            tuple(drawn for drawn in board if self._shown_at.get((drawer, drawn.stroke), 0) <= self.clock)
            for drawer, board in enumerate(view.boards)
        )
        return replace(view, boards=tuple(shown))

    def _may_finish(self, view: PictomaniaView, now: int) -> bool:
        if self.untimed:
            return not self.player_at_work and all(self._timetables[seat].spent for seat in self.match.waiting_on)
        return len(view.bonus_left) > 1 or not self.player_at_work or now >= self.last_call

    def play_to_end(self, supplies: Supplies) -> None:
        self.play_out(supplies.drawing_model())

    def play_out(self, model: Model) -> None:
        """Play a match without a player to its end."""
        while not self.match.outcome:
            self.play(Start(0))
            while self.phase == "play":
                self.advance(model, LAST_CALL)
            self.play(Next(0))
