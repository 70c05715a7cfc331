"""Who the bots are: a name, a face, a character and a skill."""

from dataclasses import dataclass

from engine.contract import shuffled
from engine.messages import Message


@dataclass(frozen=True)
class Character:
    name: str
    picture: float
    """The weight of what it sees on a card."""
    memory: float
    """The weight of the clues that it remembers for a card."""
    nerve: float
    """The odds at which it dares to guess a drawing early."""
    delay: float
    """How long it takes over things, where 1 is usual."""


@dataclass(frozen=True)
class Skill:
    name: str
    sharpness: float
    """Multiplies a drawing's scores before the softmax, in a bot that does not reason."""
    clues_tried: int
    """How many clues a card the storyteller simulates."""
    reasons: bool
    """Whether it reasons over the whole Pictomania table, and chooses among its doodles."""
    delay: float
    knows: float = 1.0
    """The part of the remembered clues that it knows, and of an embedding's numbers that it heeds."""
    haste: float = 0.0
    """How roughly it draws, from 0 to 1."""


CAREFUL = Character("careful", picture=1.0, memory=1.0, nerve=0.9, delay=1.1)
LITERAL = Character("literal", picture=1.7, memory=0.45, nerve=0.8, delay=1.0)
POETIC = Character("poetic", picture=0.3, memory=1.35, nerve=0.8, delay=1.05)
HASTY = Character("hasty", picture=0.8, memory=0.8, nerve=0.6, delay=0.8)

NOVICE = Skill("novice", sharpness=0.25, clues_tried=1, reasons=False, delay=1.5, knows=1 / 12, haste=1.0)
REGULAR = Skill("regular", sharpness=1.2, clues_tried=14, reasons=True, delay=1.2, knows=3 / 4, haste=0.9)
EXPERT = Skill("expert", sharpness=2.2, clues_tried=24, reasons=True, delay=0.85, haste=0.8)
SKILLS = {skill.name: skill for skill in (NOVICE, REGULAR, EXPERT)}


@dataclass(frozen=True)
class Bot:
    name: str
    face: str
    """An OpenMoji code."""
    character: Character
    skill: Skill = EXPERT

    @property
    def shown_name(self) -> str:
        return Message("bot-name", name=self.name)


ROSTER = {
    bot.name: bot
    for bot in (
        Bot("Quill", "1F989", CAREFUL),
        Bot("Bolt", "1F916", LITERAL),
        Bot("Inky", "1F419", POETIC),
        Bot("Clover", "1F430", HASTY),
        Bot("Pebble", "1F422", CAREFUL),
        Bot("Waddle", "1F427", LITERAL),
        Bot("Velvet", "1F431", POETIC),
        Bot("Ember", "1F98A", HASTY),
        Bot("Bamboo", "1F43C", CAREFUL),
        Bot("Biscuit", "1F43B", LITERAL),
        Bot("Moss", "1F438", POETIC),
        Bot("Mango", "1F435", HASTY),
    )
}
STRONGEST = ROSTER["Quill"]


def cast(count: int, seed: int) -> tuple[str, ...]:
    """Name `count` bots, with the characters as evenly spread as can be."""
    first = shuffled(range(len(ROSTER)), seed, "cast")[0]
    return tuple((list(ROSTER) * 2)[first : first + count])
