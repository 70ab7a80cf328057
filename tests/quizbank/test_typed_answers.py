import itertools
import random

import pytest
from msgspec.structs import replace

from quizbank.questions.grading import BadResponse, as_key, grade
from quizbank.questions.records import Kind, QuestionRecord
from quizbank.questions.regrading import key_accepting, mark_again
from quizbank.questions.wrong_keys import meaning_of, verdict_on


def short(*correct, **more):
    return QuestionRecord(kind=Kind.SHORT, prompt="?", correct=correct, **more)


def numeric(*correct, **more):
    return QuestionRecord(kind=Kind.NUMERIC, prompt="?", correct=correct, **more)


def marks(question, *typed):
    return {text: grade(question, text) for text in typed}


def expected(right, wrong):
    return dict.fromkeys(right, True) | dict.fromkeys(wrong, False)


SHORT_ANSWERS = [
    ("x-1", ["x - 1", "X−1", "x –1", "x-1."], ["x1", "x+1", "x 1"]),
    ("x-y", ["x — y"], ["xy", "x y", "y-x"]),
    ("xy", ["x y"], ["x-y", "x/y"]),
    ("ad-bc", ["ad - bc"], ["adbc"]),
    ("2x-3y", ["2x - 3y"], ["2x3y"]),
    ("price - cost", ["price-cost"], ["price cost"]),
    ("!=", ["! =", "≠"], ["=", "!"]),
    ("=", [], ["!=", "≠", "=="]),
    ("n!", ["N !"], ["n"]),
    ("n", ["n."], ["n!", "n'", "-n"]),
    ("5", ["5."], ["5!", "-5", ".5"]),
    ("(n-1)!", ["( n - 1 )!"], ["(n-1)", "(n1)!"]),
    ("f'(x)", ["f’(x)", "f′(x)"], ["f(x)", "f''(x)"]),
    ("y'", ["y’"], ["y"]),
    ("x²", ["x^2"], ["x2"]),
    ("x̄", [], ["x"]),
    ("Ca²⁺", ["ca2+"], ["Ca2"]),
    ("H₂O", ["h2o"], []),
    ("O-", ["o -"], ["O", "O+"]),
    ("AB-", ["ab−"], ["AB"]),
    ("--help", [], ["help", "-help"]),
    ("os.path", ["OS.path"], ["ospath"]),
    ("f(a, b)", ["f(a,b)"], ["f(ab)"]),
    ("1 1/2", ["1½"], ["11/2"]),
    ("1, 2, 3", ["1,2,3", "1 2 3"], ["123"]),
    ("3:1", ["3 : 1"], ["31"]),
    ("1939-1945", ["1939 – 1945"], ["19391945"]),
    ("2.5", ["2,5"], ["25", "2.50"]),
    ("3.125", ["3,125"], ["3125"]),
    ("1,000", ["1000", "1 000", "1.000"], ["1"]),
    ("007", [], ["7"]),
    (r"\(\frac{3}{4}\)", ["3/4", "¾"], ["34"]),
    (r"$x^2 - 1$", ["x^2-1", "x² − 1"], ["x^21"]),
    ("`len(s)`", ["len(s)"], ["lens"]),
    ("X-ray", ["xray", "x ray", "X - ray!"], []),
    ("co-op", ["coop"], []),
    ("COVID-19", ["covid 19", "covid19"], ["covid"]),
    ("IL-6", ["il6", "IL 6"], []),
    ("B12", ["b-12"], []),
    ("Vitamin B6", ["vitamin B-6"], ["vitamin B"]),
    ("W-2", ["w2", "W 2"], []),
    ("H-1B", ["H1B"], []),
    ("N-1", ["n - 1"], ["N1"]),
    ("X-10", [], ["X10"]),
    ("(R-1)(C-1)", ["(r - 1)(c - 1)"], ["(R1)(C1)"]),
    ("P = MC-5", ["p=mc - 5"], ["P = MC5"]),
    ("kg/m²", ["kg/m2", "kg/m^2"], ["kg/m"]),
    ("cm3", ["cm³"], ["cm²"]),
    ("Medicare (Part A)", ["medicare part a", "Medicare(Part A)"], ["Medicare"]),
    ("Medicare Part A", ["Medicare (Part A)"], []),
    ("Ph.D.", ["phd"], []),
    ("St. John's", ["st johns", "“St. John’s”"], []),
    ("l'eau", ["leau"], []),
    ("Sí", ["¡si!"], []),
    ("Medicare: Part A", ["medicare, part a", "medicare part a?"], []),
    ("año", ["ano", "AÑO"], []),
    ("мой", ["Мой"], ["мои"]),
]


