import io
import zipfile

import pytest

from cards import deck_import
from cards.deck_import import import_deck
from cards.decks import stored_deck
from cards.text_files import BadFile
from tests.toys import blotches, encoded, picture_folder

FILES = {
    "summer/IMG_1.JPG": encoded(blotches(1), "JPEG"),
    "winter/IMG_1.JPG": encoded(blotches(2), "JPEG"),
    "貓と月.png": encoded(blotches(3)),
    "貓と月2.png": encoded(blotches(3)),
    "broken.png": encoded(blotches(4))[:60],
    "notes.txt": b"hello",
    "__MACOSX/._cat.png": b"x",
    "summer/Thumbs.db": b"x",
    ".DS_Store": b"x",
}


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out


def as_folder(root):
    for name, data in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return [root]


SOURCES = {
    "folder": as_folder,
    "zip": lambda root: [("HOLIDAY.ZIP", zipped(FILES))],
    "uploads": lambda root: [(name, io.BytesIO(data)) for name, data in FILES.items()],
}


@pytest.mark.parametrize("source", SOURCES)
def test_clutter_is_ignored_and_bad_files_are_skipped_by_name(source, tmp_path):
    imported = import_deck(SOURCES[source](tmp_path / "in"), "Holiday", tmp_path / "shelf")
    assert [card.name for card in imported.deck.cards] == ["summer/IMG_1", "winter/IMG_1", "貓と月"]
    assert [sentence.split(" is ")[0] for sentence in imported.skipped] == ["broken.png", "notes.txt", "貓と月2.png"]
    assert stored_deck(tmp_path / "shelf" / imported.deck.id) == imported.deck


def test_an_archive_cannot_write_outside_its_folder(tmp_path):
    names = ["../../escape.png", f"{tmp_path}/absolute.png", "..\\windows.png"]
    archive = zipped({name: encoded(blotches(seed)) for seed, name in enumerate(names)})
    deck = import_deck([("a.zip", archive)], "", tmp_path / "deep" / "shelf").deck
    assert len(deck.cards) == 3
    assert {file.parent for file in tmp_path.rglob("*") if file.is_file()} == {tmp_path / "deep" / "shelf" / deck.id}


def test_a_failed_import_leaves_nothing_behind(tmp_path):
    with pytest.raises(BadFile, match="No picture was found. half.zip is not a whole zip"):
        import_deck([("half.zip", io.BytesIO(zipped(FILES).getvalue()[:300]))], "", tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_shelf_that_cannot_be_written_says_so(tmp_path):
    (tmp_path / "shelf").write_text("in the way")
    with pytest.raises(BadFile, match="cannot be stored"):
        import_deck([picture_folder(tmp_path / "in", 1)], "", tmp_path / "shelf")


def test_too_many_pictures_are_refused_before_any_is_read(tmp_path):
    archive = zipped({f"{number}.png": b"" for number in range(deck_import.MAX_CARDS + 1)})
    with pytest.raises(BadFile, match="5,000 cards at most"):
        import_deck([("many.zip", archive)], "", tmp_path)
