"""Fills in a page's form as a browser would, so that tests send what the markup really holds."""

import io
from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


class _Controls(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values = {}
        self.select = self.textarea = None

    def handle_starttag(self, tag, attributes):
        attrs = dict(attributes)
        name = attrs.get("name")
        if tag == "select":
            self.select = name
        elif tag == "textarea":
            self.textarea, self.values[name] = name, [""]
        elif tag == "option" and "selected" in attrs:
            self.values.setdefault(self.select, []).append(attrs["value"])
        elif tag == "input" and attrs.get("type") == "checkbox":
            if "checked" in attrs:
                self.values.setdefault(name, []).append(attrs.get("value", "on"))
        elif tag == "input" and name and attrs.get("type") == "hidden":
            self.values.setdefault(name, []).append(attrs.get("value", ""))
        elif tag == "input" and name and attrs.get("type") not in ("file", "submit"):
            self.values[name] = [attrs.get("value", "")]

    def handle_data(self, data):
        if self.textarea:
            self.values[self.textarea] = [data.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        self.textarea = None


def filled(response, **changes):
    """A change of None unticks a box."""
    assert response.status_code == 200
    controls = _Controls()
    controls.feed(response.text)
    return {name: v for name, v in {**controls.values, **changes}.items() if v is not None}


def png():
    out = io.BytesIO()
    Image.new("RGB", (4, 4), "teal").save(out, "PNG")
    return SimpleUploadedFile("chart.png", out.getvalue())