@pytest.mark.parametrize(("key", "right", "wrong"), SHORT_ANSWERS)
def test_punctuation_is_forgiven_in_words_but_a_symbol_counts(key, right, wrong):
    assert marks(short(key), key, *right, *wrong) == expected([key, *right], wrong)


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("año", [" año ", "an\u0303o"], ["ano", "Año", "a ño"]),
        ("it's", ["it’s"], ["its"]),
        ("a lot", ["a  lot"], ["alot"]),
        ("x-1", ["x – 1"], ["X-1"]),
    ],
)
def test_exact_spelling_forgives_only_what_a_keyboard_changes(key, right, wrong):
    assert marks(short(key, exact_spelling=True), *right, *wrong) == expected(right, wrong)


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("1.5", ["3/2", "1 1/2", "1½", "6 / 4", "1,5", "1,50"], ["11/2", "15", "2/3"]),
        ("-1.5", ["-3/2", "3/-2", "−1 1/2", "-$1.50", "$-1.5"], ["3/2"]),
        ("100", ["10²", "10^2", "1e2", "1 × 10^2", "1x10²"], ["102", "10³"]),
        ("102", [], ["10²"]),
        ("0.001", ["10⁻³", "10^(-3)", "1E-3", ",001"], []),
        ("-5", [f"{dash}5" for dash in "-‐‑‒–—―−﹣－"] + ["- 5"], ["5"]),
        ("3.125", ["3,125", "3.125", "25/8"], ["3125", "3 125"]),
        ("3125", ["3,125", "3.125", "3\u202f125", "3'125"], ["3.1250", "31,25"]),
        ("1234567.5", ["1,234,567.5", "1.234.567,5", "1 234 567,5", "12,34,567.5"], []),
        ("125", [], ["0,125", "0.125"]),
        ("0.18", ["18%", "18 por ciento"], ["18"]),
        ("12.5", ["١٢٫٥", "１２．５", "12,5 €"], []),
        ("0.33", ["1/3"], ["0.333", "333/1000", "2/7"]),
        ("0.667", ["2/3"], []),
        ("0.3", [], ["1/3"]),
        ("0.02", [], ["1/60"]),
    ],
)
def test_a_number_is_right_if_any_reading_of_it_is(key, right, wrong):
    assert marks(numeric(key), *right, *wrong) == expected(right, wrong)


@pytest.mark.parametrize(
    "typed",
    ["1/0", "0/0", "1 2", "1,2,3", "1.2.3", "3-4", "--5", "5!", "1/2/3", "0^-1", "$", "5$5"],
)
def test_what_is_not_one_number_is_asked_again(typed):
    with pytest.raises(BadResponse, match="not_a_number"):
        grade(numeric("12"), typed)


@pytest.mark.parametrize(
    ("written", "stored"),
    [("3.125", "3.125"), ("$1,500", "1500"), ("–5", "-5"), ("3/2", "1.5"), ("18%", "18")],
)
def test_a_teacher_writes_a_key_as_a_student_would(written, stored):
    assert as_key(numeric("3125"), written) == stored


def test_a_percentage_is_not_divided_where_a_percentage_was_asked_for():
    assert not grade(replace(numeric("0.5"), prompt="What percent of GDP?"), "50%")
    assert not grade(numeric("3", tolerance=3), "40%")


def test_a_fraction_as_the_key_accepts_itself():
    assert grade(numeric(as_key(numeric(), "200/3")), "66 2/3")


@pytest.mark.parametrize(
    "question", [short("x-1"), short("ab", "A1"), short("á", exact_spelling=True), numeric("1.1")]
)
def test_answers_are_grouped_only_with_those_that_get_the_same_mark(question):
    chance, groups = random.Random(2), {}
    for _ in range(3000):
        typed = "".join(chance.choices("xabAá11-., !/²", k=chance.randint(1, 4)))
        if (verdict := verdict_on(question, typed)) is not None:
            groups.setdefault(meaning_of(question, typed), set()).add(verdict)
    assert set(itertools.chain(*groups.values())) == {True, False}
    assert all(len(verdicts) == 1 for verdicts in groups.values())


# Each key with an answer, and the mark of version 1.0, which today's rules would reverse.
OLD_MARKS = [
    (short("x-y"), "xy", True),
    (short("x-1"), "x - 1", False),
    (numeric("102"), "10²", True),
    (numeric("12"), "1 2", True),
    (numeric("3.125"), "3,125", False),
]


@pytest.mark.parametrize(("question", "typed", "mark"), OLD_MARKS)
def test_a_stored_mark_outlasts_changes_that_are_not_about_it(question, typed, mark):
    assert verdict_on(question, typed) is not mark
    wider = replace(question, correct=key_accepting(question, "77"))
    for before, after, stored in [
        (question, wider, mark),  # Another answer is accepted,
        (wider, question, mark),  # and taken out again.
        (question, question, None),  # The question is no longer void.
        (None, question, not mark),  # Corrections are undone.
    ]:
        assert mark_again(before, after, typed, stored, from_1_0=True) is mark


@pytest.mark.parametrize(("question", "typed", "mark"), OLD_MARKS)
def test_a_stored_mark_follows_a_change_that_is_about_it(question, typed, mark):
    key = ("77",) if mark else key_accepting(question, typed)
    after = replace(question, correct=key)
    assert mark_again(question, after, typed, mark, from_1_0=True) is not mark
