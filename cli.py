"""The `parlour` command. Heavy things are imported only by the command that needs them."""

import argparse
import json
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from models.model import Model

GAMES = ("dixit", "party", "team", "pictomania")
"""The games that the help names. Any registered game is accepted, and asking for those would import the bots."""
QUIET_THREADS = {
    "OPENBLAS_NUM_THREADS": "1",
    "GOMP_SPINCOUNT": "5000",
    "TOKENIZERS_PARALLELISM": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
}
"""Left alone, numpy's and torch's idle threads spin, and starve each other and the server on a small machine."""


def _emit(record: Any) -> None:
    print(json.dumps(record), flush=True)


def _model(args: argparse.Namespace) -> "Model":
    from models import loading
    from models.notices import jobs_of
    from table.storage.home import cache_folder
    from table.tasks import TerminalProgress

    model = loading.load(args.model or None, cache_folder(), TerminalProgress())
    print(f"Model: {model.title}" + (f". {jobs_of(model)}" if model.helper else ""), file=sys.stderr)
    return model


def _play(args: argparse.Namespace) -> int:
    from ui.serving.launch import serve

    serve(args.model, args.port, not args.no_browser, args.classroom, args.address)
    return 0


def _fetch(args: argparse.Namespace) -> int:
    from models import loading
    from table.brains import study
    from table.storage.home import cache_folder
    from table.tasks import TerminalProgress

    model = _model(args)
    for language in ("en", *args.language):
        study(model, TerminalProgress(), language)
    loading.note_loaded(args.model or None, cache_folder(), model)
    print(f"{model.title} is ready, and needs no network from now on.", file=sys.stderr)
    return 0


def _scored(record: dict[str, Any]) -> Any:
    """The games' records are imported only if the engine alone cannot score a round, as they take a second to load."""
    from engine.scorekeeper import SCORERS, score

    if str(record.get("game")) in SCORERS:
        return score(record)
    from table.registry import scorers

    return score(record, scorers())


def _score(args: argparse.Namespace) -> int:
    from cards.text_files import BadFile, parse_record, read_json_lines
    from engine.contract import IllegalAction

    failed = False
    for number, row in read_json_lines(args.file):
        try:
            _emit(_scored(parse_record(row, f"Line {number}")))
        except (BadFile, IllegalAction) as error:
            _emit({"error": str(error)})
            failed = True
    return int(failed)


def _simulate(args: argparse.Namespace) -> int:
    from table.setup import Options
    from table.simulation import Simulator, set_up
    from table.tasks import TerminalProgress

    options = Options.from_json(
        {"game": args.game, "players": args.players, "skill": args.skill}
        | ({"level": args.level} if args.level else {})
    )
    set_up(options, args.seed)  # Refuse a wrong table before the model is loaded.
    simulator = Simulator(_model(args), TerminalProgress())
    for seed in range(args.seed, args.seed + args.games):
        table = simulator.play(set_up(options, seed))
        outcome, names = table.match.outcome, table.setup.side_names
        assert outcome
        scores, winners = dict(zip(names, outcome.scores, strict=True)), [names[side] for side in outcome.winners]
        if args.json:
            _emit(
                {"game": args.game, "seed": seed, "model": simulator.model.title, "scores": scores, "winners": winners}
            )
        else:
            print(
                f"Seed {seed}: {', '.join(f'{name} {score}' for name, score in scores.items())}. Won by "
                f"{', '.join(winners)}."
            )
    return 0


def _guess(args: argparse.Namespace) -> int:
    from bots.sketch_reading import SketchReader
    from cards.grids import read_words
    from cards.sketch_files import read_sketches

    words, drawings = read_words(args.words), [sketch.lines for sketch in read_sketches(args.sketches)]
    reader = SketchReader(_model(args), words)
    for scores in reader.read_many(drawings):
        _emit({"scores": dict(zip(words, scores.round(5).tolist(), strict=True))})
    return 0


def _rank(args: argparse.Namespace) -> int:
    from cards.grids import read_clues
    from table.dixit.ranking import rank, read_weighted_memory

    clues = read_clues(args.clues)
    memory, weights = read_weighted_memory(args.memory) if args.memory else (None, None)
    for scores in rank(lambda: _model(args), clues, args.deck, memory, args.eyes_only, weights):
        _emit({"scores": scores})
    return 0


def _own_topics(args: argparse.Namespace) -> int:
    from cards import grids
    from cards.own_topics import read_word_list
    from cards.text_files import read_bytes, system_language

    data = read_bytes(args.file, grids.MAX_BYTES)
    language = system_language() if args.language == "en" else args.language
    word_list = read_word_list(data, str(args.file), language, args.layout or "", args.encoding)
    for notice in word_list.notices:
        print(notice, file=sys.stderr)
    for card in word_list.cards:
        _emit({"level": card.level, "title": card.title, "prompts": card.prompts})
    return 0


def _topics(args: argparse.Namespace) -> int:
    from cards.topics import topic_cards
    from cards.wordings import shown_prompt, shown_title
    from engine.messages import localised

    if args.file:
        return _own_topics(args)
    for card in topic_cards(args.language):
        shown = {"title": shown_title(card.title), "prompts": [shown_prompt(prompt) for prompt in card.prompts]}
        _emit({"level": card.level, **localised(shown, args.language), "ids": card.prompts})
    return 0


def _bench(args: argparse.Namespace) -> int:
    from bench.commands import run

    run(args, lambda: _model(args))
    return 0


