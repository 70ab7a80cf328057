from tests.stories.claims import claim, extras, phone_of, record, table_stories, tell
from tests.stories.test_library import PAGES


def test_a_story_leaves_with_its_teller_and_returns_with_them(room, desk, feed):
    story = record(room.ana)
    room.teacher.command("show_stories", stories=[story.pk])
    pages = (*PAGES, f"/teach/sessions/{room.session.code}/report/stories/")

    def seen():
        places = [room.projector.view, room.cy.view, table_stories(room.ben), feed()["stories"]]
        places += [desk.get(page).text for page in pages]
        heard = phone_of(room.ben).get(f"/stories/{story.pk}/audio/").status_code == 200
        return {heard, *(story.text in str(place) for place in places)}

    assert seen() == {True}
    revision = extras(room.ben)["revision"]
    room.teacher.command("remove", participant=room.ana.id)
    assert seen() == {False}
    assert extras(room.ben)["revision"] != revision
    assert room.teacher.command("show_stories", stories=[story.pk]).code == "no_such_story"
    assert [each["teller_removed"] for each in feed(shelf="hidden")["stories"]] == [True]
    assert "Its teller was removed" in desk.get(PAGES[0], {"shelf": "hidden"}).text
    room.teacher.command("readmit", participant=room.ana.id)
    assert seen() == {True}


def test_a_removed_student_s_name_and_applause_leave_other_stories(room):
    place, rude = room.ana.table, room.join("Rude")
    room.teacher.command("seat", participant=rude.id, table=place["id"], seat=place["seat"])
    tell(room.ana)
    rude.command("applaud", story=tell(room.ben).pk)

    def listed():
        return [(each["names"], each["applause"]) for each in table_stories(room.ben)]

    assert listed() == [("Ben", 1), ("Ana & Rude", 0)]
    room.teacher.command("remove", participant=rude.id)
    assert listed() == [("Ben", 0), ("Ana", 0)]


def test_a_removed_student_owes_nothing(room, feed):
    claim(room.ana)
    room.teacher.command("remove", participant=room.ana.id)
    assert feed()["owed"] == []
