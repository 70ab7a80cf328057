"""A game's own profile fields, from its declaration to what phones are sent."""

import json
from unittest.mock import patch

import pytest
from django.core.exceptions import ImproperlyConfigured

from games.live import profiles, registry
from games.live.commands.student import SetProfile, offer_set_profile
from games.live.profiles import SCORECARD, Profile, ProfileField
from tests.race.game import RaceActivity

CREW = Profile("crew", "Your ship", (ProfileField("ship", "Its name", 12, labels_seat=True),))


@pytest.fixture(autouse=True)
def restore_declarations():
    with patch.dict(profiles._profiles):
        yield
    offer_set_profile()


@pytest.fixture
def sailors(classroom, race, monkeypatch):
    monkeypatch.setattr(RaceActivity, "profile", CREW)
    registry.register_activity(RaceActivity())
    classroom.start("race", students=2)
    return classroom.students


def test_a_game_s_own_field_reaches_the_table_but_not_the_projector(classroom, sailors):
    ana, bo = sailors
    assert ana.command("set_profile", ship=" Sea\n Otter", state="Ohio").ok
    seat = bo.table["seats"][ana.table["seat"]]
    assert (ana.view["me"]["ship"], bo.view["me"]["ship"]) == ("Sea Otter", "")
    assert (seat["ship"], seat["label"], seat["state"]) == ("Sea Otter", "Sea Otter", "Ohio")
    assert "Otter" not in str(classroom.projector.view)


def test_fields_that_are_left_out_stay_and_empty_ones_are_dropped(sailors):
    ana = sailors[0]
    ana.command("set_profile", ship="Otter", song="Shenandoah", slogan="Onward")
    ana.command("set_profile", slogan=" ", song=None, is_team=True)
    assert (ana.row.profile, ana.row.is_team) == ({"ship": "Otter", "song": "Shenandoah"}, True)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("ship", "x" * 13, "length <= 12 - at `$.ship`"),
        ("state", "x" * 31, "length <= 30 - at `$.state`"),
        ("song", "x" * 81, "length <= 80 - at `$.song`"),
        ("slogan", 7, "got `int`"),
        ("motto", "Onward", "unknown field `motto`"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(sailors, field, value, cause):
    ack = sailors[0].command("set_profile", **{field: value})
    assert ack.code == "malformed" and cause in ack.detail
    assert sailors[0].row.profile == {}


def test_merging_fills_the_gaps_and_clearing_empties_every_field(classroom, sailors):
    ana, twin = sailors
    ana.command("set_profile", ship="Otter")
    twin.command("set_profile", ship="Heron", song="Shenandoah")
    classroom.teacher.command("merge", participant=twin.id, into=ana.id)
    assert ana.row.profile == {"ship": "Otter", "song": "Shenandoah"}
    classroom.teacher.command("clear_scorecard", participant=ana.id)
    assert (ana.view["me"]["ship"], ana.view["me"]["song"]) == ("", "")


def test_a_phone_is_offered_the_forms_of_its_session_s_games(classroom, bundled_content):
    ana = classroom.join()
    classroom.plan("quiz")
    assert ana.view["session"]["profiles"] == []
    classroom.plan("pathways")
    classroom.plan("high-value")
    assert ana.view["session"]["profiles"] == [SCORECARD.key]


def test_a_game_that_declares_no_profile_has_the_scorecard(classroom, race):
    classroom.start("race", students=2)
    ana, bo = classroom.students
    assert ana.view["session"]["profiles"] == [SCORECARD.key]
    assert ana.command("set_profile", state="Ohio").ok
    seat = bo.table["seats"][ana.table["seat"]]
    assert (seat["state"], seat["label"]) == ("Ohio", "Ohio")


def test_a_game_with_no_profile_labels_seats_by_name(classroom, race, monkeypatch):
    monkeypatch.setattr(RaceActivity, "profile", None)
    classroom.start("race", students=2)
    ana = classroom.students[0]
    ana.command("set_profile", state="Ohio")
    assert ana.view["session"]["profiles"] == []
    assert ana.table["seats"][ana.table["seat"]]["label"] == ana.view["me"]["name"]


def test_no_field_can_hide_one_that_views_already_have(sailors):
    view = sailors[0].view
    sent = {*view["me"], *view["table"]["seats"][0], *SetProfile.__struct_fields__}
    assert sent - {field.key for field in profiles.declared_fields()} <= profiles.RESERVED_KEYS


@pytest.mark.parametrize(
    ("key", "field", "cause"),
    [
        ("crew", ProfileField("name", "Name"), "reserved"),
        ("crew", ProfileField("my ship", "Ship"), "snake_case"),
        ("crew", ProfileField("state", "State", max_length=5), "max_length"),
        ("scorecard", ProfileField("ship", "Ship"), "Two different profiles"),
    ],
)
def test_a_faulty_declaration_names_its_cause(key, field, cause):
    with pytest.raises(ImproperlyConfigured, match=cause):
        profiles.declare(Profile(key, "Title", (field,)))


MIGRATE = """
    import json
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    def migrate(name):
        return MigrationExecutor(connection).migrate([("games", name)]).apps

    old = migrate("0005_stay_away")
    session = old.get_model("games", "Session").objects.create()
    for typed in ({"state": "Oaxaca", "slogan": "¡Sí!", "song": "Llorona"}, {"song": "Hum"}, {}):
        session.participants.create(name="Ana", **typed)
    people = migrate("0006_participant_profile").get_model("games", "Participant").objects
    print(json.dumps([person.profile for person in people.order_by("id")]))
"""


def test_the_migration_keeps_what_students_had_typed(make_server):
    assert json.loads(make_server(empty=True, start=False).python(MIGRATE)) == [
        {"state": "Oaxaca", "slogan": "¡Sí!", "song": "Llorona"},
        {"song": "Hum"},
        {},
    ]
