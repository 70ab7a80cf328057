"""The editor and its lists under double clicks, Back and a sign-in that has lapsed."""

from playwright.sync_api import expect

from tests.factories.accounts import PASSWORD

NEW, MINE = "/teach/questions/new/", "/teach/questions/all/?bank=mine"
CODE = "```\nfor x in y:\n    print(x)\n```"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def write(page, prompt):
    page.get_by_label("Question", exact=True).fill(prompt)
    page.get_by_label("Option 1", exact=True).fill(r"\(\frac{1}{2}\)")
    page.get_by_label("Option 2", exact=True).fill(CODE)
    page.get_by_label("Right answer: 1", exact=True).check()


def lose_the_first_answer(page, path):
    """As a double click does: the server acts on one post, and the browser shows the next."""

    def send_twice(route):
        request = route.request
        if request.method == "POST":
            url = request.url.replace("classroom.test", "127.0.0.1")
            headers = request.all_headers() | {"origin": url[: url.index(path)]}
            assert route.fetch(url=url, headers=headers, max_redirects=0).status == 302
        route.continue_()

    page.route(f"**{path}", send_twice)


def test_a_repeated_launch_opens_one_session(teacher_page):
    page = teacher_page
    page.goto("/teach/")
    lose_the_first_answer(page, "/teach/")
    page.get_by_role("form", name="Quiz").get_by_role("button", name="Launch").click()
    expect(page.get_by_role("button", name="Start Quiz")).to_be_visible()
    page.goto("/teach/")
    expect(page.get_by_role("button", name="Reuse agenda")).to_have_count(1)


def test_a_question_survives_back_a_changed_type_and_a_lapsed_sign_in(teacher_page, look):
    page = teacher_page
    page.goto(NEW)
    write(page, "Wich is half?")
    expect(page.locator("[data-phone] math")).to_be_visible()
    expect(page.get_by_label("Accept any one")).to_be_hidden()
    press(page, "Save")
    expect(page.get_by_role("link", name="History")).to_be_visible()
    page.go_back()
    write(page, "Which is half?")
    press(page, "Save")
    look(page, "editor-saved-before")
    press(page, "Update that question")
    expect(page.get_by_label("Option 2", exact=True)).to_have_value(CODE)

    page.get_by_label("Type", exact=True).select_option("multi")
    page.get_by_label("Right answer: 2", exact=True).check()
    page.get_by_label("Type", exact=True).select_option("single")
    expect(page.get_by_label("Accept any one")).to_be_visible()
    press(page, "Save")
    expect(page.get_by_text("several are ticked")).to_be_visible()
    look(page, "editor-two-keys")
    page.get_by_label("Right answer: 2", exact=True).uncheck()

    with page.expect_event("dialog") as leaving:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.get_by_role("link", name="History").click(no_wait_after=True)
    assert leaving.value.type == "beforeunload"

    page.get_by_label("Explanation").fill("One of two parts.")
    page.context.clear_cookies(name="sessionid")
    press(page, "Propose for the shared bank")
    page.get_by_label("Username").fill("teacher")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    expect(page.get_by_text("Which is half?")).to_be_visible()
    look(page, "editor-unsent")
    press(page, "Send it now")
    expect(page.get_by_text("The editors have a copy")).to_be_visible()
    expect(page.get_by_label("Explanation")).to_have_value("One of two parts.")

    page.goto(MINE)
    expect(page.locator(".question-row")).to_have_count(1)
    page.get_by_role("link", name="Which is half?").click()
    page.get_by_role("link", name="Delete").click()
    look(page, "editor-delete")
    press(page, "Delete")
    expect(page.get_by_text("The question is deleted.")).to_be_visible()


def test_a_bulk_change_is_previewed_and_undone_and_the_admin_reads_well(laptop, look):
    page = laptop("/teach/questions/all/?category=waste&level=intro", user="admin")
    count = page.locator(".question-row").count()
    expect(page.get_by_label("Name of the new set")).to_be_visible()
    page.get_by_label("Do this").select_option("category")
    expect(page.get_by_label("Name of the new set")).to_be_hidden()
    page.get_by_label("Tick all on this page").check()
    press(page, "Apply")
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"category from {count} questions")
    look(page, "bulk-confirm")
    press(page, "Apply")
    expect(page.get_by_text("No question matches.")).to_be_visible()
    look(page, "bulk-done")
    press(page, "Undo")
    expect(page.locator(".question-row")).to_have_count(count)
    page.set_viewport_size({"width": 360, "height": 740})
    look(page, "list-with-keys")

    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto("/admin/quizbank/question/?category=waste&level__exact=intro")
    assert page.locator(".field-wording").first.bounding_box()["width"] > 250
    look(page, "admin-questions")
    page.goto("/admin/games/board/1/delete/")
    expect(page.get_by_text("because it has no board")).to_be_visible()
    look(page, "admin-delete-board")


def test_a_second_click_on_sign_in_sends_nothing(laptop):
    page = laptop("/teach/sign-in/")
    page.get_by_label("Username").fill("teacher")
    page.get_by_label("Password").fill(PASSWORD)
    were_stopped = page.evaluate("""() => {
      const stopped = [];
      addEventListener("submit", (event) => stopped.push(event.defaultPrevented));
      for (const _click of [1, 2]) document.querySelector("button.primary").click();
      return stopped;
    }""")
    assert were_stopped == [False, True]
    expect(page.get_by_role("heading", name="What shall we play?")).to_be_visible()
