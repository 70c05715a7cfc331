"""What a player chooses before a match, and the settings that are saved with it."""

import hashlib
import secrets
from dataclasses import asdict, dataclass, field, fields, replace
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any

from bots.characters import ROSTER, SKILLS, Bot, cast
from cards.decks import OURS, Deck
from cards.topics import recipes_for
from engine import codec
from engine.contract import Game, Seat, require, seats_in_words
from engine.messages import Message
from table import registry
from table.facts import Option, Value
from table.released import moved_from

if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)

MAX_RECIPE = 2000
HUMAN = 1
"""The player's seat. A bot tells first, which shows a newcomer how it goes."""
SKILL = Option(
    "skill",
    Message("option-skill"),
    "regular",
    {"novice": Message("skill-novice"), "regular": Message("skill-regular"), "expert": Message("skill-expert")},
)


@dataclass(frozen=True)
class Options:
    game: str = "dixit"
    players: int = 5
    skill: str = "regular"
    laps: int = 1
    deck: str = OURS
    eyes_only: bool = False
    level: str = "green"
    tokens: str = "standard"
    pace: str = "normal"
    topics: str = ""
    """The id of a set of the player's own topic cards."""
    deal: str = ""
    """Everyone who gives the same word here gets the same deal."""
    own: tuple[tuple[str, Value], ...] = ()
    """The names and values of the game's options that are none of the above."""

    def __post_init__(self) -> None:
        declared = [option.name for option in _own_options(self.game)]
        for name, _ in self.own:
            require(name in declared, Message("option-unknown", option=name))
        for option in self._options_to_check():
            value = self.value(option.name)
            is_offered = value in option.choices and type(value) is type(option.default)
            choices = ", ".join(map(str, option.choices))
            require(
                is_offered or not option.is_closed, Message("option-not-among", option=option.name, choices=choices)
            )
        require(0 < self.players < 100 and len(self.deal) <= 100, Message("settings-out-of-range"))

    def _options_to_check(self) -> list[Option]:
        """Those are the game's own, and any other game's that has been set although it means nothing here."""
        options = {option.name: option for option in (SKILL, *registry.game_type(self.game).options)}
        for game in registry.game_types().values():
            for option in game.options:
                if option.name in _FIELDS and getattr(self, option.name) != getattr(Options, option.name):
                    options.setdefault(option.name, option)
        return list(options.values())

    def value(self, name: str) -> Value:
        """Return what was chosen for any option, or else its default."""
        return getattr(self, name) if name in _FIELDS else self.to_json()[name]

    def to_json(self) -> dict[str, Value]:
        """In saves, calls and addresses, a game's own options stand beside the others."""
        defaults = {option.name: option.default for option in _own_options(self.game)}
        return {name: getattr(self, name) for name in _FIELDS} | defaults | dict(self.own)

    @classmethod
    def from_json(cls, value: Any) -> "Options":
        return codec.read(cls, _with_own_gathered(value), Message("what-settings"))

    def seed(self) -> int:
        word = self.deal.strip().casefold()
        return int.from_bytes(hashlib.sha256(word.encode()).digest()[:6]) if word else secrets.randbits(48)


_FIELDS = tuple(each.name for each in fields(Options) if each.name != "own")


def _own_options(game: str) -> list[Option]:
    return [option for option in registry.game_type(game).options if option.name not in _FIELDS]


def _with_own_gathered(written: Any) -> Any:
    """Undo `Options.to_json`. What is not a JSON object with a game's name is left for the reader to refuse."""
    if not isinstance(written, dict) or not isinstance(game := written.get("game", Options.game), str):
        return written
    own = [(option.name, written[option.name]) for option in _own_options(game) if option.name in written]
    defaults = {option.name: option.default for option in registry.game_type(game).options}
    return defaults | written | {"own": own}


def _together(first: str, second: str) -> str:
    return Message("side-names", first=first, second=second)


@dataclass(frozen=True)
class Setup:
    options: Options
    rules: dict[str, Any]
    """The engine's settings."""
    seed: int
    bots: tuple[str | None, ...]
    """A name for each seat, and None for the player's."""
    cards: tuple[str, ...] = ()
    """The key of each card in the deck."""
    recipes: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """How bots draw the player's own prompts."""
    coached: bool = False

    def __post_init__(self) -> None:
        seats = seats_in_words(self.game.seats)
        require(self.game.players in self.game.seats, Message("seats-rule", game=self.game.title, seats=seats))
        named = all(name is None or name in ROSTER for name in self.bots)
        whole = len(self.cards) == self.game.deck and self.game.name == self.options.game
        require(named and whole and len(self.bots) == self.game.players, Message("settings-disagree"))
        short = all(len(recipe) <= MAX_RECIPE for ways in self.recipes.values() for recipe in ways)
        require(short and self.seed >= 0 and self.bots.count(None) <= 1, Message("settings-disagree"))

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"options": self.options.to_json()}

    @classmethod
    def from_json(cls, value: Any) -> "Setup":
        if isinstance(value, dict) and "options" in value:
            value = value | {"options": _with_own_gathered(value["options"])}
        return codec.read(cls, value, Message("what-rules"))

    @property
    def game_type(self) -> registry.GameType:
        return registry.game_type(self.options.game)

    @cached_property
    def game(self) -> Game[Any]:
        return codec.game_from_json(self.rules, {name: each.rules for name, each in registry.game_types().items()})

    @property
    def human(self) -> Seat | None:
        return self.bots.index(None) if None in self.bots else None

    @property
    def names(self) -> list[str]:
        return [ROSTER[name].shown_name if name else Message("name-you") for name in self.bots]

    @property
    def side_names(self) -> list[str]:
        sides = self.game.sides
        return [reduce(_together, self.names[side::sides]) for side in range(sides)]

    def seated(self) -> dict[Seat, Bot]:
        skill = SKILLS[self.options.skill]
        return {seat: replace(ROSTER[name], skill=skill) for seat, name in enumerate(self.bots) if name}

    def dealt_from(self, deck: Deck) -> Deck:
        """Return the deck with its cards in the order of this match."""
        return deck if tuple(card.key for card in deck.cards) == self.cards else deck.in_order(self.cards)

    def recipes_for(self, prompt: str) -> tuple[str, ...]:
        return self.recipes.get(prompt) or recipes_for(prompt)


def seat_players(options: Options, game: Game[Any], seed: int, human: Seat | None, **materials: Any) -> Setup:
    """Give every other seat to a bot. `materials` are the set-up's `cards` or `recipes`."""
    bots: list[str | None] = list(cast(game.players - (human is not None), seed))
    if human is not None:
        bots.insert(human, None)
    return Setup(options, codec.game_to_json(game), seed, tuple(bots), **materials)
