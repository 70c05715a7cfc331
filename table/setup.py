"""What a player chooses before a match, and the settings that are saved with it."""

import hashlib
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from bots.characters import ROSTER, SKILLS, Bot, cast
from cards.decks import OURS, Deck
from cards.topics import LEVELS, TopicCard, deal_topics, recipes_for
from engine import codec
from engine.contract import Seat, require
from engine.dixit import VARIANTS, Dixit
from engine.pictomania import Pictomania
from table.pictomania.pacing import PACES

MAX_RECIPE = 2000
HUMAN = 1
"""The player's seat. A bot tells first, which shows a newcomer how it goes."""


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

    def __post_init__(self) -> None:
        choices: dict[str, Collection[str]] = {
            "game": codec.GAMES,
            "skill": SKILLS,
            "level": (*LEVELS, "rising"),
            "pace": PACES,
        }
        for name, allowed in choices.items():
            require(getattr(self, name) in allowed, f"The {name} must be one of: {', '.join(allowed)}.")
        require(0 < self.players < 100 and len(self.deal) <= 100, "These settings are out of range.")

    def seed(self) -> int:
        word = self.deal.strip().casefold()
        return int.from_bytes(hashlib.sha256(word.encode()).digest()[:6]) if word else secrets.randbits(48)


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
        named = all(name is None or name in ROSTER for name in self.bots)
        whole = len(self.cards) == getattr(self.game, "deck", 0) and self.game.name == self.options.game
        require(named and whole and len(self.bots) == self.game.players, "The game's settings do not agree.")
        short = all(len(recipe) <= MAX_RECIPE for ways in self.recipes.values() for recipe in ways)
        require(short and self.seed >= 0 and self.bots.count(None) <= 1, "The game's settings do not agree.")

    @cached_property
    def game(self) -> Dixit | Pictomania:
        return codec.game_from_json(self.rules)

    @property
    def human(self) -> Seat | None:
        return self.bots.index(None) if None in self.bots else None

    @property
    def names(self) -> list[str]:
        return [name or "You" for name in self.bots]

    @property
    def side_names(self) -> list[str]:
        sides = self.game.sides
        return [" & ".join(self.names[side::sides]) for side in range(sides)]

    def seated(self) -> dict[Seat, Bot]:
        skill = SKILLS[self.options.skill]
        return {seat: replace(ROSTER[name], skill=skill) for seat, name in enumerate(self.bots) if name}

    def recipes_for(self, prompt: str) -> tuple[str, ...]:
        return self.recipes.get(prompt) or recipes_for(prompt)


def _seats(players: int, seed: int, human: Seat | None) -> tuple[str | None, ...]:
    bots: list[str | None] = list(cast(players - (human is not None), seed))
    return tuple(bots if human is None else [*bots[:human], None, *bots[human:]])


def set_up_dixit(options: Options, deck: Deck, seed: int, human: Seat | None = HUMAN) -> Setup:
    game = VARIANTS[options.game](options.players, len(deck.cards), options.laps)
    keys = tuple(card.key for card in deck.cards)
    return Setup(options, codec.game_to_json(game), seed, _seats(game.players, seed, human), keys)


def set_up_pictomania(
    options: Options,
    seed: int,
    human: Seat | None = HUMAN,
    own: Sequence[TopicCard] = (),
    recipes: dict[str, tuple[str, ...]] | None = None,
) -> Setup:
    """`recipes` holds those of the `own` cards' prompts: none where a bot cannot draw one."""
    topics = deal_topics(options.level, seed, own)
    dealt = {prompt for cards in topics for card in cards for prompt in card}
    recipes = {prompt: ways for prompt, ways in (recipes or {}).items() if prompt in dealt}
    bots = tuple(seat for seat in range(options.players) if seat != human)
    undrawable = tuple(prompt for prompt, ways in recipes.items() if not ways)
    game = Pictomania(options.players, topics, options.tokens, bots, undrawable)
    return Setup(options, codec.game_to_json(game), seed, _seats(game.players, seed, human), recipes=recipes)
