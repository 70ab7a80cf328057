"""Code, formulas and typed answers, as each screen shows and takes them."""

import re

from playwright.sync_api import expect

from tests.browser.playing import join, tap_until
from tests.browser.test_high_value import launch, offering, start
from tests.browser.test_printing import MISFITS, make_kit
from tests.browser.test_quiz import STILL, tap, write

RECORDS = r"""
    from tests.games.activities.quiz.quizzes import question

    sums = (r"\(\frac{3}{4}\)", r"\(\frac{2}{6}\)", r"$\sqrt{x^2+1}$", "<b>$5 or $10</b>")
    maths = question(
        "single", r"What is \(\frac{1}{2} + \frac{1}{4}\)?", sums, sums[:1],
        explanation=r"Use quarters: \[\frac{2}{4} + \frac{1}{4} = \frac{3}{4}\] Not \(\oops{1}\).",
    )
    loops = ("for n in items:\n    print(n)", "for n in items:\nprint(n)")
    code = question(
        "single", "Which loop is indented correctly?\nif ready:\n    start()", loops, loops[:1],
        explanation="The body of a `for` loop is indented.",
    )
    number = question("numeric", "What is $2 - 3.5$?", correct=("-1.5",))
"""
QUIZ = """
    from games.live.sessions import agenda
    from quizbank.bank.dealing import freeze_records
    from tests.factories.accounts import User

    ids = freeze_records((each, None) for each in (maths, code, number))
    session = agenda.open_session(teacher=User.objects.get(username="teacher"))
    agenda.plan_activity(session, game="quiz", options={"questions": ids, "seconds": 120})
    print(session.code, session.projector_key)
"""
BANK = """
    from quizbank.models.questions import column_values
    from tests.factories.questions import QuestionFactory, QuestionSetFactory

    made = [QuestionFactory(**column_values(each)) for each in (maths, code, number)]
    QuestionSetFactory(name="Sums", questions=made)
"""
ONLY_MATHS = """
    from quizbank.models.questions import Question, column_values

    Question.objects.update(**column_values(maths))
"""
# How far to the right of the first line's text the second line's begins.
INDENT = """(code) => {
  const left = (at) => {
    const range = new Range();
    range.setStart(code.firstChild, at);
    range.setEnd(code.firstChild, at + 1);
    return range.getBoundingClientRect().left;
  };
  return left(code.textContent.indexOf("print")) - left(0);
}"""
PLAIN_FORM = "(formula) => getComputedStyle(formula, '::after').content"


def expect_fractions(page, count):
    expect(page.locator("mfrac:visible")).to_have_count(count)
    assert "\\frac" not in page.locator("body").inner_text()


def expect_only_the_first_loop_indented(page):
    loops = page.locator("code:visible", has_text="for n in items")
    expect(loops.nth(1)).to_be_visible()
    assert loops.nth(0).evaluate(INDENT) > 10
    assert loops.nth(1).evaluate(INDENT) == 0


def without_mathml(route):
    """Chrome 92 fails the style sheet's test for MathML."""
    response = route.fetch(url=route.request.url.replace("classroom.test", "127.0.0.1"))
    route.fulfill(response=response, body=response.text().replace("not (math-style", "not (none"))


