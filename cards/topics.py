"""Topic cards, read from the plain files in cards/words, one file a level.

[Sea creatures] sea, fish     a card's title, then its tags: cards that share a tag never stand together
whale = 🐋 | 🐳               a prompt's id, then the recipes that bots draw it by (see cards.doodles)

What players read for an id is in cards.wordings.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from cards.text_files import BadFile, read_lines
from cards.wordings import as_ids, wordings
from engine.contract import shuffled
from engine.messages.catalogue import ENGLISH
from engine.pictomania import SYMBOLS
from engine.pictomania_state import Topics

WORDS = Path(__file__).parent / "words"
LEVELS = ("green", "orange", "blue", "purple")
RISING = ("green", "green", "orange", "blue", "purple")
PROMPTS_A_CARD = 7
_MOST_TRIES = 200
"""A box that was edited down to too few cards is dealt with repeats after all."""


@dataclass(frozen=True)
class TopicCard:
    level: str
    title: str
    tags: frozenset[str]
    prompts: tuple[str, ...]


def read_level(file: Path) -> tuple[list[TopicCard], dict[str, tuple[str, ...]]]:
    """Return a file's cards, and the recipes of each prompt."""
    drafts: list[tuple[str, frozenset[str], list[str]]] = []
    recipes: dict[str, tuple[str, ...]] = {}
    for number, row in read_lines(file):
        if row.startswith("#"):
            continue
        if heading := re.fullmatch(r"\[(.+)\](.*)", row):
            drafts.append((heading[1], frozenset(heading[2].lower().replace(",", " ").split()), []))
            continue
        prompt, _, ways = map(str.strip, row.partition("="))
        if not drafts:
            raise BadFile(f"{file.name}, line {number}: a card starts with its [title].")
        if not ways:
            raise BadFile(f"{file.name}, line {number}: {prompt!r} needs a recipe, as in 'whale = 🐋'.")
        drafts[-1][2].append(prompt)
        recipes[prompt] = tuple(way.strip() for way in ways.split("|") if way.strip())
    for title, _, prompts in drafts:
        if len(prompts) != PROMPTS_A_CARD:
            raise BadFile(f"{file.name}: the card {title!r} has {len(prompts)} prompts, not {PROMPTS_A_CARD}.")
    return [TopicCard(file.stem, title, tags, tuple(prompts)) for title, tags, prompts in drafts], recipes


@cache
def _box() -> tuple[tuple[TopicCard, ...], dict[str, tuple[str, ...]]]:
    levels = [read_level(WORDS / f"{level}.txt") for level in LEVELS]
    recipes = {prompt: ways for _, of_level in levels for prompt, ways in of_level.items()}
    recipes |= {prompt: ways for own in wordings().values() for prompt, ways in own.recipes.items()}
    return tuple(card for cards, _ in levels for card in cards), recipes


@cache
def _local_cards(language: str) -> tuple[TopicCard, ...]:
    local = wordings()[language].replacements if language in wordings() else {}
    return tuple(replace(card, prompts=tuple(local.get(each, each) for each in card.prompts)) for card in _box()[0])


def topic_cards(language: str = ENGLISH) -> tuple[TopicCard, ...]:
    """Return the cards that are dealt to a reader of this language. Their prompts are ids."""
    return _local_cards(language)


@cache
def every_topic_card() -> tuple[TopicCard, ...]:
    """Return each card as it stands in any language."""
    return tuple(dict.fromkeys(card for language in (ENGLISH, *wordings()) for card in topic_cards(language)))


def recipes_for(prompt: str) -> tuple[str, ...]:
    return _box()[1].get(prompt, ())


def stand_together(one: TopicCard, other: TopicCard) -> bool:
    """Tell whether two cards may share a table. With a tag or a prompt in common, they could be confused."""
    words = {prompt.casefold() for prompt in one.prompts}
    return not one.tags & other.tags and words.isdisjoint(prompt.casefold() for prompt in other.prompts)


def _fill_up(card: TopicCard, box: Sequence[TopicCard], taken: Collection[str]) -> TopicCard:
    """Give a short card the prompts that it lacks, from the first card of the box that has none of those `taken`."""
    if len(card.prompts) >= PROMPTS_A_CARD:
        return card
    donor = min(box, key=lambda each: sum(prompt.casefold() in taken for prompt in each.prompts))
    own = {prompt.casefold() for prompt in card.prompts}
    spare = [prompt for prompt in donor.prompts if prompt.casefold() not in own]
    return replace(card, prompts=(*card.prompts, *spare)[:PROMPTS_A_CARD], tags=card.tags | donor.tags)


