"""Find the code page of a text that is not Unicode.

charset-normalizer is made for prose, and finds several code pages equally good for a short list. So each reading is
also judged by whether its words could be spelt in one language, and the player's own language settles a tie.
"""

import re
from dataclasses import dataclass
from functools import cache

from charset_normalizer import CharsetMatch, from_bytes
from charset_normalizer.constant import COMMON_CJK_CHARACTERS

_SAMPLE_BYTES = 8192
_LEAST_PLAUSIBLE = 0.6
_OWN_LANGUAGE_BONUS = 0.15
_WESTERN = ("áéíóúüñ", "àâçéèêëîïôùûœñ", "äöüßé", "áàâãçéêíóôõú", "àèéìòù", "åäöé", "æøåé")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
_CYRILLIC = ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя")
_PUNCTUATION = "\u00a0«»“”‘’„–—…•·€£°¿¡º،؛"
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f]+")
_MISSPELT = re.compile("[ךםןףץςةى].|^[ъьы]|σ$|.[כמנצ]$|^[бвгджзйклмнпрстфхцчшщ]{2,}$|^[α-ωϊϋ]{4,}$")
"""A letter's final form in the wrong place, a Cyrillic word with no vowel, or a Greek one with no accent."""


def _letters(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


@dataclass(frozen=True)
class CodePage:
    title: str
    languages: tuple[str, ...]
    alphabets: tuple[str, ...] = ()
    """The letters beyond ASCII of each language that it serves."""
    everyday: tuple[tuple[int, int], ...] = ()
    """For a double-byte code page, the ranges of codes that hold its commonly used characters."""


CODE_PAGES = {
    "cp1252": CodePage("Windows-1252", ("es", "fr", "de", "pt", "it", "nl", "sv", "da", "nb"), _WESTERN),
    "cp1250": CodePage("Windows-1250", ("pl", "cs", "sk", "hu", "ro", "hr", "sl"), _CENTRAL),
    "cp1254": CodePage("Windows-1254", ("tr",), ("çğıİöşüâ",)),
    "mac_roman": CodePage("Mac Roman", ("es", "fr", "de", "pt", "it"), _WESTERN),
    "cp850": CodePage("DOS 850", ("es", "fr", "de", "pt", "it"), _WESTERN),
    "cp1251": CodePage("Windows-1251", ("ru", "uk", "bg"), _CYRILLIC),
    "cp1253": CodePage("Windows-1253", ("el",), (_letters(0x3AC, 0x3CE),)),
    "cp1255": CodePage("Windows-1255", ("he",), (_letters(0x5D0, 0x5EA),)),
    "cp1256": CodePage("Windows-1256", ("ar", "fa"), (_letters(0x621, 0x652) + "پچژکگ",)),
    "cp1257": CodePage("Windows-1257", ("lt", "lv", "et"), ("ąčęėįšųūž", "āčēģīķļņšūž")),
    "koi8_r": CodePage("KOI8-R", ("ru",), _CYRILLIC),
    "cp866": CodePage("DOS 866", ("ru",), _CYRILLIC),
    "cp950": CodePage("Big5", ("zh-hant", "zh-tw", "zh-hk"), everyday=((0xA140, 0xA17E), (0xA440, 0xC67E))),
    "gb18030": CodePage("GBK", ("zh-hans", "zh-cn"), everyday=((0xA1A1, 0xA3FE), (0xB0A1, 0xD7F9))),
    "cp932": CodePage("Shift-JIS", ("ja",), everyday=((0x8140, 0x8396), (0x889F, 0x9872))),
    "euc_jp": CodePage("EUC-JP", ("ja",), everyday=((0xA1A1, 0xA5F6), (0xB0A1, 0xCFD3))),
    "cp949": CodePage("EUC-KR", ("ko",), everyday=((0xA1A1, 0xA3FE), (0xB0A1, 0xC8FE))),
}
"""By Python's name for each. Of two that read a text equally well, the earlier is the commoner."""


def _could_be_spelt(word: str, alphabet: str) -> bool:
    foreign = [char for char in word if not char.isascii()]
    if not all(char in alphabet or char.lower() in alphabet for char in foreign):
        return False
    if word != word.upper() and word[1:] != word[1:].lower():
        return False
    is_latin = max(alphabet) < "\u0250"
    if is_latin:
        return len(foreign) < len(word) or len(word) == 1
    return len(foreign) == len(word) and not _MISSPELT.search(word)


def _spelling_score(text: str, page: CodePage) -> float:
    words = [word.strip(_PUNCTUATION) for word in _WORD.findall(text.replace("’", "'"))]
    words = [word for word in words if not word.isascii()]
    if not words:
        return 1.0
    weights = [0.7 if word.isupper() else 1.0 for word in words]
    return max(
        sum(weight for word, weight in zip(words, weights, strict=True) if _could_be_spelt(word, alphabet)) / len(words)
        for alphabet in page.alphabets
    )


@cache
def _familiar_characters(codec: str) -> frozenset[str]:
    """Return the characters that a list of everyday words mostly holds. Our Chinese topic cards are such a list."""
    from cards.clue_lists import simplified
    from cards.wordings import wordings

    ours = "".join(text for own in wordings().values() for text in own.prompts.values())
    kana = _letters(0x3041, 0x30FC) if "ja" in CODE_PAGES[codec].languages else ""
    return frozenset((simplified(ours) if codec == "gb18030" else ours) + kana + "、，。：；") | COMMON_CJK_CHARACTERS


def _character_score(text: str, codec: str) -> float:
    def score(char: str) -> float:
        if char in _familiar_characters(codec):
            return 1.0
        if "\uac00" <= char <= "\ud7a3" and char.encode(codec, "replace")[-1] > 0xA0:
            return 0.8  # Hangul, of which the familiar characters hold none.
        code = int.from_bytes(char.encode(codec, "replace"))
        return 0.6 if any(first <= code <= last for first, last in CODE_PAGES[codec].everyday) else 0.0

    scores = [score(char) for char in text if not char.isascii()]
    inside_latin_words = len(re.findall(r"[a-z][^\x00-\x7f](?![^\x00-\x7f])|(?<![^\x00-\x7f])[^\x00-\x7f][a-z]", text))
    return (sum(scores) - inside_latin_words) / max(len(scores), 1)


def _score(match: CharsetMatch, codec: str, language: str) -> float:
    page, text = CODE_PAGES[codec], str(match)
    plausible = _character_score(text, codec) if page.everyday else _spelling_score(text, page)
    tag = language.lower().replace("_", "-")
    is_own = any(tag == each or tag.startswith(f"{each}-") for each in page.languages)
    return plausible - 0.1 * match.chaos + 0.05 * match.coherence + _OWN_LANGUAGE_BONUS * is_own


def _sample(data: bytes) -> bytes:
    """Return the start of what is not ASCII. No byte below "0" is ever the second half of a character."""
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 20) if first else 0
    sample = data[start : start + _SAMPLE_BYTES]
    return re.sub(rb"[0-\xff]{1,200}\Z", b"", sample) if len(sample) == _SAMPLE_BYTES else sample


def likely_code_page(data: bytes, language: str = "") -> str | None:
    """Return the key in `CODE_PAGES` that reads the data best, or None if none gives words."""
    sample, best, best_score = _sample(data), None, _LEAST_PLAUSIBLE
    for codec in CODE_PAGES:
        match = from_bytes(sample, cp_isolation=[codec], threshold=10, preemptive_behaviour=False).best()
        if match is not None and (score := _score(match, codec, language)) > best_score + 0.02:
            best, best_score = codec, score
    return best
