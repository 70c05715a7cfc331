"""Read the pictures that people have, however they were saved."""

import base64
import io
import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from itertools import islice
from typing import BinaryIO

import numpy as np
from PIL import Image, ImageCms, ImageOps, ImageSequence, TiffImagePlugin

from cards.text_files import BadFile
from engine.messages import Message

MAX_PIXELS = 120_000_000
MAX_BYTES = 200 * 2**20
SIDE = 900
_LARGE_PIXELS = 4_000_000
_DECODING_LARGE = threading.Lock()
"""One large picture is unpacked at a time, as each may need hundreds of megabytes."""
_SUBFILE_TYPE, _THUMBNAIL = 254, 1
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, LookupError, struct.error)


@cache
def _register_heif() -> None:
    import pillow_heif

    pillow_heif.register_heif_opener()


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow clips deep greys at 255 instead of scaling them."""
    if not image.mode.startswith(("I", "F")):
        return image
    grey = np.asarray(image)
    top = float(np.nanmax(grey))
    white = 65535 if image.mode.startswith("I;16") else next((full for full in (1, 255, 65535) if top <= full), top)
    bands = [
        np.nan_to_num(band * (255 / white)).clip(0, 255).round().astype(np.uint8) for band in np.array_split(grey, 16)
    ]
    return Image.fromarray(np.concatenate(bands))


def flattened(image: Image.Image) -> Image.Image:
    """Return a picture in RGB, with white behind whatever is transparent."""
    image = _eight_bit(image)
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")


def _in_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if not profile or image.mode not in ("RGB", "CMYK") or image.has_transparency_data:
        return image
    try:
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    except (ImageCms.PyCMSError, OSError):
        return image  # The colours are near enough without a damaged profile.


def _upright(image: Image.Image, side: int) -> Image.Image:
    image.draft(None, (side, side))
    image.load()
    small = _eight_bit(image)
    if small.mode in ("P", "1") or "transparency" in small.info:
        small = small.convert("RGBA" if small.has_transparency_data else "L" if small.mode == "1" else "RGB")
    small.thumbnail((side, side), Image.Resampling.LANCZOS)
    small.info = {key: value for key, value in image.info.items() if key != "transparency"}
    try:
        small.getexif()[0x0112] = image.getexif().get(0x0112, 1)
        return ImageOps.exif_transpose(small)
    except _DAMAGE:
        return small  # Damaged metadata is no reason to lose the picture.


@contextmanager
def _naming_faults(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError as error:
        raise BadFile(Message("file-too-many-pixels", name=name, millions=MAX_PIXELS // 10**6)) from error
    except MemoryError as error:
        raise BadFile(Message("file-out-of-memory", name=name)) from error
    except Image.UnidentifiedImageError as error:
        raise BadFile(Message("file-not-picture", name=name)) from error
    except _DAMAGE as error:
        raise BadFile(Message("file-damaged-picture", name=name, cause=str(error))) from error


def _opened(file: BinaryIO, name: str) -> Image.Image:
    _register_heif()
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    if size > MAX_BYTES:
        raise BadFile(Message("file-too-large", name=name, megabytes=MAX_BYTES // 2**20))
    with _naming_faults(name):
        return Image.open(file, formats=FORMATS)


def page_frames(file: BinaryIO, name: str, most: int) -> list[int]:
    """Return the frames that are pages, up to `most`. Only a TIFF has several, and its thumbnails are none."""
    image, frames = _opened(file, name), []
    if not isinstance(image, TiffImagePlugin.TiffImageFile):
        return [0]
    with _naming_faults(name):
        for frame in islice(ImageSequence.Iterator(image), most):
            if not image.tag_v2.get(_SUBFILE_TYPE, 0) & _THUMBNAIL:
                frames.append(frame.tell())
    return frames or [0]


def read_picture(file: BinaryIO, name: str, frame: int = 0, side: int = SIDE) -> Image.Image:
    """Return a picture upright, in RGB, whole, at most `side` pixels long and with no metadata."""
    image = _opened(file, name)
    with _naming_faults(name):
        if frame:
            image.seek(frame)
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        with _DECODING_LARGE if image.width * image.height > _LARGE_PIXELS else nullcontext():
            picture = flattened(_in_srgb(_upright(image, side)))
    return Image.frombytes("RGB", picture.size, picture.tobytes())


def data_url(image: Image.Image, side: int = 480) -> str:
    """Return the picture, at most `side` pixels long, as an address that holds it."""
    small, out = image.convert("RGB"), io.BytesIO()
    small.thumbnail((side, side))
    small.save(out, "WEBP", quality=85, method=1)
    return f"data:image/webp;base64,{base64.b64encode(out.getvalue()).decode()}"
