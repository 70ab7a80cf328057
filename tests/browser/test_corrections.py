from playwright.sync_api import expect

REVEALED_QUIZ = """
    import time
    from types import SimpleNamespace
    from django.contrib.auth.models import User
    from tests.classroom import Classroom
    from tests.games.activities.quiz.quizzes import Quiz, question

    teacher = User.objects.get(username="teacher")
    room = Classroom(SimpleNamespace(now=time.time()), teacher=teacher)
    shares = (r"\\(\\frac{1}{5}\\)", r"\\(\\frac{1}{2}\\)")
    asked = question("single", "What share does `coinsurance(20)` leave you?", shares, shares[1:])
    quiz = Quiz(room, [asked], students=8)
    quiz.press("next")
    quiz.vote([1], [0], [1], [1], [1], [1], [0], [0])
    quiz.press("discuss", "vote_again")
    quiz.vote([0], [1])
    quiz.press("reveal")
    print(room.session.code, room.session.projector_key, room.students[2].row.review_key)
"""
NOTICE, OLD_EXPLANATION = "The teacher has corrected this key.", "Because of the secret reason."


def test_a_key_is_corrected_explained_and_debriefed_with_a_clicker(server, open_page, look):
    code, key, review_key = server.python(REVEALED_QUIZ).split()
    desk = open_page("laptop", f"/teach/sessions/{code}/", user="teacher")
    wall = open_page("projector", f"/projector/{key}/", user="teacher")
    expect(wall.locator(".shift")).to_contain_text("first vote: 63%")
    expect(wall.locator(".shift")).to_contain_text("after talking: 63%")
    expect(wall.get_by_text("2 of 8 voted again")).to_be_visible()
    expect(wall.locator(".quiz-chart math")).to_have_count(2)

    desk.get_by_text("Correct the key or void the question").click()
    options = desk.get_by_role("group", name="Count as right").get_by_role("checkbox")
    options.first.check()
    options.last.uncheck()
    desk.get_by_role("button", name="Save and regrade").click()
    expect(wall.get_by_text(NOTICE)).to_be_visible()
    expect(wall.get_by_text("The explanation was written before that.")).to_be_visible()
    look(wall, "corrected-projector")
    look(desk, "corrected-console")
    phone = open_page("phone", f"/me/{review_key}/")
    expect(phone.get_by_text(NOTICE)).to_be_visible()
    look(phone, "corrected-review")
    desk.get_by_role("button", name="Hide the explanation").click()
    expect(wall.get_by_text(OLD_EXPLANATION)).to_have_count(0)
    desk.get_by_text("Edit the explanation").click()
    desk.get_by_label("The explanation that students see").fill("You pay one part in five.")
    desk.get_by_role("button", name="Save the explanation").click()
    expect(wall.get_by_text("You pay one part in five.")).to_be_visible()

    desk.get_by_role("button", name="Show the podium").click()
    desk.get_by_role("button", name="Debrief", exact=True).click()
    place = wall.locator(".debrief-place")
    expect(desk.get_by_text("Slide 1 of 6")).to_be_visible()
    desk.get_by_role("link", name="Report").first.focus()
    desk.keyboard.press("PageDown")
    expect(wall.locator(".slide")).to_contain_text(NOTICE)
    look(wall, "corrected-slide")
    with desk.expect_popup() as opened:
        desk.get_by_role("link", name="Correct the key or the explanation").click()
    expect(opened.value.get_by_label("The explanation that students see")).to_have_value(
        "You pay one part in five."
    )
    look(opened.value, "corrected-report")

    for pressed in ("PageDown", "ArrowRight", "PageDown", "PageUp"):
        wall.keyboard.press(pressed)
    expect(place).to_have_text("4 / 6")
    lectern = open_page("projector", f"/projector/{key}/")
    expect(lectern.locator(".debrief-place")).to_have_text("4 / 6")
    lectern.keyboard.press("PageDown")
    expect(lectern.get_by_text("the teacher must be signed in on this browser")).to_be_visible()
    desk.keyboard.press("ArrowLeft")
    expect(place).to_have_text("3 / 6")
