"""Tell the player what each model does and what it cannot do, so that nothing is misread in silence."""

import re
import unicodedata

from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from models.encoder import Encoder
from models.model import Model

MULTILINGUAL_SCRIPTS = {
    *("LATIN", "CYRILLIC", "GREEK", "ARABIC", "HEBREW", "ARMENIAN", "GEORGIAN", "DEVANAGARI", "GUJARATI"),
    *("THAI", "MYANMAR", "CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HANGUL"),
}
NOT_ENGLISH = re.compile(
    r"[¿¡ñßãõłşğıåøæ]|\b(el|las|una|que|del|por|muy|les|une|est|dans|avec|der|das|und|nicht|ist|ein|eine|"
    r"il|della|che|uma|não|het|een|niet)\b"
)
"""Letters and little words that give other languages away. A single foreign word can slip through."""


def notice(encoder: Encoder, text: str) -> str | None:
    """Return a sentence for the player, or None if the text can be read."""
    tokens = encoder.tokens(text)
    letters = [char for char in unicodedata.normalize("NFKC", text) if char.isalpha()]
    known = MULTILINGUAL_SCRIPTS if encoder.multilingual else {"LATIN"}
    strange = sum(unicodedata.name(char, "?").split()[0] not in known for char in letters)
    if tokens.cut:
        return Message("model-text-cut", model=encoder.title, count=len(tokens.pieces))
    if len(tokens.pieces) == tokens.unknown or not any(char.isalnum() for char in text):
        return Message("model-no-words", model=encoder.title)
    if 2 * strange > len(letters) or (not encoder.multilingual and NOT_ENGLISH.search(text.lower())):
        if encoder.multilingual:
            return Message("model-rare-language", model=encoder.title)
        return Message("model-mostly-english", model=encoder.title)
    if tokens.unknown:
        return Message("model-unknown-characters", model=encoder.title)
    return None


def jobs_of(model: Model, language: str = ENGLISH) -> str:
    """Return a sentence on what a model's helper does, or nothing if it has none."""
    if not model.helper:
        return ""
    if model.for_language(language) is not model:
        return Message("model-helper-plays", model=model.title, helper=model.helper.title)
    if model.reads_drawings:
        return Message("model-helper-compares", model=model.title, helper=model.helper.title)
    return Message("model-helper-reads-and-compares", helper=model.helper.title)


def weak_eyes(model: Model) -> str | None:
    """Return a warning for a player who brings their own pictures, if the model needs one."""
    if not getattr(model.encoder, "knows_few_pictures", False):
        return None
    return Message("model-weak-eyes", model=model.title)
