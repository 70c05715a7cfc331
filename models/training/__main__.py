"""Train Pocket CLIP: `python -m models.training SKETCHES ICONS WORK`. A step whose file is in WORK is skipped."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from cards import clue_lists
from cards.decks import our_deck
from models import heads, ink_tower, towers
from models.hardware import quick_precision
from models.training import features, fitting, ink_features, ink_prompts, photo_features, storybooks
from models.training.features import made
from models.training.ink_tower import train_ink_tower

EPOCHS = 8


class Texts:
    """The locked text tower. It notes every text that training asks for."""

    def __init__(self) -> None:
        self._tower = towers.TextTower(towers.TEXT.fetch())
        self.rows: dict[str, torch.Tensor] = {}
        self.centre = self._raw([clue for clues in clue_lists.remembered_first().values() for clue in clues]).mean(
            dim=0
        )

    def _raw(self, texts: Sequence[str]) -> torch.Tensor:
        new = sorted(set(texts) - set(self.rows), key=lambda text: (len(text), text))
        for start in range(0, len(new), 64):
            self.rows.update(zip(new[start : start + 64], self._tower(new[start : start + 64]), strict=True))
        return torch.stack([self.rows[text] for text in texts])

    def embed(self, texts: Sequence[str]) -> torch.Tensor:
        return heads.centred(self._raw(texts), self.centre)


def _strike_from_repertoire(trained_on: Sequence[str]) -> None:
    """A bot must never say a text that the model was trained on."""
    spoken = {clue_lists.plain(clue) for clues in clue_lists.for_speaking().values() for clue in clues}
    struck = sorted(spoken & set(map(clue_lists.plain, trained_on)))
    clue_lists.UNSPOKEN.write_text(
        "\n".join(["# Written by models.training: clues that are also training text.", *struck, ""]), "utf-8"
    )


def _learn_prompts(sketches: Path, work: Path, texts: Texts) -> None:
    saved = made(work / "drawings.npz", lambda out: ink_prompts.save_drawings(sketches, ink_tower.WEIGHTS, out))
    ink_prompts.fit_matcher(features.load(saved), texts.embed, ink_prompts.PromptSettings()).save()


def main() -> None:
    parser = argparse.ArgumentParser("python -m models.training", description="Train Pocket CLIP.")
    parser.add_argument("sketches", type=Path, help="Quick, Draw! drawings, as ndjson or ndjson.gz")
    parser.add_argument("icons", type=Path, help="npm's @iconify-json folder")
    parser.add_argument("work", type=Path, help="a folder for what the steps hand on")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="holds openclipart and tuxpaint")
    parser.add_argument("--storybooks", type=Path, help="a zip of illustrations, with their texts in pairs.jsonl")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    bf16, files = quick_precision("cpu") == torch.bfloat16, [card.file for card in our_deck().cards]
    tower = made(args.work / "ink.safetensors", lambda out: train_ink_tower(args.sketches, out, EPOCHS, bf16))
    named = made(args.work / "named.npz", lambda out: photo_features.save_named(args.icons, args.share, out))
    beasts = made(args.work / "creatures.npz", lambda out: photo_features.save_creatures(args.icons, args.share, out))
    cards = made(args.work / "cards.npz", lambda out: photo_features.save_cards(files, out))
    ink = made(args.work / "ink.npz", lambda out: ink_features.save_ink(args.sketches, args.icons, tower, out))
    texts, weights = Texts(), load_file(tower)

    def namer(rows: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.linear(rows, weights["namer.weight"], weights["namer.bias"])[:, :-1]

    photo_head = fitting.fit_photo_head(features.load(named, beasts), texts.embed)
    if args.storybooks:
        books = made(args.work / "storybooks.npz", lambda out: photo_features.save_storybooks(args.storybooks, out))
        storybooks.add_storybooks(photo_head, features.load(books), texts.embed)
    trained = {
        "photo_head": photo_head,
        "deck_adapter": fitting.fit_deck_adapter(features.load(cards), photo_head, texts.embed),
        "ink_head": fitting.fit_ink_head(
            features.load(ink), ink_features.pictured(), namer, texts.embed, fitting.InkSettings()
        ),
    }
    weights["text.centre"] = texts.centre
    weights |= {f"{part}.{name}": value for part, head in trained.items() for name, value in head.state_dict().items()}
    halved = {name: value.half() if value.ndim > 1 else value for name, value in weights.items()}
    save_file({name: value.contiguous() for name, value in halved.items()}, heads.WEIGHTS)
    _learn_prompts(args.sketches, args.work, texts)
    _strike_from_repertoire(list(texts.rows))


if __name__ == "__main__":
    main()
