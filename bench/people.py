"""How well the coach's forecast for people agrees with real rounds that it was not fitted to."""

from collections.abc import Sequence

import numpy as np

from bench.figures import Figures
from bots import people
from bots.listeners import LISTENER_SHARPNESS
from engine.dixit import Classic
from models.maths import softmax

_READER_BANDS = (0, 0.25, 0.5, 0.75)
_FORECAST_BANDS = (0, 0.4, 0.5, 0.6)


def _bands(name: str, starts: Sequence[float], by: np.ndarray, forecast: np.ndarray, real: np.ndarray) -> Figures:
    bands, figures = np.digitize(by, starts) - 1, {}
    for band in np.unique(bands).tolist():
        inside = bands == band
        figures[f"{name}_from_{starts[band]}"] = {
            "forecast": round(float(forecast[inside].mean()), 3),
            "people": round(float(real[inside].mean()), 3),
            "n": int(inside.sum()),
        }
    gap = max(abs(each["forecast"] - each["people"]) for each in figures.values())
    return figures | {f"{name}_widest_gap": round(gap, 3)}


def calibration(fits: np.ndarray, tables: Sequence[Sequence[int]], found: np.ndarray) -> Figures:
    """Each round has its clue's fit to every card, its table with the story card first, and the share who found it."""
    rng, cards = np.random.default_rng(0), fits.shape[1]
    laid = [fit[list(table)] for fit, table in zip(fits, tables, strict=True)]
    readers = np.array([softmax(LISTENER_SHARPNESS * each)[0] for each in laid])
    at_table = np.array([people.finding_odds(each[0], each[1:]) for each in laid])
    ahead = [
        people.forecast(Classic(len(table)), fit, table[0], np.setdiff1d(np.arange(cards), table[:1]), rng)
        for fit, table in zip(fits, tables, strict=True)
    ]
    shares, somes = np.array([(each.share, each.some) for each in ahead]).T
    sizes = np.array([len(table) for table in tables])
    return (
        _bands("finding_with_real_decoys_by_readers_odds", _READER_BANDS, readers, at_table, found)
        | _bands("finding_as_coached_by_forecast", _FORECAST_BANDS, shares, shares, found)
        | _bands("some_but_not_all_as_coached_by_players", np.unique(sizes).tolist(), sizes, somes, found % 1 > 0)
    )
