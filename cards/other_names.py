"""Other words for our prompts, as collections of sketches and icons name them."""

_OURS = {
    "airplane": "aeroplane",
    "cell phone": "mobile phone",
    "cookie": "biscuit",
    "couch": "sofa",
    "donut": "doughnut",
    "dresser": "chest of drawers",
    "eyeglasses": "glasses",
    "flashlight": "torch",
    "flip flops": "flip-flops",
    "gift": "present",
    "hot air balloon": "hot-air balloon",
    "pants": "trousers",
    "popsicle": "ice lolly",
    "purse": "handbag",
    "sailboat": "sailing boat",
    "see saw": "see-saw",
    "soccer ball": "football",
    "streetlight": "street light",
    "sweater": "jumper",
    "swing set": "swing",
    "teddy-bear": "teddy bear",
    "the eiffel tower": "eiffel tower",
    "the great wall of china": "great wall of china",
    "truck": "lorry",
    "wrapped gift": "present",
}


def our_name(name: str) -> str:
    """Return a thing's name in lower case, as the topic cards word it."""
    name = name.lower()
    return _OURS.get(name, name)
