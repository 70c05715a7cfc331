"""The embeddings that ship with the app. `python -m table.precompute` renews them."""

import copy

import numpy as np
import pytest

from bots.vocabulary import known_things
from cards.decks import our_deck
from models import precomputed
from models.model import Model
from table.precompute import prepare_first_games


def test_a_first_game_in_any_language_needs_nothing_new_from_the_model(pocket):
    def refuse(items):
        raise AssertionError(f"{items[0]!r} is not shipped. Run `python -m table.precompute`.")

    asleep = copy.copy(pocket.encoder)
    asleep.embed_texts = asleep.embed_images = asleep.embed_drawings = refuse
    model = Model(asleep, None)
    prepare_first_games(model)
    with pytest.raises(AssertionError, match="not shipped"):
        model.embed_texts(["a clue that nobody has given before"])


def test_they_are_what_the_model_gives(pocket):
    texts, cards = list(known_things())[::40], {card.digest: card for card in our_deck().cards[::20]}

    def embedded(encoder):
        model = Model(encoder, None)
        return np.concatenate(
            [model.embed_texts(texts), model.embed_stored(list(cards), lambda key: cards[key].open())]
        )

    renamed = copy.copy(pocket.encoder)
    renamed.fingerprint = "the same weights under another name"
    shipped, live = embedded(pocket.encoder), embedded(renamed)
    assert not (shipped == live).all(axis=1).any()
    assert (shipped * live).sum(axis=1).min() > 0.999


def test_another_encoder_never_gets_them():
    assert precomputed._table("some other weights") is None
