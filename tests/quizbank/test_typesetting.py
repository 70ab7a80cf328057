import random
from xml.etree import ElementTree

import pytest
from django.template import Context, Template

from quizbank.questions.ordering import shuffled
from quizbank.questions.pieces import Style, split
from quizbank.questions.typesetting import as_html, as_plain, typeset

LOOP = 'for n in range(2):\n    print("in")\nprint("out")'


def tree(text):
    return ElementTree.fromstring(f"<p>{as_html(text)}</p>")


def found(text, *styles):
    return [piece.content for piece in split(text) if piece.style in styles]


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        (r"What is \(\frac{1}{2} + \frac{1}{4}\)?", [r"\frac{1}{2} + \frac{1}{4}"]),
        (r"Solve \[x^2 = 4\] for $x$.", ["x^2 = 4", "x"]),
        ("$$ a + b $$", [" a + b "]),
        ("Is $2x + 3$ the $n$th term of $PV = nRT$?", ["2x + 3", "n", "PV = nRT"]),
        ("It costs $5, and $p$ is the price.", ["p"]),
        (r"Pay $\$5 \times n$.", [r"\$5 \times n"]),
    ],
)
def test_formulas_are_found_and_drawn(text, formulas):
    assert found(text, Style.MATHS, Style.MATHS_BLOCK) == formulas
    assert len(tree(text).findall("span[math]")) == len(formulas)


@pytest.mark.parametrize(
    "text",
    [
        "Is it $5 or $10?",
        "$5-$10, or $1,000/$2,000",
        "From US$5 to US$ 10",
        "5$ or 10$",
        "It was $5 and is now 10$.",
        "Cost ($) and price ($)",
        "The ratio ($/QALY) = cost ($)",
        "Rated $$ or $$$",
        "Is $$ or $$ dearer?",
        "=SUM($A$1:$B$2)",
        "echo $HOME/$USER",
        r"Between \$5 and 10\$",
        "It`s John`s",
        "A poem:\n    the wind\n    the rain",
    ],
)
def test_prices_and_prose_are_left_as_they_are(text):
    assert as_html(text) == as_plain(text) == text
    assert typeset([text]) == {}


@pytest.mark.parametrize(
    "latex",
    [
        r"\frac{1}",
        r"\frac{1}{2",
        "x}",
        "x^",
        r"\nosuchcommand{x}",
        r"\begin{tikzpicture}x\end{tikzpicture}",
        r"\left(x",
        "a & b",
        r"\def\a{\a\a}\a",
        "{" * 490 + "x" + "}" * 490,
        "x+" * 600,
    ],
    ids=lambda latex: latex[:20],
)
def test_bad_latex_shows_as_its_source(latex):
    text = rf"What is \({latex}\)?"
    assert "".join(tree(text).itertext()) == as_plain(text) == text
    assert not len(tree(text))


@pytest.mark.parametrize(
    ("latex", "plain"),
    [
        (r"\frac{1}{2} + \frac{1}{4}", "1/2+1/4"),
        (r"\frac{x+1}{2y}", "(x+1)/(2y)"),
        (r"2\frac{1}{2}", "2 1/2"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"x^{n+1} y_1", "x^(n+1) y_1"),
        (r"\sqrt{b^2-4} \le 50%", "√(b^2−4) ≤ 50%"),
        (r"\bar{x} = 90^\circ", "x\u0304 = 90°"),
        (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", "(1 2; 3 4)"),
        (r"\begin{aligned}a&=1\\b&=2\end{aligned}", "a = 1; b = 2"),
        (r"\text{cost in \$}", "cost in $"),
    ],
)
def test_a_formula_has_a_one_line_form_with_the_same_meaning(latex, plain):
    assert as_plain(rf"\({latex}\)") == plain
    assert tree(rf"\({latex}\)")[0].get("data-plain") == plain


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"What does this print?\n{LOOP}", LOOP),
        (f"Read this.\n\n{LOOP}\n\nWhat does it print?", LOOP),
        ("for n in items:\nprint(n)", "for n in items:\nprint(n)"),
        ("Run it:\n```sh\n  echo $a$ \\(b\\)\n```\nAnd then?", "  echo $a$ \\(b\\)"),
        ("What is `$x$`?", "$x$"),
    ],
)
def test_code_keeps_its_indentation_and_holds_no_formulas(text, code):
    assert [(each.tag, each.text) for each in tree(text)] == [("code", code)]


