"""How well bots tell stories, and whether skill wins games."""

import argparse
from collections.abc import Callable, Sequence

from tqdm import tqdm

from bench.clues import fresh_clues
from bench.figures import Figures, share
from bots.characters import EXPERT, NOVICE, REGULAR
from bots.storytelling import Storyteller
from engine.contract import Reason
from engine.dixit_state import Turn
from models.model import Model
from table.dixit.table import DixitTable
from table.setup import Options
from table.simulation import Simulator, set_up
from table.tasks import TerminalProgress

TABLES = {"dixit": 6, "party": 6, "team": 6, "pictomania": 4}
STORY_GAMES = 40


def told_turns(
    simulator: Simulator, games: int, skill: str, clues: Sequence[Sequence[str]] = (), first_seed: int = 0
) -> list[Turn]:
    """Play Classic at six. With `clues` for each card, the storytellers choose among those instead of their own."""
    reader = simulator.knowledge.reader()
    storyteller = Storyteller(reader, clues, ()) if clues else simulator.knowledge.storyteller(reader)
    turns: list[Turn] = []
    for seed in range(first_seed, first_seed + games):
        table = DixitTable(set_up(Options("dixit", 6, skill), seed))
        table.seat_bots(reader, storyteller)
        table.play_out()
        turns += table.match.view(0).history
    return turns


def story_figures(turns: Sequence[Turn], name: str) -> Figures:
    finds = [turn.owners[vote.slots[0] - 1] == turn.storyteller for turn in turns for vote in turn.votes]
    some = [any(award.reason is Reason.GOOD_CLUE for award in turn.awards) for turn in turns]
    return {f"{name}_some_but_not_all": share(some), f"{name}_voters_finding": share(finds)}


def _forecasts(simulator: Simulator, games: int, skill: str) -> Figures:
    """What the storytellers expected, to set beside what happened."""
    forecasts = []
    for seed in range(games):
        table = simulator.play(set_up(Options("dixit", 6, skill), seed))
        forecasts += [move.thought.forecast for move in table.moves if move.thought and move.thought.forecast]
    return {
        f"{skill}s_forecast_some_but_not_all": share([forecast.some for forecast in forecasts]),
        f"{skill}s_forecast_voters_finding": share([forecast.share for forecast in forecasts]),
    }


def strongest_wins(simulator: Simulator, game: str, seeds: range) -> Figures:
    """Seat an expert and a novice (in Teams, two of each) among regulars, in seats that move with the seed."""
    wins = []
    for seed in tqdm(seeds, desc=game, disable=None, leave=False):
        setup = set_up(Options(game, TABLES[game]), seed)
        sides = len(setup.side_names)
        strong, weak = seed % sides, (seed + 1 + seed // sides % (sides - 1)) % sides
        skills = [{strong: EXPERT, weak: NOVICE}.get(seat % sides, REGULAR) for seat in range(TABLES[game])]
        outcome = simulator.play(setup, skills).match.outcome
        assert outcome
        wins.append(outcome.scores[strong] > outcome.scores[weak])
    return share(wins)


def measure(args: argparse.Namespace, load_model: Callable[[], Model]) -> Figures:
    simulator, games = Simulator(load_model(), TerminalProgress()), max(1, min(args.games, STORY_GAMES))
    asked = fresh_clues("evocative")
    fresh = [[clue for name, clue in asked if name == card.name] for card in simulator.knowledge.deck.cards]
    figures: Figures = {"model": simulator.model.title}
    figures |= story_figures(told_turns(simulator, games, "expert"), "experts")
    figures |= story_figures(told_turns(simulator, games, "regular"), "regulars")
    figures |= story_figures(told_turns(simulator, games, "novice"), "novices")
    figures |= _forecasts(simulator, games, "expert") | _forecasts(simulator, games, "regular")
    figures |= story_figures(told_turns(simulator, games, "expert", fresh), "experts_on_fresh_clues")
    return figures | {
        f"expert_outscores_novice_{game}": strongest_wins(simulator, game, range(args.games)) for game in TABLES
    }
