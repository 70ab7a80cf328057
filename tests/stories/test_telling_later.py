import pytest
from django.test import Client
from msgspec.structs import replace

from games.live.storage import store
from games.models import Session, Table
from stories.models import Story
from tests.stories.claims import claim, extras, send


def offered(student):
    return [each["id"] for each in extras(student)["owed"]]


def review_page(student):
    return f"/me/{student.row.review_key}/"


def send_from_review(student, story, client=None, **headers):
    path = f"{review_page(student)}stories/{story.table_id}/{story.claim}/"
    return (client or Client()).post(path, {"text": "Afterwards"}, headers=headers)


def seat(room, student, beside):
    place = beside.table
    assert room.teacher.command(
        "seat", participant=student.id, table=place["id"], seat=place["seat"]
    ).ok


def move_on(room, how):
    table = room.ana.table["id"]
    if how == "next activity":
        room.start("pathways")
    elif how == "rematch":
        assert room.teacher.move("stop", table=table).ok
        assert room.teacher.command("rematch", table=table).ok
    else:
        seat(room, room.ana, beside=room.cy)


@pytest.mark.parametrize("how", ["next activity", "rematch", "another seat"])
def test_an_owed_story_follows_its_teller(room, feed, how):
    story = claim(room.ana)
    assert offered(room.ana) == []
    move_on(room, how)
    (owed,) = extras(room.ana)["owed"]
    assert (owed["table"], owed["claim"]) == (story.table_id, story.claim)
    assert (owed["title"], owed["steps"]) == (story.title, story.steps)
    assert [each["in_play"] for each in feed()["owed"]] == [how != "next activity"]
    assert offered(room.ben) == offered(room.cy) == []
    assert not send(room.ben, story)["ok"]
    version = Session.objects.get().version
    assert send(room.ana, story) == {"ok": True}
    assert Session.objects.get().version > version
    assert (offered(room.ana), feed()["owed"]) == ([], [])
    assert [each["names"] for each in feed()["stories"]] == ["Ana"]


@pytest.mark.parametrize("how", ["next activity", "rematch"])
def test_a_teammate_can_tell_it_later_for_the_team(room, how):
    eve = room.join("Eve")
    seat(room, eve, beside=room.ana)
    story = claim(room.ana)
    move_on(room, how)
    assert offered(room.ana) == offered(eve) == [story.pk]
    assert send(eve, story)["ok"]
    assert (Story.objects.get().names, offered(room.ana)) == ("Eve & Ana", [])


def test_one_who_took_over_a_seat_keeps_its_story_through_a_rematch(room):
    story, eve = claim(room.ana), room.join("Eve")
    seat(room, eve, beside=room.ana)
    room.teacher.command("remove", participant=room.ana.id)
    room.teacher.move("stop", table=story.table_id)
    assert eve.command("play_again", table=story.table_id).ok
    assert offered(eve) == [story.pk]
    assert send(eve, story)["ok"]
    assert Story.objects.visible().get().names == "Eve"


def test_merging_two_students_keeps_their_stories_and_names_them_once(room):
    again = room.join("Ana")
    seat(room, again, beside=room.ana)
    assert send(again, claim(room.ana))["ok"]
    owed = claim(room.ana)
    assert room.teacher.command("merge", participant=again.id, into=room.ana.id).ok
    move_on(room, "next activity")
    assert (Story.objects.told().get().names, offered(room.ana)) == ("Ana", [owed.pk])


def test_a_waived_story_is_no_longer_offered(room):
    story = claim(room.ana)
    move_on(room, "next activity")
    assert room.teacher.move("waive_story", table=story.table_id, claim=story.claim).ok
    assert offered(room.ana) == []


def test_it_is_told_from_the_review_page_on_any_device_after_the_session(room):
    story, laptop = claim(room.ana), Client(enforce_csrf_checks=True)
    room.teacher.command("pause_all")
    room.teacher.command("end")
    assert story.title not in Client().get(review_page(room.ben)).text
    assert laptop.get(review_page(room.ana)).context["owed_stories"]["owed"][0]["id"] == story.pk
    assert send_from_review(room.ana, story, laptop).status_code == 403
    assert send_from_review(room.ben, story).json()["code"] == "story_settled"
    token = laptop.cookies["csrftoken"].value
    assert send_from_review(room.ana, story, laptop, x_csrftoken=token).json() == {"ok": True}
    page = laptop.get(review_page(room.ana))
    assert "Afterwards" in page.text and not page.context["owed_stories"]


def test_a_removed_student_s_link_tells_nothing(room):
    story = claim(room.ana)
    room.teacher.command("remove", participant=room.ana.id)
    assert send_from_review(room.ana, story).json()["code"] == "not_allowed"


def test_a_game_that_an_earlier_release_ended_during_a_pause_takes_its_story(room):
    story = claim(room.ana)
    room.teacher.command("stop_now")
    paused = replace(store.load_table(story.table_id).state, paused_at=room.time.now)
    Table.objects.filter(pk=story.table_id).update(state=store.to_json(paused))
    assert send(room.ana, story) == {"ok": True}
