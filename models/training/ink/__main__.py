"""Train the ink tower: `python -m models.training.ink SKETCHES ICONS WORK`. What WORK holds is not gathered again."""

import argparse
from multiprocessing import Pool
from pathlib import Path

import torch

from models import ink_tower, loading, towers
from models.training.features import made
from models.training.ink import gather
from models.training.ink.train import Lessons, Settings, Teacher, save, train


def main() -> None:
    parser = argparse.ArgumentParser("python -m models.training.ink", description="Train Pocket CLIP's ink tower.")
    parser.add_argument("sketches", type=Path, help="Quick, Draw! drawings, as ndjson or ndjson.gz")
    parser.add_argument("icons", type=Path, help="npm's @iconify-json folder")
    parser.add_argument("work", type=Path, help="a folder for what the steps hand on")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    found = gather.sources(args.sketches, args.icons)
    with Pool() as pool:
        drawings = made(args.work / "segments.npz", lambda out: gather.save_drawings(found, out, pool.map))
    texts = made(
        args.work / "names.npz", lambda out: gather.save_texts(found, loading.load(loading.POCKET).embed_texts, out)
    )
    if not torch.cuda.is_available():
        raise SystemExit(f"The drawings are gathered in {args.work}. Run this again on a machine with an NVIDIA GPU.")
    torch.set_float32_matmul_precision("high")
    torch.manual_seed(0)
    lessons, teacher, tower = Lessons(drawings, texts, "cuda"), Teacher(towers.PHOTO.fetch()), ink_tower.InkTower()
    train(teacher, lessons, Settings(1600, 6e-5))
    train(tower, lessons, Settings(8000, 3e-3), teacher)
    save(tower, ink_tower.WEIGHTS)


if __name__ == "__main__":
    main()
