"""The words that a player reads for a round's prompts, which the match knows by their ids."""

from functools import cache

from cards.topics import every_topic_card
from cards.wordings import shown_prompt
from engine.messages import Message
from engine.pictomania_state import Topics
from table.setup import Setup


@cache
def _box_cards() -> frozenset[tuple[str, ...]]:
    return frozenset(card.prompts for card in every_topic_card())


class Wording:
    """A player's own word is shown as they typed it, even if it is also one of the box's ids."""

    def __init__(self, setup: Setup, topics: Topics) -> None:
        self._own = {each for card in topics if card not in _box_cards() for each in card if each in setup.recipes}

    def prompt(self, prompt: str) -> str:
        return prompt if prompt in self._own else shown_prompt(prompt)

    def remark(self, remark: str) -> str:
        """A remark is saved with its prompt's id."""
        if not isinstance(remark, Message) or "prompt" not in remark.parameters:
            return remark
        return Message(remark.id, **remark.parameters | {"prompt": self.prompt(str(remark.parameters["prompt"]))})