def test_a_quiz_draws_code_and_maths_and_asks_again_for_a_number(
    server, laptop, phone, projector, look
):
    code, key = server.python(RECORDS + QUIZ).split()
    teacher = laptop(f"/teach/sessions/{code}/", user="teacher", **STILL)
    screen = projector(f"/projector/{key}/", **STILL)
    ana, old = join(phone(**STILL), code, "Ana"), phone(color_scheme="dark", **STILL)
    old.route("**/phone.css", without_mathml)
    join(old, code, "Bo")
    pages = {"teacher": teacher, "projector": screen, "phone": ana}

    def look_at_all(stage):
        for name, page in pages.items():
            look(page, f"typeset-{stage}-{name}")

    tap(teacher, "Start Quiz", "Open the first question")
    for page in (screen, ana):
        expect_fractions(page, 4)
        expect(page.get_by_text("<b>$5 or $10</b>")).to_be_visible()
    expect(ana.locator("[data-ask]")).to_have_attribute("data-ask", "What is 1/2+1/4?")
    assert old.locator(".option .typeset-maths").first.evaluate(PLAIN_FORM) == '"3/4"'
    expect(old.locator("math:visible")).to_have_count(0)
    look(old, "typeset-old-chrome")
    look_at_all("maths")
    for page in (ana, old):
        page.locator("button.option").nth(1).click()
    tap(teacher, "Reveal")
    for page in pages.values():
        expect(page.get_by_text(r"Not \(\oops{1}\).").first).to_be_visible()
        assert "\\frac" not in page.locator("body").inner_text()
    look_at_all("revealed")

    tap(teacher, "Show the leaderboard", "Next question")
    for page in pages.values():
        expect_only_the_first_loop_indented(page)
    look_at_all("code")
    ana.locator("button.option").nth(1).click()
    tap(teacher, "Reveal")
    expect(screen.locator("[data-stage=revealed]")).to_be_visible()
    look_at_all("code-revealed")

    tap(teacher, "Show the leaderboard", "Next question")
    assert ana.get_by_label("Your answer").get_attribute("inputmode") is None
    write(ana, "about -1.5")
    expect(ana.get_by_text("Not marked yet. Write one number")).to_be_visible()
    expect(ana.get_by_label("Your answer")).to_have_value("about -1.5")
    look(ana, "typeset-asked-again")
    write(ana, "–3/2")
    expect(teacher.get_by_text("1 of 2 answered")).to_be_visible()
    tap(teacher, "Reveal")
    expect(ana.locator(".quiz-score")).to_have_attribute("data-verdict", "right")

    find = "from games.models import Participant as P; print(P.objects.get(name='Ana').review_key)"
    own_page = f"/me/{server.python(find)}/"
    for page, path, name in [
        (teacher, f"/teach/sessions/{code}/report/questions/", "report"),
        (ana, own_page, "review"),
        (ana, f"{own_page}practise/", "practice"),
    ]:
        page.goto(path)
        expect(page.locator("mfrac").first).to_be_visible()
        assert "\\frac" not in page.locator("body").inner_text()
        look(page, f"typeset-{name}")


def test_paper_cards_draw_code_and_maths(server, teacher_page, screenshot):
    server.python(RECORDS + BANK)
    make_kit(teacher_page, "Question cards", question_set="Sums", double_sided=True)
    expect_fractions(teacher_page, 8)
    expect_only_the_first_loop_indented(teacher_page)
    assert teacher_page.evaluate(MISFITS) == []
    screenshot(teacher_page, "typeset-paper")


def test_an_option_that_the_teacher_rules_right_is_not_called_wrong(
    server, teacher_page, phone, look
):
    server.python(RECORDS + ONLY_MATHS)
    code = launch(teacher_page)
    phones = [join(phone(**STILL), code, name) for name in ("Ana", "Bo")]
    start(teacher_page, phones)
    avoid = [".option:not([data-arg-position='1'])", "[data-move=continue]", "[data-move=pass]"]
    tap_until(phones, lambda: offering(phones, "continue"), avoid=avoid)
    expect(phones[0].locator(".option[data-verdict=wrong]")).to_be_visible()
    table = server.python("from games.models import Table; print(Table.objects.get().pk)")
    teacher_page.goto(f"/teach/sessions/{code}/tables/{table}/")
    tap(teacher_page, "Rule it right")
    for page in phones:
        expect(page.locator(".option").nth(1)).to_contain_text("Ruled right")
        expect(page.locator("question-card").get_by_text(re.compile("Wrong$"))).to_have_count(0)
    (player,) = [page for page in phones if page.get_by_text("You got it right.").count()]
    look(player, "typeset-ruled-right")
