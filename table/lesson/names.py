"""The name and face that a student gets, in place of their own."""

import random

from engine.messages import Message

_FACES = {
    "otter": "1F9A6", "fox": "1F98A", "owl": "1F989", "panda": "1F43C", "koala": "1F428", "tiger": "1F42F",
    "lion": "1F981", "frog": "1F438", "penguin": "1F427", "octopus": "1F419", "dolphin": "1F42C", "turtle": "1F422",
    "hedgehog": "1F994", "zebra": "1F993", "giraffe": "1F992", "kangaroo": "1F998", "llama": "1F999",
    "badger": "1F9A1", "beaver": "1F9AB", "flamingo": "1F9A9", "peacock": "1F99A", "parrot": "1F99C", "swan": "1F9A2",
    "eagle": "1F985", "bee": "1F41D", "butterfly": "1F98B", "ladybird": "1F41E", "crab": "1F980", "lobster": "1F99E",
    "seal": "1F9AD", "shark": "1F988", "wolf": "1F43A", "bear": "1F43B", "deer": "1F98C", "raccoon": "1F99D",
    "chipmunk": "1F43F", "hamster": "1F439", "leopard": "1F406", "camel": "1F42B", "bison": "1F9AC",
    "unicorn": "1F984", "dragon": "1F409", "lizard": "1F98E", "crocodile": "1F40A", "horse": "1F434", "cat": "1F431",
    "dove": "1F54A", "squid": "1F991",
}  # fmt: skip


def name_and_face(number: int, seed: int) -> tuple[str, str]:
    """`number` counts a lesson's students from 0. Once the animals run out, they come round again, numbered."""
    lap, place = divmod(number, len(_FACES))
    animal = random.Random(seed).sample(list(_FACES), len(_FACES))[place]
    name = Message("lesson-animal", animal=animal)
    return (Message("lesson-animal-again", name=name, number=lap + 1) if lap else name), _FACES[animal]
