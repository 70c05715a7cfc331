"""What a player chooses before a game of Dixit, and its deal."""

from cards.decks import OURS, Deck, our_deck
from engine.contract import Seat
from engine.dixit import VARIANTS
from engine.messages import Message
from table.facts import Option
from table.player import Player
from table.setup import HUMAN, Options, Setup, seat_players
from table.supplies import Supplies

_LAPS_OFFERED = (1, 2, 3)


def _decks(player: Player) -> dict[str, str]:
    return {deck.id: Message("dixit-deck", title=deck.title, cards=len(deck.cards)) for deck in player.shelf.decks()}


LAPS = Option(
    "laps",
    Message("option-laps"),
    Options.laps,
    {laps: Message("dixit-laps", laps=laps) for laps in _LAPS_OFFERED},
    is_closed=False,
)
EYES_ONLY = Option(
    "eyes_only",
    Message("option-eyes-only"),
    Options.eyes_only,
    {False: Message("dixit-eyes-and-memory"), True: Message("dixit-eyes-only")},
    is_closed=False,
)
DECK = Option("deck", Message("option-deck"), OURS, own_choices=_decks, is_closed=False)


def set_up_dixit(options: Options, deck: Deck, seed: int, human: Seat | None = HUMAN) -> Setup:
    game = VARIANTS[options.game](options.players, len(deck.cards), options.laps)
    return seat_players(options, game, seed, human, cards=tuple(card.key for card in deck.cards))


def set_up(options: Options, seed: int, supplies: Supplies | None) -> Setup:
    if supplies is None:
        return set_up_dixit(options, our_deck(), seed, human=None)
    return set_up_dixit(options, supplies.deck(options.deck), seed)
