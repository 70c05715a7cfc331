"""Look at doodles: `python -m cards.preview SHEET.png (--level LEVEL [--cards 1-4] | RECIPE ...)`."""

import argparse
from pathlib import Path

import numpy as np

from cards.doodles import doodle
from cards.ink import picture
from cards.sheets import contact_sheet
from cards.topics import LEVELS, WORDS, read_level

CELL = 150


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw recipes on a contact sheet.")
    parser.add_argument("sheet", type=Path)
    parser.add_argument("recipes", nargs="*")
    parser.add_argument("--level", choices=LEVELS, help="draw every recipe of this level's cards")
    parser.add_argument("--cards", default="1-99", help="which of the level's cards, as FIRST-LAST")
    args = parser.parse_args()
    jobs = [(str(number), recipe) for number, recipe in enumerate(args.recipes, 1)]
    if args.level:
        cards, recipes = read_level(WORDS / f"{args.level}.txt")
        first, last = map(int, args.cards.split("-"))
        jobs += [
            (prompt[:24], way) for card in cards[first - 1 : last] for prompt in card.prompts for way in recipes[prompt]
        ]
    rng = np.random.default_rng(0)
    pictures = []
    for label, recipe in jobs:
        try:
            pictures.append(picture([stroke for part in doodle(recipe, rng) for stroke in part], CELL, pen=2.4))
        except ValueError as error:
            print(f"{label}: {error}")
            pictures.append(picture([], CELL))
    contact_sheet(pictures, [label for label, _ in jobs], 10, (CELL, CELL)).save(args.sheet)


if __name__ == "__main__":
    main()
