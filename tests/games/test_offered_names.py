"""The Python that docs/extending.md offers to programs."""

import ast
import re
from importlib import import_module

from tests.servers import ROOT

# What versions 1.0.0 and 1.1.0 offered. Nothing may leave this list.
RELEASED = {
    "games.rules.interface": (
        "Rules Step Prompt Event Timer Asking Progress SeatProgress Result Ending"
    ),
    "games.rules.moves": "Move Refusal Role Answered Skip Timeout LastRound LiftLastRound Stop",
    "games.rules.dice": "Dice",
    "games.live.registry": "ActivityType Screen Count Standing Unplayable register_activity",
    "games.live.options": "OptionsForm QuestionSetField",
    "quizbank.bank.dealing": "sets_for dealable freeze",
    "games.live.extensions": "Extension Sight register_extension",
    "games.live.commands": "Command StudentCommand command",
    "games.live.storage.writer": "write",
    "games.live.storage.changes": "session_changed table_changed",
}


def offered():
    page = (ROOT / "docs/extending.md").read_text("utf-8")
    table = page.partition("| For | Module | Names |")[2].partition("\n\n")[0]
    rows = [re.findall(r"`([\w.]+)`", line) for line in table.splitlines() if "| `" in line]
    return {(module, name) for module, *names in rows for name in names}


def imported(folder, *packages):
    """Each (module, name) that a folder imports from these packages."""
    found = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                found |= {(node.module or "", alias.name) for alias in node.names}
            elif isinstance(node, ast.Import):
                found |= {(alias.name, "") for alias in node.names}
    return {each for each in found if ".".join(each).startswith(packages)}


def test_every_offered_name_is_where_the_manual_says():
    assert [each for each in offered() if not hasattr(import_module(each[0]), each[1])] == []


def test_every_released_name_is_still_offered():
    released = {(module, name) for module, names in RELEASED.items() for name in names.split()}
    assert released - offered() == set()


def test_the_offered_names_are_enough_to_write_a_game():
    used = imported("tests/race", "games", "quizbank")
    assert used and used - offered() == set()


def test_stories_use_only_the_offered_names_of_live_play():
    used = imported("stories", "games.live")
    assert used and used - offered() == set()