def test_a_long_formula_can_wrap_before_each_operator_between_terms():
    parts = tree(r"\(y = -100 + \frac{a + b}{2} - (-3000)\)").iter("math")
    assert ["".join(part.itertext()) for part in parts] == ["y", "=−100", "+a+b2", "−(−3000)"]


def test_an_accent_on_an_accent_does_not_double_the_text():
    assert as_plain(r"\(" + r"\bar{" * 12 + "x" + "}" * 12 + r"\)") == "x" + "\u0304" * 12


def test_no_markup_in_a_question_reaches_the_page():
    parts = [
        *("<b>", "</math>", "<img src=x>", '"', "'", "&lt;", "&#x3C;b&#x3E;", "`", "\n", " ", "x"),
        *(r"\text{<i>}", r"\href{/elsewhere}{x}", r"\style{color:red}{x}", r"\class{a}{x}"),
        *(r"\unicode{x3C}", r'\hspace{1em" id="a}', r"\color{red}", r"\frac", "{", "}", "^"),
    ]
    chance, tags, attributes = random.Random(1), set(), set()
    for _ in range(500):
        inside = "".join(chance.choices(parts, k=chance.randint(1, 4)))
        for element in tree(rf"{inside} \({inside}\)").iterfind(".//*"):
            tags.add(element.tag)
            attributes.update(element.keys())
    assert "mtext" in tags
    assert {tag for tag in tags if not tag.startswith("m")} <= {"span", "code", "wbr"}
    assert attributes <= {"class", "data-plain", "form", "width"}


def test_the_filter_escapes_words_and_never_cuts_a_formula():
    page = Template("{% load questions %}{{ a|typeset }}|{{ b|typeset:12 }}|{{ b|plain_text }}")
    texts = {"a": "<b>", "b": r"What is \(\frac{1}{2}\) of ten?"}
    words, short, plain = page.render(Context(texts)).split("|")
    assert words == "&lt;b&gt;"
    assert "<mfrac>" in short
    assert short.endswith("</math></span>…</span>")
    assert plain == "What is 1/2 of ten?"


@pytest.mark.parametrize(
    "last",
    [
        "All of the above",
        "None of the above.",
        "none of these",
        "All of the above are correct",
        "Todas las anteriores",
        "Ninguna de las anteriores",
        "Aucune de ces réponses",
        "Alle oben genannten",
        "Nenhuma das alternativas",
    ],
)
def test_an_option_that_sums_up_the_others_stays_last(last):
    orders = {tuple(shuffled([last, "Heart", "All cells", "Liver"], str(n))) for n in range(40)}
    assert {order[-1] for order in orders} == {last}
    assert {order[0] for order in orders} == {"Heart", "All cells", "Liver"}


@pytest.mark.parametrize(
    "last", ["None of the other answers", "All of the above statements are true", "Two of these"]
)
def test_longer_ways_of_summing_up_stay_last(last):
    assert {shuffled([last, "Heart", "Liver"], str(n))[-1] for n in range(20)} == {last}


def test_all_of_the_above_comes_before_none_of_the_above():
    options = ["None of the above", "All of the above", "Heart", "Liver"]
    assert shuffled(options, "?")[2:] == ["All of the above", "None of the above"]


@pytest.mark.parametrize(
    "both",
    [
        *("Both A and B", "A and C only", "(a) or (b)", "A, B, and C", "A y B"),
        *("A and B are both correct", "All of the above except B", "All but C"),
    ],
)
def test_options_that_are_named_by_letter_keep_their_letters(both):
    in_order = ["Heart", "Liver", "Femur", both]
    for prompt in "abcdef":
        assert shuffled(in_order, prompt) == in_order
        assert shuffled([both, "Heart", "Liver", "Femur"], prompt) == in_order


def test_beside_a_formula_an_escaped_price_loses_its_backslash():
    assert as_plain(r"\$5 for $n$ days, or `\$1`") == r"$5 for n days, or \$1"


def test_letters_that_name_no_option_are_shuffled():
    options = ["Parts A and B", "Part C", "Vitamins A and D"]
    assert {shuffled(options, str(n))[0] for n in range(40)} == set(options)
