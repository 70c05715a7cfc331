"""`parlour bench`: its arguments, and how results are printed."""

import argparse
import importlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any


def add_benchmarks(parser: argparse.ArgumentParser, modelled: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(dest="benchmark", metavar="BENCHMARK", required=True)

    def benchmark(name: str, text: str) -> argparse.ArgumentParser:
        added = kinds.add_parser(name, help=text, description=text, parents=[modelled])
        added.add_argument("--json", action="store_true", help="print one JSON object")
        return added

    sketches = benchmark("sketches", "how well bots read drawings")
    sketches.add_argument("sketches", type=Path, help="Quick, Draw! drawings that the model was not trained on")
    sketches.add_argument("--words", type=Path, help="the words to choose among (default: those in the files)")
    sketches.add_argument("--train", type=Path, help="the training file, whose words are chosen among too")
    sketches.add_argument("--dealt-only", action="store_true", help="only seek the drawings at tables as dealt")
    clues = benchmark("clues", "how well bots read clues")
    clues.add_argument("rounds", type=Path, nargs="?", help="real rounds, as JSON lines with clue, card and table")
    clues.add_argument("--remember", type=int, default=9000, help="how many of the rounds are memory")
    clues.add_argument("--associations", type=Path, help="another memory for the rounds' cards, as for `rank --memory`")
    clues.add_argument("--deck", type=Path, help="a folder of pictures that the model was not trained on")
    clues.add_argument("--titles", type=Path, help="a CSV file with a file name and a title for each of them")
    bots = benchmark("bots", "how well bots play")
    bots.add_argument("--games", type=int, default=200, help="games of each kind between the strongest and the weakest")
    review = benchmark("review", "whether the review tells skill from luck, and how soon it opens")
    review.add_argument("--games", type=int, default=100, help="Classic games with an expert and a novice")
    doodles = benchmark("doodles", "how readable the bots' drawings are")
    doodles.add_argument("--level", choices=("green", "orange", "blue", "purple"), default="purple")
    doodles.add_argument("--tables", type=int, default=30, help="tables of six drawings")
    doodles.add_argument("--seed", type=int, default=0, help="the first table's")
    doodles.add_argument("--sheets", type=Path, help="a folder to write each table's drawings and 42 prompts to")
    doodles.add_argument("--answers", type=Path, help="a blind reading of those, in lines such as 'table-0: owl | ...'")
    benchmark("speed", "how quick the encoder and the app are, beside the obvious build")
    benchmark("boards", "what a full Pictomania board costs, beside an empty one")
    load = benchmark("load", "how the server bears a class, on loopback")
    load.add_argument("--players", type=int, default=30)
    load.add_argument("--seconds", type=int, default=60)
    lesson = benchmark("lesson", "how the server bears a live lesson, on loopback")
    lesson.add_argument("--players", type=int, default=60)


def _shown(value: Any) -> str:
    if isinstance(value, dict) and "share" in value:
        low, high = value["ci95"]
        return f"{value['share']:.1%} (95% interval {low:.1%} to {high:.1%}, n = {value['n']})"
    return f"{value:.6g}" if isinstance(value, float) else str(value)


def run(args: argparse.Namespace, load_model: Callable[[], Any]) -> None:
    try:
        benchmark = importlib.import_module(f"bench.{args.benchmark}")
    except ModuleNotFoundError as error:
        raise SystemExit(f"parlour: this benchmark needs {error.name}. Install the project's [bench] extra.") from error
    results = benchmark.measure(args, load_model)
    print(
        json.dumps(results) if args.json else "\n".join(f"{name}: {_shown(value)}" for name, value in results.items())
    )
