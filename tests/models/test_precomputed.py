"""The embeddings that ship with the app. `python -m table.precompute` renews them."""

import numpy as np

from bots.vocabulary import known_things
from cards.decks import our_deck
from models import precomputed
from models.model import Model
from table.precompute import prepare_first_games


def test_a_first_game_in_any_language_needs_nothing_new_from_the_model(pocket, monkeypatch):
    absent, look_up = [], precomputed.look_up

    def watched(fingerprint, keys):
        found = look_up(fingerprint, keys)
        absent.extend(key for key in keys if key not in found)
        return found

    monkeypatch.setattr(precomputed, "look_up", watched)
    prepare_first_games(Model(pocket.encoder, None))
    assert absent == []


def test_they_are_what_the_model_gives(pocket, monkeypatch):
    texts, cards = list(known_things())[::40], {card.digest: card for card in our_deck().cards[::20]}

    def embedded():
        model = Model(pocket.encoder, None)
        return np.concatenate(
            [model.embed_texts(texts), model.embed_stored(list(cards), lambda key: cards[key].open())]
        )

    shipped = embedded()
    monkeypatch.setattr(precomputed, "look_up", lambda fingerprint, keys: {})
    live = embedded()
    assert not (shipped == live).all(axis=1).any()
    assert (shipped * live).sum(axis=1).min() > 0.999


def test_another_encoder_never_gets_them():
    assert precomputed._table("some other weights") is None
