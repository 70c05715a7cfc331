"""Tell the player what each model does and what it cannot do, so that nothing is misread in silence."""

import re
import unicodedata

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
        return f"{encoder.title} reads only the first {len(tokens.pieces)} word pieces of this and misses the rest."
    if len(tokens.pieces) == tokens.unknown or not any(char.isalnum() for char in text):
        return f"{encoder.title} finds no words in this, so it can make little of it."
    if 2 * strange > len(letters) or (not encoder.multilingual and NOT_ENGLISH.search(text.lower())):
        learned = "has learned little of this language" if encoder.multilingual else "has learned mostly English"
        return f"{encoder.title} {learned}, so it may misread this."
    if tokens.unknown:
        return f"{encoder.title} does not know some of these characters and cannot read them."
    return None


def jobs_of(model: Model) -> str:
    """Return a sentence on what a model's helper does, or nothing if it has none."""
    if not model.helper:
        return ""
    compares = "compares each clue with the remembered ones."
    if model.reads_drawings:
        return f"{model.title} reads the drawings too, and {model.helper.title} {compares}"
    return f"{model.helper.title} reads the drawings, and {compares}"


def weak_eyes(model: Model) -> str | None:
    """Return a warning for a player who brings their own pictures, if the model needs one."""
    if not getattr(model.encoder, "knows_few_pictures", False):
        return None
    return (
        f"{model.title}'s eyes are weak on pictures other than ours. It may tell a picture's main object, but "
        "on dreamlike cards the bots will be guessing. A hub model, under Model, has seen far more."
    )