def _filled_up(own: Sequence[TopicCard], level: str, seed: int, language: str) -> tuple[list[TopicCard], set[str]]:
    """Return the cards with seven prompts each, and the box's ids that their words translate, as "gato" does "cat"."""
    words = [prompt for card in own for prompt in card.prompts]
    translated = {each.casefold() for each in as_ids(words)} - {word.casefold() for word in words}
    taken, filled = translated | {word.casefold() for word in words}, []
    box = shuffled([card for card in topic_cards(language) if card.level == level], seed, "filling")
    for card in own:
        filled.append(_fill_up(card, box, taken))
        taken.update(prompt.casefold() for prompt in filled[-1].prompts)
    return filled, translated


def _drawers_served(cards: Sequence[TopicCard], undrawable: Collection[str]) -> int:
    """Return how many bots can each have a card and a number of their own, with a prompt that they can draw."""
    served = {frozenset[int]()}
    for card in cards:
        numbers = [number for number, prompt in enumerate(card.prompts) if prompt not in undrawable]
        served |= {used | {number} for used in served for number in numbers}
    return max(map(len, served))


def _used_up(seen: Counter[TopicCard], undrawable: Collection[str]) -> Iterator[str]:
    """A card with few drawable prompts must not come round again and again for the bots' sake."""
    for card, times in seen.items():
        drawable = [prompt for prompt in card.prompts if prompt not in undrawable]
        if len(drawable) < PROMPTS_A_CARD and 3 * times >= len(drawable):
            yield from drawable


def _table(
    own: Sequence[TopicCard], box: Sequence[TopicCard], bots: int, undrawable: Collection[str]
) -> list[TopicCard]:
    """A card is taken only if the places that are left could still serve every bot from the box."""
    chosen: list[TopicCard] = []
    for card in (*own, *box):
        if len(chosen) < SYMBOLS and all(stand_together(card, other) for other in chosen):
            places_left = SYMBOLS - len(chosen) - 1
            if not undrawable or _drawers_served([*chosen, card], undrawable) + places_left >= bots:
                chosen.append(card)
    return chosen


def deal_topics(
    level: str,
    seed: int,
    own: Sequence[TopicCard] = (),
    recent: Sequence[tuple[str, ...]] = (),
    language: str = ENGLISH,
    bots: int = 0,
    undrawable: Collection[str] = (),
) -> tuple[Topics, ...]:
    """Choose each round's six cards, with none from the box twice.

    A player's `own` cards go before any in the box, those least seen first, and a short one is filled up from the box.
    They give way where the `bots` would otherwise have only `undrawable` prompts. `recent` holds the prompts of each
    card that the player has seen lately, the latest last. Those cards come last, in that order.
    """
    levels = RISING if level == "rising" else (level,) * len(RISING)
    own, translated = _filled_up(own, levels[0], seed, language)
    lateness = {prompts: place for place, prompts in enumerate(recent, 1)}

    def deal(attempt: int) -> list[list[TopicCard]]:
        seen: Counter[TopicCard] = Counter()
        rounds = []
        for number, of_round in enumerate(levels):
            purpose = f"topics {number}" + f" try {attempt}" * bool(attempt)
            box = list(shuffled([card for card in topic_cards(language) if card.level == of_round], seed, purpose))
            # The order of recent cards gives way, little by little, if it leaves no five tables without a repeat.
            box.sort(key=lambda card: (seen[card], -(-lateness.get(card.prompts, 0) // (1 + attempt))))
            box.sort(key=lambda card: any(prompt in undrawable or prompt in translated for prompt in card.prompts))
            barred = {*undrawable, *_used_up(seen, undrawable)}
            rounds.append(_table(sorted(shuffled(own, seed, purpose), key=seen.__getitem__), box, bots, barred))
            seen.update(rounds[-1])
        return rounds

    for attempt in range(_MOST_TRIES):
        rounds = deal(attempt)
        from_box = [card for cards in rounds for card in cards if card not in own]
        if len(from_box) == len(set(from_box)):
            break
    return tuple(tuple(card.prompts for card in cards) for cards in rounds)
