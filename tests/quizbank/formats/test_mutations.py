"""Whatever is done to a file, reading gives valid questions or a refusal with a message."""

import random

import pytest

from quizbank.formats import EXPORT_FORMATS, Unreadable, template, write_questions
from quizbank.questions.validation import faults

from .files import (
    BLOOKET_HEADINGS,
    archive,
    delimited,
    members_of,
    qti_item,
    qti_quiz,
    qti_rule,
    read,
    records,
)

SPLICES = [
    *(bytes([byte]) for byte in b"{}[]<>\"'\\,;\t\n\r=~#%:.-0\x00\xff\xe9"),
    *(
        b"1e999",
        b"9" * 30,
        b"nan",
        b"&#0;",
        b"&#xD800;",
        b"\\ud800",
        b"..",
        b"<!--",
        b"null",
        b"::",
    ),
]
HANDWRITTEN = {
    "aiken": "1. Who?\nA. x\n*B) y\nANSWER: B\nFeedback: z\n\nWhat?\nA. x\nB. y\nAnswer: A, B\n",
    "anki": '#separator:tab\n#html:true\n#tags column:3\n"<b>a</b>"\tb\tc\n{{c1::x::y}} z\t\t\n',
    "quizlet": "a///b---c///d---e///f",
    "blooket": delimited(
        [["Blooket\nImport Template"], [1, "Who?", "w", "x", "y", "z", 20, "1,4"]]
    ),
    "blooket headings": delimited([BLOOKET_HEADINGS, [1, "Who?", "w", "x", "", "", 20, "2"]]),
    "blackboard": "MC\tWho?\tx\tcorrect\ty\tincorrect\nNUM\tHow many?\t4\t0.5\n",
    "brightspace": "NewQuestion,MC\nQuestionText,Who?\nOption,100,x\nOption,0,y\n",
    "markdown": "## Q1. Who?\n\n```\nif a:\n  b\n```\n- [x] **x**\n- [ ] y\n\n![a](b.png)\n",
    "text2qti": "Quiz title: T\n1. Who?\n[*] x\n[ ] y\n... z\n2. How many?\n= [1, 2]\n",
    "gimkit": "Question;Correct Answer;Incorrect Answer 1\nWho?;x;y\n",
}


def original(name):
    if name in EXPORT_FORMATS:
        return write_questions(records(template("json").data), name).data
    if name in HANDWRITTEN:
        return HANDWRITTEN[name].encode()
    bounds = qti_rule("<vargte>1</vargte><varlte>2.5</varlte>")
    choice = qti_item("", "<p>Who?</p>", "xy", qti_rule("<varequal>o1</varequal>"))
    return archive({"a.xml": qti_quiz(choice, qti_item("numerical_question", "N?", (), bounds))})


def mutated(data, chance):
    if data.startswith(b"PK") and chance.random() < 0.8:  # Get past the checksums.
        members = members_of(data)
        name = chance.choice([name for name in members if not name.startswith(("doc", "xl/theme"))])
        return archive(members | {name: mutated(members[name], chance)})
    for _change in range(chance.randint(1, 4)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 0, 1, 1, 3, 20, 200])
        middle = chance.choice(
            [b"", data[start:end] * 3, chance.randbytes(1), chance.choice(SPLICES)]
        )
        data = data[:start] + middle + data[end:]
    return data


@pytest.mark.parametrize("name", [*EXPORT_FORMATS, *HANDWRITTEN, "handwritten qti"])
def test_no_mutation_crashes_or_lets_an_invalid_question_through(name):
    data, still_read = original(name), 0
    for seed in range(80):
        try:
            reading = read(mutated(data, random.Random(seed)))
        except Unreadable as refusal:
            assert str(refusal), seed
            continue
        still_read += 1
        assert not any(faults(question.record) for question in reading.questions), seed
        assert all(skipped.where and skipped.reason for skipped in reading.skipped), seed
    assert still_read
