"""A few plain drawings, in board units."""

from math import cos, sin, tau


def ring(x, y, radius, turn=0.0, share=1.0):
    return [
        (
            round(x + radius * cos(tau * (turn + share * step / 16))),
            round(y + radius * sin(tau * (turn + share * step / 16))),
        )
        for step in range(17)
    ]


DRAWINGS = {
    "house": [
        [(250, 450), (250, 850), (750, 850), (750, 450), (250, 450)],
        [(220, 460), (500, 150), (780, 460)],
        [(440, 850), (440, 660), (560, 660), (560, 850)],
    ],
    "sun": [
        ring(500, 500, 170),
        *([inner, outer] for inner, outer in zip(ring(500, 500, 220)[:16:2], ring(500, 500, 380)[:16:2], strict=True)),
    ],
    "envelope": [[(150, 300), (850, 300), (850, 740), (150, 740), (150, 300)], [(150, 300), (500, 560), (850, 300)]],
}