def _whole(least: int, most: int) -> Any:
    def number(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return number


def _game(name: str) -> str:
    from table.registry import game_types

    if name not in game_types():
        raise argparse.ArgumentTypeError(f"invalid choice: {name!r} (choose from {', '.join(game_types())})")
    return name


def _language(tag: str) -> str:
    from engine.messages.catalogue import languages, nearest_language

    if not (language := nearest_language(tag)):
        raise argparse.ArgumentTypeError(f"invalid choice: {tag!r} (choose from {', '.join(languages())})")
    return language


def _layout(name: str) -> str:
    from cards.word_lists.layouts import CHOICES

    if name not in CHOICES:
        raise argparse.ArgumentTypeError(f"invalid choice: {name!r} (choose from {', '.join(CHOICES)})")
    return name


def _encoding(name: str) -> str:
    from cards.code_pages import CODE_PAGES

    for codec, page in CODE_PAGES.items():
        if name.lower() in (codec, page.title.lower()):
            return codec
    titles = ", ".join(page.title for page in CODE_PAGES.values())
    raise argparse.ArgumentTypeError(f"invalid choice: {name!r} (choose from {titles})")


def _parser() -> argparse.ArgumentParser:
    from bench.commands import add_benchmarks

    parser = argparse.ArgumentParser(
        "parlour",
        description="Play Dixit and Pictomania against CLIP bots.",
        epilog="With no command it plays. For --classroom, --port and --model, see `parlour play --help`.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    modelled = argparse.ArgumentParser(add_help=False)
    models = "pocket, clip, openai, siglip2, hf-hub:OWNER/NAME or local-dir:FOLDER (default: clip with pocket)"
    modelled.add_argument("--model", default=os.environ.get("PARLOUR_MODEL"), help=models)

    def command(name: str, run: Any, text: str, model: bool = True) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=text, description=text, parents=[modelled] if model else [])
        added.set_defaults(run=run)
        return added

    play = command("play", _play, "serve the app (the default)")
    play.add_argument("--port", type=_whole(1, 65535), help="default: the first free one from 8501")
    play.add_argument("--no-browser", action="store_true", help="do not open a browser")
    play.add_argument("--classroom", action="store_true", help="serve the local network, behind a join code")
    play.add_argument("--address", help="with --classroom, the one address of this machine to listen on")
    fetch = command("fetch", _fetch, "download the model, so that later starts need no network")
    fetch.add_argument(
        "--language", type=_language, action="append", default=[], help="also prepare this language: es or zh-Hant"
    )
    command("score", _score, "score rounds, one JSON object a line", model=False).add_argument("file", type=Path)
    simulate = command("simulate", _simulate, "let bots play whole games")
    simulate.add_argument("game", type=_game, metavar=f"{{{','.join(GAMES)}}}")
    simulate.add_argument("--players", type=_whole(1, 99), required=True)
    simulate.add_argument("--games", type=_whole(1, 10**6), default=1)
    simulate.add_argument("--seed", type=_whole(0, 2**63), default=0)
    simulate.add_argument("--skill", choices=("novice", "regular", "expert"), default="expert")
    simulate.add_argument("--level", choices=("green", "orange", "blue", "purple", "rising"), help="default: green")
    simulate.add_argument("--json", action="store_true", help="print a JSON line a game")
    guess = command("guess", _guess, "score Quick, Draw! sketches against words")
    guess.add_argument("sketches", type=Path, help="ndjson, or ndjson.gz")
    guess.add_argument("--words", type=Path, required=True, help="one word a line")
    rank = command("rank", _rank, "score a deck's cards against clues")
    rank.add_argument("clues", type=Path, help="one clue a line")
    rank.add_argument("--deck", type=Path, help="a folder or zip of pictures (default: our deck)")
    memory = rank.add_mutually_exclusive_group()
    memory.add_argument("--memory", type=Path, help="JSON lines with clue and card, in place of the stock memory")
    memory.add_argument("--eyes-only", action="store_true", help="use no memory")
    topics = command("topics", _topics, "list the topic cards", model=False)
    topics.add_argument(
        "file", type=Path, nargs="?", help="list the cards that this text, CSV or xlsx file makes instead"
    )
    topics.add_argument("--language", type=_language, default="en", help="en, es or zh-Hant (default: en)")
    topics.add_argument("--layout", type=_layout, help="how to read the file, such as words, rows or column-2")
    topics.add_argument("--encoding", type=_encoding, help="of a file that is not Unicode, such as Big5")
    add_benchmarks(command("bench", _bench, "take the measurements quoted in the docs", model=False), modelled)
    return parser


def _with_command(words: Sequence[str]) -> list[str]:
    """`play` may be left out, and `--model` may come before the command."""
    lead = 2 if words[:1] == ["--model"] else int(bool(words) and words[0].startswith("--model="))
    model, rest = list(words[:lead]), list(words[lead:])
    named = bool(rest) and (not rest[0].startswith("-") or rest[0] in ("-h", "--help"))
    return [*rest, *model] if named else ["play", *words]


def main(argv: Sequence[str] | None = None) -> int:
    for name, value in QUIET_THREADS.items():
        os.environ.setdefault(name, value)
    args = _parser().parse_args(_with_command(list(sys.argv[1:] if argv is None else argv)))
    logging.basicConfig(format="%(message)s")
    from cards.text_files import BadFile
    from engine.contract import IllegalAction
    from models.errors import ModelUnavailable
    from ui.serving.errors import CannotListen

    try:
        return int(args.run(args))
    except (BadFile, CannotListen, IllegalAction, ModelUnavailable) as error:
        print(f"parlour: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # As in `parlour topics | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
