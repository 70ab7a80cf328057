from playwright.sync_api import expect

SHEET = """Prompt,Option A,Option B,Option C,Correct,Explanation
Which gland makes melatonin?,Thyroid,Pineal,Adrenal,A,It lies deep in the brain.
Which valve has two cusps?,Mitral,Aortic,Tricuspid,F,
What is $\\frac{1}{2}$ of 46 chromosomes?,22,23,24,B,A gamete has half.
"""
CORRECTED = SHEET.replace("Adrenal,A", "Adrenal,B").replace("half.", "one of each pair.")


def preview(page, text):
    page.goto("/teach/questions/import/")
    file = {"name": "Physiology.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Choose a file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()


def test_a_row_is_mended_and_a_corrected_file_is_imported_and_undone(teacher_page, look):
    page = teacher_page
    preview(page, SHEET)
    expect(page.locator(".as-written")).to_contain_text("Which valve has two cusps?")
    page.get_by_role("link", name="Mend").click()
    page.get_by_label("Right answer: 1", exact=True).check()
    expect(page.get_by_role("button", name="Save the questions")).to_be_hidden()
    look(page, "import-mend")
    page.get_by_role("button", name="Put it in its place").click()
    expect(page.locator(".is-key")).to_contain_text(["Thyroid", "Mitral", "23"])
    expect(page.locator(".import-cards math")).to_be_visible()
    page.get_by_role("button", name="Save the questions").click()
    expect(page.get_by_role("heading", name="3 questions added")).to_be_visible()

    preview(page, CORRECTED)
    sides = page.locator(".side-by-side").first
    expect(sides.locator(".is-key")).to_contain_text(["Thyroid", "Pineal"])
    keep = page.get_by_role("group", name="row 4").get_by_label("Keep it as it is")
    keep.check()
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_text("The preview shows your change")).to_be_visible()
    expect(keep).to_be_checked()
    look(page, "import-changes")
    page.set_viewport_size({"width": 360, "height": 740})
    look(page, "import-changes-narrow")
    page.get_by_role("button", name="Save the questions").last.click()
    expect(page.get_by_role("heading", name="1 question updated")).to_be_visible()
    look(page, "import-updated")

    page.get_by_role("link", name="Undo this import").click()
    expect(page.get_by_role("listitem").filter(has_text="melatonin")).to_be_visible()
    look(page, "import-undo")
    page.get_by_role("button", name="Undo the import").click()
    expect(page.get_by_text("1 question is back to how it was.")).to_be_visible()
