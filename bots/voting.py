"""How a bot votes, given how well each card fits. Real votes and imagined ones both go through here."""

import numpy as np

_WORTH_A_SECOND = np.log(3)
"""One vote earns 4 if right and two earn 3, so a second pays if its card is over a third as likely as the first's."""


def chosen_cards(fit: np.ndarray, most_votes: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the place of the first vote and of the second, which is the first again where there is none.

    The last axis of `fit` is the table, with minus infinity for a card that the voter may not choose.
    """
    first = fit.argmax(axis=-1, keepdims=True)
    if most_votes == 1:
        return first[..., 0], first[..., 0]
    rest = np.where(np.arange(fit.shape[-1]) == first, -np.inf, fit)
    close = fit.max(axis=-1) - rest.max(axis=-1) < _WORTH_A_SECOND
    return first[..., 0], np.where(close, rest.argmax(axis=-1), first[..., 0])
