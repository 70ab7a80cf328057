from django.conf import settings
from playwright.sync_api import expect

ADD_FORM = """() => document.body.insertAdjacentHTML("afterbegin",
  `<form method="post" enctype="multipart/form-data">
     <input id="file" type="file" name="file"><button id="send">Send</button>
   </form>`)"""


def test_a_browser_shows_the_page_that_refused_its_upload_before_it_was_sent(phone, tmp_path):
    (tmp_path / "large").write_bytes(bytes(2 * settings.MAX_REQUEST_BYTES))
    page = phone("/")
    page.evaluate(ADD_FORM)
    page.set_input_files("#file", tmp_path / "large")
    page.click("#send")
    expect(page.get_by_role("heading", name="That is too large")).to_be_visible()
