import json

import pytest
from django.urls import reverse

from games.live.storage import table_cache
from games.models import Table
from games.rules.table import NewerFormat
from tests.race.rules import RaceRules


def rewrite_stored(change):
    row = Table.objects.get()
    state = json.loads(row.state)
    change(state)
    Table.objects.update(state=json.dumps(state))
    table_cache.clear()


def test_a_newer_format_is_refused_with_the_reason_and_left_as_it_is(classroom, caplog):
    classroom.start("race", students=2)
    student = classroom.students[0]
    move = {"table": student.table["id"], "prompt": "turn-0", "move": {"type": "advance"}}
    rewrite_stored(lambda state: state.update(format=99))
    before = Table.objects.get().state
    with pytest.raises(NewerFormat, match=r"saved in format 99.*up to 1\. Upgrade Policy Rounds"):
        student.send(type="move", **move)
    assert student.table is None
    classroom.wait(2)
    assert "saved in format 99" in caplog.text
    assert Table.objects.get().state == before


def test_pages_that_need_a_newer_format_say_to_upgrade_and_the_dashboard_still_opens(
    classroom, desk
):
    classroom.start("race", students=2)
    code, table_id = classroom.session.code, classroom.tables[0].id
    rewrite_stored(lambda state: state.update(format=99))
    pages = {"report": [code], "replay": [code, table_id], "watch-table": [code, table_id]}
    for name, args in pages.items():
        page = desk.get(reverse(name, args=args))
        assert (page.status_code, "upgrade the server" in page.text) == (500, True)
    assert classroom.teacher.view["tables"] == []
    assert classroom.teacher.command("end").ok


def test_an_older_format_is_upgraded_step_by_step_and_stored_as_the_new_one(classroom, monkeypatch):
    classroom.start("race", students=2)
    rewrite_stored(lambda state: state["game"].update(spots=state["game"].pop("places")))

    def upgrade(self, state, from_format):
        if from_format == 1:
            return {**state, "squares": state["spots"]}
        return {**state, "places": [square + 3 for square in state["squares"]]}

    monkeypatch.setattr(RaceRules, "state_format", 3)
    monkeypatch.setattr(RaceRules, "upgrade", upgrade)
    assert classroom.students[0].move("advance").ok
    stored = json.loads(Table.objects.get().state)
    assert (stored["format"], stored["game"]["places"]) == (3, [4, 3])
