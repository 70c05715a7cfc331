"""What a player chooses before a game of Pictomania, and its deal."""

from collections.abc import Sequence

from bots.vocabulary import nearest_things
from cards.topics import LEVELS, TopicCard, deal_topics
from engine.contract import Seat, shuffled
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from engine.pictomania import Pictomania
from engine.pictomania_scoring import STARS
from table.facts import Option
from table.pictomania.pacing import LAST_CALL, PACES
from table.player import Player
from table.setup import HUMAN, Options, Setup, seat_players
from table.supplies import Supplies

_CARDS_A_GAME = 36


def _topic_sets(player: Player) -> dict[str, str]:
    return {"": Message("pictomania-box"), **player.topic_sets()}


def _pace(name: str) -> Message:
    return Message("pictomania-pace", pace=name, seconds=round(LAST_CALL * PACES[name] / 1000))


OPTIONS = (
    Option(
        "level",
        Message("option-level"),
        Options.level,
        {level: Message("pictomania-level", level=level) for level in (*LEVELS, "rising")},
    ),
    Option("pace", Message("option-pace"), Options.pace, {pace: _pace(pace) for pace in PACES}),
    Option(
        "tokens",
        Message("option-tokens"),
        Options.tokens,
        {tokens: Message("pictomania-tokens", tokens=tokens) for tokens in STARS},
        is_closed=False,
    ),
    Option("topics", Message("option-topics"), Options.topics, own_choices=_topic_sets, is_closed=False),
)


def set_up_pictomania(
    options: Options,
    seed: int,
    human: Seat | None = HUMAN,
    own: Sequence[TopicCard] = (),
    recipes: dict[str, tuple[str, ...]] | None = None,
    recent: Sequence[tuple[str, ...]] = (),
    language: str = ENGLISH,
) -> Setup:
    """`recipes` holds those of the `own` cards' prompts: none where a bot cannot draw one."""
    bots = tuple(seat for seat in range(options.players) if seat != human)
    barred = {prompt for prompt, ways in (recipes or {}).items() if not ways}
    topics = deal_topics(options.level, seed, own, recent, language, len(bots), barred)
    dealt = {prompt for cards in topics for card in cards for prompt in card}
    recipes = {prompt: ways for prompt, ways in (recipes or {}).items() if prompt in dealt}
    undrawable = tuple(prompt for prompt, ways in recipes.items() if not ways)
    game = Pictomania(options.players, topics, options.tokens, bots, undrawable)
    return seat_players(options, game, seed, human, recipes=recipes)


def _recent_cards(supplies: Supplies) -> list[tuple[str, ...]]:
    games = [(game, rounds) for game, rounds in supplies.recent_games(Pictomania.name) if isinstance(game, Pictomania)]
    return [card for game, rounds in games for cards in game.topics[:rounds] for card in cards]


def _for_one_game(own: Sequence[TopicCard], seed: int, recent: Sequence[tuple[str, ...]]) -> Sequence[TopicCard]:
    """A set may have thousands of cards. The bots look only at those that one game could need, unseen ones first."""
    if len(own) <= _CARDS_A_GAME:
        return own
    seen = {prompts[0] for prompts in recent}
    return sorted(shuffled(own, seed, "own topics"), key=lambda card: card.prompts[0] in seen)[:_CARDS_A_GAME]


def set_up(options: Options, seed: int, supplies: Supplies | None) -> Setup:
    if supplies is None:
        return set_up_pictomania(options, seed, human=None)
    recent = [] if options.deal.strip() else _recent_cards(supplies)  # A deal word gives everyone the same cards.
    if not options.topics:
        return set_up_pictomania(options, seed, recent=recent, language=supplies.language)
    own = _for_one_game(supplies.topics(options.topics), seed, recent)
    prompts = [prompt for card in own for prompt in card.prompts]
    likenesses = nearest_things(supplies.model().patiently(), prompts)
    recipes = {prompt: likeness.recipes for prompt, likeness in zip(prompts, likenesses, strict=True)}
    return set_up_pictomania(options, seed, own=own, recipes=recipes, recent=recent, language=supplies.language)
