import json
from pathlib import Path

import psutil
from playwright.sync_api import expect


def test_a_large_file_is_imported_and_a_slow_export_shows_its_progress(server, teacher_page, look):
    page = teacher_page
    [worker] = psutil.Process(server.process.pid).children()
    rows = "".join(f"What follows {number}?,{number + 1},none,A\n" for number in range(400))
    page.goto("/teach/questions/import/")
    sheet = f"Prompt,Option A,Option B,Correct\n{rows}".encode()
    file = {"name": "Counting.csv", "mimeType": "text/csv", "buffer": sheet}
    page.get_by_label("Choose a file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Save the questions").click()
    expect(page.get_by_role("heading", name="400 questions added")).to_be_visible(timeout=60_000)

    page.goto("/teach/questions/all/export/?bank=mine")
    page.get_by_label("JSON").check()
    worker.suspend()
    try:
        page.get_by_role("button", name="Download").click()
        expect(page.get_by_text("It is waiting its turn.")).to_be_visible()
        look(page, "download-waiting")
    finally:
        with page.expect_download(timeout=60_000) as started:
            worker.resume()
    assert len(json.loads(Path(started.value.path()).read_bytes())["questions"]) == 400
    expect(page.get_by_role("heading", name="Your file is ready")).to_be_visible()
    look(page, "download-ready")
