import pytest

from cards.clue_lists import repertoire
from cards.text_files import BadFile
from table.lesson.library import Library
from table.lesson.plan import read_plan

PLAIN = """Title: Owls
## Vote
Activity: beat the machine
Minutes: 1.5
Clue: time flies
Answer: clock-owl
Decoys: sun-egg, key-tree
Notes: Read it aloud.
Ask: why an owl?

Then reveal.
"""
AS_TYPED = """# Owls

### Vote ##
- **Activity:** Beat the Machine!
minutes : 1,5 min
CLUE\uff1a\u201ctime flies\u201d
Answer:
  Clock owl
Decoys:\u00a0sun_egg; Key Tree,
Notes:
Read it
aloud. Ask: why an owl?


Then reveal."""


def test_the_shipped_lessons_last_as_long_as_they_say_and_use_every_activity(tmp_path):
    short, long = (file.plan() for file in Library(tmp_path).files())
    assert (short.minutes, long.minutes) == (15, 50)
    assert all(step.notes for step in short.steps + long.steps)
    wanted = {"beat the machine", "take a seat", "everyone draws", "predict, then test", "one sentence"}
    assert wanted <= {step.activity for step in long.steps}
    spoken = {clue.casefold() for clues in repertoire().values() for clue in clues}
    assert not spoken & {step.clue for step in short.steps + long.steps}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_typed_and_saved(tmp_path, encoding, newline):
    library = Library(tmp_path)
    library.add(AS_TYPED.replace("\n", newline).encode(encoding), "../owls.TXT")
    plan = library.find("own/owls.txt").plan()
    assert plan == read_plan(PLAIN, "plain.txt")
    assert plan.steps[0].notes == "Read it aloud. Ask: why an owl?\nThen reveal."


def test_a_full_width_colon_in_a_sentence_stays():
    step = read_plan("## 投票：第一回合\nActivity：one sentence\nSay：想一想：為什麼？", "plan.txt").steps[0]
    assert (step.title, step.say) == ("投票：第一回合", "想一想：為什麼？")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("clock-owl", "clok-owl", "line 2: “clok-owl” is not known. Did you mean “clock-owl”?"),
        ("clock-owl", "zzzz", "No card is called “zzzz”"),
        ("Clue:", "Cleu:", "line 5: “Cleu” is not known. Did you mean “clue”?"),
        ("Clue: time flies\n", "", "needs a line that begins with “Clue:”"),
        ("1.5", "soon", "Minutes must be a number"),
        ("sun-egg", "clock-owl", "the Answer is not one of them"),
        ("Activity: beat the machine\n", "", "Clue has no meaning in the activity “talk”"),
        ("Then reveal.", "Clue: another", "line 11: This step has Clue twice"),
        ("Minutes: 1.5", "just words", "line 4: “just words” belongs to no field"),
        ("## Vote\n", "", "must have from 1 to 60 steps"),
        ("Title", "Version: 2\nNew: thing\nTitle", "a newer CLIP Parlour"),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, fault):
    with pytest.raises(BadFile) as refusal:
        read_plan(PLAIN.replace(old, new), "owls.txt")
    assert fault in str(refusal.value) and "owls.txt" in str(refusal.value)


def test_a_second_file_of_the_same_name_replaces_nothing(tmp_path):
    library = Library(tmp_path)
    for text in (PLAIN, PLAIN, PLAIN.replace("Owls", "More owls")):
        library.add(text.encode(), "owls.txt")
    assert sorted(file.plan().title for file in library.files() if file.is_own) == ["More owls", "Owls"]
    with pytest.raises(BadFile, match="not plain text"):
        library.add(b"PK\x03\x04", "owls.docx")


def test_the_faults_of_several_steps_are_named_at_once():
    with pytest.raises(BadFile, match="line 2: “clok-owl”.* line 13: “Turnz”"):
        read_plan(PLAIN.replace("clock-owl", "clok-owl") + "## Play\nTurnz: 2", "owls.txt")
