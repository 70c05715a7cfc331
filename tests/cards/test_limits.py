"""Past a limit comes a refusal, in a process that has too little memory to hold what was asked for."""

import gzip
import struct
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

from tests.toys import blotches, encoded

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on address space.")

CAPPED = """
import resource, sys
from pathlib import Path
from cards.deck_import import import_deck
from cards.own_topics import read_topics
from cards.text_files import BadFile, read_lines
import openpyxl, pillow_heif
used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 100 * 2**20,) * 2)
file = Path(sys.argv[2])
try:
    print(eval(sys.argv[1]))
except BadFile as error:
    print(error)
"""
DECK = "len(import_deck([file], '', file.parent / 'shelf').deck.cards)"


def capped(code, file):
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, code, file], capture_output=True, text=True, cwd=Path(__file__).parents[2]
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def pour_zeros(stream, megabytes):
    with stream:
        for _ in range(megabytes):
            stream.write(bytes(2**20))


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_a_picture_with_too_many_pixels(tmp_path, side):
    data = encoded(blotches(0))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    (tmp_path / "huge.png").write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    assert "huge.png has more than 120 million pixels" in capped(DECK, tmp_path / "huge.png")


@pytest.mark.parametrize(
    ("code", "words"),
    [(DECK, "zeros.png is larger than 200 MB"), ("read_topics(file.read_bytes(), 'x')", "unpacks to more than 64 MB")],
)
def test_an_archive_that_unpacks_to_too_much(tmp_path, code, words):
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        pour_zeros(archive.open("zeros.png", "w"), 210)
    assert words in capped(code, tmp_path / "big.zip")


def test_four_million_lines_are_refused_without_being_read_into_memory(tmp_path):
    (tmp_path / "words.txt").write_bytes(b"a\n" * 4_000_000)
    assert "x has more than" in capped("read_topics(file.read_bytes(), 'x')", tmp_path / "words.txt")


def test_a_gzip_that_unpacks_to_too_much(tmp_path):
    pour_zeros(gzip.GzipFile(tmp_path / "big.gz", "wb", compresslevel=1), 260)
    assert "larger than 256 MB" in capped("read_lines(file)", tmp_path / "big.gz")


def test_a_deck_of_2000_cards_fits_under_the_same_cap(tmp_path):
    with zipfile.ZipFile(tmp_path / "many.zip", "w") as archive:
        for number in range(2000):
            archive.writestr(f"{number}.png", encoded(blotches(number, (16, 24))))
    assert capped(DECK, tmp_path / "many.zip").strip() == "2000"
