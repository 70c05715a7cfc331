"""Contact sheets: many pictures on one page."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

LABEL_HEIGHT = 18
GAP = 6


def contact_sheet(
    pictures: Sequence[Image.Image], labels: Sequence[str], columns: int, cell: tuple[int, int]
) -> Image.Image:
    """Lay pictures out in rows, each resized to `cell` pixels with its label below."""
    step_x, step_y = cell[0] + GAP, cell[1] + LABEL_HEIGHT + GAP
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", (columns * step_x + GAP, rows * step_y + GAP), "#efe9df")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(13)
    for index, (picture, label) in enumerate(zip(pictures, labels, strict=True)):
        x, y = GAP + index % columns * step_x, GAP + index // columns * step_y
        sheet.paste(picture.convert("RGB").resize(cell, Image.Resampling.LANCZOS), (x, y))
        pen.text((x, y + cell[1] + 1), label, fill="#222", font=font)
    return sheet
