import io
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cards.pictures import read_picture
from cards.text_files import BadFile
from tests.toys import blotches, encoded

PICTURE = blotches(1)


def read(data):
    return read_picture(io.BytesIO(data), "photo")


def alike(one, other):
    return (
        one.size == other.size and np.abs(np.asarray(one, dtype=float) - np.asarray(other.convert("RGB"))).mean() < 12
    )


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
        ("PNG", "P"),
        ("PNG", "RGBA"),
        ("WEBP", "RGB"),
        ("GIF", "P"),
        ("BMP", "RGB"),
        ("TIFF", "CMYK"),
        ("AVIF", "RGB"),
    ],
)
def test_an_ordinary_file_keeps_its_colours(kind, mode):
    assert alike(read(encoded(PICTURE.quantize() if mode == "P" else PICTURE.convert(mode), kind, quality=95)), PICTURE)


def test_heic_is_read():
    assert alike(read((Path(__file__).parent.parent / "data" / "blotches.heic").read_bytes()), blotches(1, (64, 96)))


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_sixteen_bit_grey_is_scaled_not_clipped(kind):
    grey = PICTURE.convert("L")
    assert alike(read(encoded(Image.fromarray(np.asarray(grey).astype(np.uint16) * 257), kind)), grey)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_transparent_turns_white(mode):
    data = encoded(Image.new(mode, (9, 9)), **({"transparency": 0} if mode == "P" else {}))
    assert read(data).getpixel((4, 4)) == (255, 255, 255)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_a_turned_photo_comes_out_upright_and_without_its_location(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    exif.get_ifd(0x8825).update({1: "N", 2: (48.0, 51.0, 0.0)})
    picture = read(encoded(PICTURE.transpose(Image.Transpose.ROTATE_90), kind, exif=exif.tobytes(), quality=95))
    assert alike(picture, PICTURE)
    assert not picture.info and not picture.getexif()


@pytest.mark.parametrize(("size", "shrunk"), [((8660, 5774), (900, 600)), ((3000, 10), (900, 3)), ((1, 1), (1, 1))])
def test_any_size_and_shape_is_kept_whole(size, shrunk):
    assert read(encoded(Image.new("RGB", size, "teal"), "JPEG")).size == shrunk


@given(
    st.sampled_from(["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"]),
    st.integers(0, 400),
    st.binary(max_size=6),
    st.booleans(),
)
def test_a_damaged_file_gives_a_picture_or_names_itself(kind, place, noise, cut):
    data = encoded(PICTURE, kind)
    try:
        assert read(data[:place] + noise + (b"" if cut else data[place + len(noise) :])).mode == "RGB"
    except BadFile as error:
        assert "photo" in str(error)
