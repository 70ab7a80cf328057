from tests.browser.playing import join

ADD_SCREEN = """(text) => document.body.insertAdjacentHTML(
  "beforeend", `<live-screen><template><p>${text}</p></template></live-screen>`)"""


def test_a_mistyped_path_fails_a_browser_test(server, phone, page_faults):
    ana = join(phone(), server.json("new_session", "quiz", "--teacher", "teacher")["code"], "Ana")
    # The lobby has no table, and only a removed student's view has `erased`.
    with ana.expect_console_message():
        ana.evaluate(ADD_SCREEN, "{me.name} {table.number} {erased} {me.nmae} {sesion.code}")
    ana.evaluate("0")  # The second message arrives before this returns.
    assert [fault.split()[-1] for fault in page_faults] == ["me.nmae", "sesion.code"]
    page_faults.clear()
