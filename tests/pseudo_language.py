"""A copy of the app with a fourth language, made of data files alone: English in Greek letters, and longer.

Any Latin letters on one of its pages are text that no language's files could change.
"""

import re
import shutil
import string
from pathlib import Path

from fluent.syntax import FluentParser, FluentSerializer, ast, visitor

from cards.clue_lists import remembered_first, repertoire
from cards.decks import our_deck
from cards.topics import topic_cards

TAG = "el"
ROOT = Path(__file__).parent.parent
GREEK = "αβςδεφγηιξκλμνοπϙρστυϑωχψζ"
LETTERS = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
PROSE = re.compile(r"(##|Title:|About:|Say:|Notes:|Clue:|Text:|Phrases:|(?![A-Z][a-z]+: ))(.*)")
KEPT = re.compile(r"(Version|Activity|Minutes|Answer|Decoys|Card|Tool|Challenge|Thing|Turns|Prompt): ")


def pseudo(text):
    return re.sub("[aeo]", lambda vowel: vowel[0] * 2, text).translate(LETTERS)


class Pseudo(visitor.Visitor):
    def visit_TextElement(self, node: ast.TextElement):
        node.value = pseudo(node.value)


def write(file, lines):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join(lines), "utf-8")


def write_messages(app):
    for file in (app / "engine/messages/en").glob("*.ftl"):
        resource = FluentParser().parse(file.read_text("utf-8"))
        Pseudo().visit(resource)
        text = FluentSerializer().serialize(resource)
        for name in ("bot-name", "fool-thing", "fool-thing-words"):
            text = re.sub(rf"(?m)^{name} = .*", f"{name} = {pseudo('cat')}", text)
        text = re.sub(r"\{ \$key \}", pseudo("cat"), text)
        write(app / "engine/messages" / TAG / file.name, [text])


def write_cards(app):
    folder = app / "cards/languages" / TAG
    for card in our_deck().cards:
        kinds = {"alt": [card.alt], "spoken": repertoire()[card.key][:3], "first": remembered_first()[card.key][:2]}
        write(
            folder / "cards" / f"{card.key}.txt",
            [f"{kind}: {pseudo(' | '.join(each))}" for kind, each in kinds.items()],
        )
    titles = [f"[{card.title}] = {pseudo(card.title)}" for card in topic_cards()]
    prompts = [f"{prompt} = {prompt.translate(LETTERS)}" for card in topic_cards() for prompt in card.prompts]
    write(folder / "topics.txt", titles + prompts)


def write_lessons(app):
    def line(english):
        return english if KEPT.match(english) else re.sub(PROSE, lambda found: found[1] + pseudo(found[2]), english)

    for file in (app / "table/lesson/plans/en").glob("*.txt"):
        write(app / "table/lesson/plans" / TAG / file.name, map(line, file.read_text("utf-8").splitlines()))


def app_with_pseudo_language(app):
    for name in ("bench", "bots", "cards", "engine", "models", "table", "ui", ".streamlit"):
        shutil.copytree(ROOT / name, app / name, ignore=shutil.ignore_patterns("art", "training"))
    for name in ("app.py", "cli.py"):
        shutil.copy(ROOT / name, app)
    write_messages(app)
    write_cards(app)
    write_lessons(app)
    return app
