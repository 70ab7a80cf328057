"""A student plays part of each activity against bots, in WebKit (as on an iPhone) and Firefox."""

import json
import os
from pathlib import Path

import pytest

from tests.browser.engines import Firefox, WebKit, click, type_text
from tests.browser.pathways_driver import PREFERRED
from tests.services import wait_until

ONLY_CHOICES = """
    from quizbank.models import Question

    Question.objects.exclude(kind="single").update(status="draft")
"""
NOTE_ERRORS = """void (window.errors = [],
  addEventListener("error", (event) => errors.push(event.message)),
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason))),
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective)))"""
# The middle of the first of these controls that takes a tap, once it is in sight.
FIND = """((selectors) => {
  if (document.body.hasAttribute("data-sending")) return null;
  const control = selectors.map((each) => document.querySelector(each)).find(Boolean);
  if (!control || control.hasAttribute("data-settling")) return null;
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return control.contains(document.elementFromPoint(...middle)) ? middle : null;
})"""
OWN_ANSWER_MARKED = ".option[data-own][data-verdict]"
# What to tap, and what shows only once the server has taken this student's moves.
ACTIVITIES = {
    "high-value": (
        ["button.option", ".dock button[data-move]:not([data-move=pick_first])"],
        OWN_ANSWER_MARKED,
    ),
    "pathways": (["[data-move=show_resource]:enabled", *PREFERRED], "[data-task=act]"),
    "quiz": (["button.option"], OWN_ANSWER_MARKED),
}


def shows(engine, selector):
    return engine.evaluate(f"Boolean(document.querySelector({json.dumps(selector)}))")


def try_to_tap(engine, *selectors):
    if spot := engine.evaluate(f"{FIND}({json.dumps(selectors)})"):
        click(engine, *spot)
    return spot


def tap(engine, selector):
    wait_until(lambda: try_to_tap(engine, selector), selector)


def play(engine, controls, goal):
    def reached():
        if shows(engine, goal):
            return True
        try_to_tap(engine, *controls)
        return False

    wait_until(reached, goal)


def keep_screenshot(engine, name):
    if folder := os.environ.get("ROUNDS_TEST_SCREENSHOTS"):
        Path(folder, f"{type(engine).__name__.lower()}-{name}.png").write_bytes(engine.screenshot())


def join(engine, server, game):
    code = server.json("new_session", game, "--start-at", 1)["code"]
    engine.goto(f"{server.url}/j/{code}")
    tap(engine, "#name")
    type_text(engine, "Ana")
    tap(engine, ".join button.primary")
    wait_until(lambda: shows(engine, ".game"), "the game to start")


@pytest.mark.parametrize("kind", [WebKit, Firefox])
def test_part_of_each_activity_is_played(kind, server, tmp_path):
    server.python(ONLY_CHOICES)
    with kind(tmp_path).running() as engine:
        engine.goto(f"{server.url}/check/")
        wait_until(lambda: shows(engine, "#findings h2"), "the connection check")
        findings = engine.evaluate("document.body.innerText")
        assert "You are ready to play." in findings and "too old" not in findings

        for game, (controls, goal) in ACTIVITIES.items():
            join(engine, server, game)
            engine.evaluate(NOTE_ERRORS)
            play(engine, controls, goal)
            keep_screenshot(engine, game)
            assert engine.evaluate("document.documentElement.scrollWidth <= innerWidth")
            tap(engine, "[data-opens=rules]")
            tap(engine, "#rules[open] > .stack [data-closes]")
            wait_until(lambda: not shows(engine, "dialog[open]"), "the sheet to close")
            assert engine.evaluate("window.errors") == []
