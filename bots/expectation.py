"""The points to expect from each decoy or vote that a seat could choose. Only that seat's view goes in.

What the seat cannot see is imagined many times over: the story card, the others' hands, and who laid which decoy.
"""

from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from bots.dixit import party_odds, party_points
from bots.voting import chosen_cards
from engine.dixit import Dixit, Teams
from engine.dixit_scoring import CONSOLATION, CROWD_CAP, DECOY_CAP, SINGLE_VOTE_POINTS, STORY_POINTS
from engine.dixit_state import Add, DixitView, Vote
from models.maths import softmax

_DEALS = 300
_STORY_IN_DECK, _STORY_ON_TABLE = 2.0, 1.2
"""How closely the story card follows the fit, among all unseen cards and among those laid. Chosen on bots' games."""
_UNSPLIT = 0.27
"""A storyteller aims to split the table, so an imagined deal in which the other voters all agree counts this much."""


@dataclass(frozen=True)
class Fits:
    """How well one clue fits each card of the deck."""

    judge: np.ndarray
    """For the strongest bot."""
    rivals: np.ndarray
    """For each bot that may lay a card or vote, shape (bots, deck)."""


def unseen_cards(game: Dixit, view: DixitView) -> np.ndarray:
    """Return the cards that others may hold. Those of the latest turns lie in the discards."""
    turns_of_pile = (game.deck - game.players * game.hand_size) // game.table_size
    discarded = view.history if len(view.history) <= turns_of_pile else ()
    gone = [*view.hand, *view.own_cards, *(card for turn in discarded for card in turn.table)]
    return np.setdiff1d(np.arange(game.deck), gone)


def _seated(fits: Fits, count: int, rng: np.random.Generator) -> np.ndarray:
    """Return a bot for each of `count` seats in each deal, shape (deals, count)."""
    order = rng.permuted(np.tile(np.arange(len(fits.rivals)), (_DEALS, 1)), axis=1)
    return order[:, np.arange(count) % len(fits.rivals)]


def _votes(seen: np.ndarray, most_votes: int) -> np.ndarray:
    """Return whether each voter votes for each card, in the shape of `seen`."""
    first, second = chosen_cards(seen, most_votes)
    places = np.arange(seen.shape[-1])
    return (places == first[..., None]) | (places == second[..., None])


def _own_decoys(game: Dixit, voters: int, cards: int) -> np.ndarray:
    """Return which cards each voter has laid, where the decoys come first and in the voters' order."""
    if isinstance(game, Teams):
        return np.zeros((voters, cards), dtype=bool)
    return np.arange(voters)[:, None] == np.arange(cards) // game.cards_to_add


def decoy_points(game: Dixit, view: DixitView, fits: Fits, rng: np.random.Generator) -> dict[Add, float]:
    """Return the points that each choice of decoys is expected to lure."""
    teams, unseen = isinstance(game, Teams), unseen_cards(game, view)
    layers, held = (game.sides - 1, 2 * game.hand_size) if teams else (game.players - 2, game.hand_size)
    voters = game.voters if teams else layers
    odds = softmax(_STORY_IN_DECK * fits.judge[unseen].astype(np.float64))
    stories = rng.choice(unseen, _DEALS, p=odds)
    hands = np.stack([np.resize(rng.permutation(unseen[unseen != story]), (layers, held)) for story in stories])
    seats = _seated(fits, layers + voters if teams else voters, rng)[..., None]
    liked = np.argsort(-fits.rivals[seats[:, :layers], hands], axis=-1)[..., : game.cards_to_add]
    others = np.column_stack([np.take_along_axis(hands, liked, axis=-1).reshape(_DEALS, -1), stories])
    points = {}
    for cards in combinations(view.hand, game.cards_to_add):
        table = np.column_stack([others, np.tile(cards, (_DEALS, 1))])
        seen = fits.rivals[seats[:, -voters:], table[:, None]]
        seen[:, _own_decoys(game, voters, table.shape[1])] = -np.inf
        lured = _votes(seen, game.most_votes)[..., -len(cards) :].sum(axis=(1, 2))
        points[Add(view.seat, cards)] = float(np.minimum(lured, DECOY_CAP).mean())
    return points


def _others_finding(game: Dixit, view: DixitView, fits: Fits, story: int, rng: np.random.Generator) -> np.ndarray:
    """Return whether each other voter finds the card in each deal, if the story card has this slot."""
    decoys = [card for slot, card in enumerate(view.table, 1) if slot != story and slot not in view.barred_slots]
    rest = [*(view.table[slot - 1] for slot in view.barred_slots), view.table[story - 1]]
    table = np.column_stack([rng.permuted(np.tile(decoys, (_DEALS, 1)), axis=1), np.tile(rest, (_DEALS, 1))])
    seen = fits.rivals[_seated(fits, game.voters - 1, rng)[..., None], table[:, None]]
    seen[:, _own_decoys(game, game.voters - 1, table.shape[1])] = -np.inf
    return _votes(seen, game.most_votes)[..., -1]


def vote_points(game: Dixit, view: DixitView, fits: Fits, rng: np.random.Generator) -> dict[Vote, float]:
    """Return the points that each vote is expected to earn. The slots of a double vote are in rising order."""
    slots = [slot for slot in range(1, len(view.table) + 1) if slot not in view.barred_slots]
    odds = softmax(_STORY_ON_TABLE * fits.judge[[view.table[slot - 1] for slot in slots]].astype(np.float64))
    finding = np.stack([_others_finding(game, view, fits, slot, rng) for slot in slots])
    weights = np.where(finding.all(axis=2) | ~finding.any(axis=2), _UNSPLIT, 1.0)
    odds = odds * weights.mean(axis=1) / (odds @ weights.mean(axis=1))
    if_right = np.average(np.where(finding.all(axis=2), CONSOLATION, STORY_POINTS), axis=1, weights=weights)
    if_wrong = np.average(CONSOLATION * ~finding.any(axis=2), axis=1, weights=weights)
    points = {}
    for count in range(1, game.most_votes + 1):
        extra = SINGLE_VOTE_POINTS if count < game.most_votes else 0
        for chosen in combinations(slots, count):
            points[Vote(view.seat, chosen)] = float(odds @ np.where(np.isin(slots, chosen), if_right + extra, if_wrong))
    return points


def party_vote_points(game: Dixit, view: DixitView, fits: Fits, rng: np.random.Generator) -> dict[Vote, float]:
    """As `vote_points`, in Party. The storyteller's vote comes with a place for the red marker."""
    cards, others, telling = len(view.table), game.players - 1, view.seat == view.storyteller
    readings = [party_odds(fit[list(view.table)].astype(np.float64)) for fit in fits.rivals]
    choices = np.array([party_points(appeal, crowd, others, None).argmax() for appeal, crowd in readings])
    seats = _seated(fits, others, rng)
    votes, reds = choices[seats], np.full(_DEALS, -1)
    for deal, teller in enumerate(() if telling else seats[:, 0]):
        appeal, crowd = readings[teller]
        reds[deal] = rng.choice(cards, p=appeal)
        votes[deal, 0] = party_points(appeal, crowd, others, reds[deal]).argmax()
    joined = (votes[..., None] == np.arange(cards)).sum(axis=1)
    earned = (np.minimum(CROWD_CAP, joined + 1) * (joined > 0) * (reds[:, None] != np.arange(cards))).mean(axis=0)
    markers = range(1, cards + 1) if telling else [None]
    return {
        Vote(view.seat, (slot,), red): 0.0 if slot == red else float(earned[slot - 1])
        for slot, red in product(range(1, cards + 1), markers)
    }
