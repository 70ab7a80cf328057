import pytest

from games.live.viewers import Audience
from games.models import Session
from stories.choices import settings_of
from stories.models import Story
from tests.factories.accounts import UserFactory
from tests.factories.sessions import SessionFactory
from tests.stories.claims import claim, extras, send, table_stories, tell


def texts(stories):
    return [story["text"] for story in stories]


def test_the_feed_follows_claims_and_stories(room, feed):
    revisions = [extras(room.teacher)["revision"]]
    story = claim(room.ana)
    revisions.append(extras(room.teacher)["revision"])
    assert [(each["names"], each["table"]) for each in feed()["owed"]] == [("Ana", 1)]
    send(room.ana, story, "Hers")
    revisions.append(extras(room.teacher)["revision"])
    tell(room.cy, "His")
    assert len(set(revisions)) == 3
    assert (texts(feed()["stories"]), feed()["owed"]) == (["His", "Hers"], [])
    assert texts(feed(limit=1)["stories"]) == ["His"]


def test_the_feed_finds_stories_of_the_same_improvement(room, feed):
    first, _, _ = tell(room.ana), tell(room.ben, improvement=1), tell(room.cy, "Alike")
    assert [story["can_compare"] for story in feed()["stories"]] == [True, False, True]
    assert texts(feed(open=first.pk)["open"]["alike"]) == ["Alike"]


def test_only_the_session_s_teachers_review(room, client, make_classroom):
    story = tell(room.ana)
    assert room.ben.command("review_story", story=story.pk, hidden=True).code == "not_allowed"
    other = make_classroom()
    assert (
        other.teacher.command("review_story", story=story.pk, hidden=True).code == "no_such_story"
    )
    assert other.teacher.command("show_stories", stories=[story.pk]).code == "no_such_story"
    client.force_login(other.session.teacher)
    assert client.get(f"/teach/sessions/{room.session.code}/stories/").status_code == 404
    colleague = UserFactory()
    room.session.co_facilitators.add(colleague)
    dashboard = room.screen(Audience.TEACHER, user_id=colleague.pk)
    assert dashboard.command("review_story", story=story.pk, starred=True).ok


def test_hiding_takes_a_story_from_its_table_and_the_projector(room, feed):
    story = tell(room.ana, "Rude")
    room.teacher.command("show_stories", stories=[story.pk])
    before = extras(room.ben)["revision"]
    room.teacher.command("review_story", story=story.pk, hidden=True)
    assert extras(room.ben)["revision"] != before
    assert (table_stories(room.ben), feed()["stories"]) == ([], [])
    assert texts(feed(shelf="hidden")["stories"]) == ["Rude"]
    assert room.teacher.command("show_stories", stories=[story.pk]).code == "no_such_story"
    room.teacher.command("review_story", story=story.pk, hidden=False)
    assert texts(table_stories(room.ben)) == ["Rude"]
    assert extras(room.projector)["showing"] is None


def test_scores_and_comments_never_reach_the_table_or_the_class(room):
    story = tell(room.ana)
    room.teacher.command("review_story", story=story.pk, comment="Private")
    room.teacher.command("show_stories", stories=[story.pk])
    assert "Private" not in str([table_stories(room.ben), room.cy.view, room.projector.view])


def test_rewording_a_criterion_keeps_its_scores_and_emptying_it_drops_them(room, feed):
    story = tell(room.ana)
    for criterion, score in ((0, 4), (1, 2), (2, 1), (2, None)):
        assert room.teacher.command(
            "score_story", story=story.pk, criterion=criterion, score=score
        ).ok
    assert feed()["scored"] == [1, 1, 0, 0, 0]
    room.teacher.command("configure_stories", rubric=["Vivid", " "])
    assert Story.objects.get().scores == {"0": 4}
    refused = room.teacher.command("score_story", story=story.pk, criterion=1, score=1)
    assert refused.code == "no_such_criterion"


def test_a_teacher_s_next_session_starts_with_their_rubric(room):
    room.teacher.command("configure_stories", rubric=["Vivid"], ways=["aloud"])
    following = settings_of(SessionFactory(teacher=room.session.teacher))
    assert (following.rubric, len(following.ways)) == (["Vivid"], 3)
    assert len(settings_of(SessionFactory()).rubric) == 3


def test_nothing_is_projected_until_it_is_picked(room):
    story = tell(room.ana, "Picked")
    assert "Picked" not in str([room.projector.view, room.cy.view])
    room.teacher.command("show_stories", stories=[story.pk])
    assert texts(extras(room.projector)["showing"]["stories"]) == ["Picked"]
    room.teacher.command("configure_stories", names_shown=False)
    assert "Ana" not in str([extras(room.projector), extras(room.cy)])
    room.teacher.command("show_stories", stories=[])
    assert "Picked" not in str([room.projector.view, room.cy.view])


@pytest.mark.parametrize("later", ["in play", "finished", "next activity", "ended"])
def test_the_class_votes(room, later):
    first, second, other = tell(room.ana), tell(room.cy), tell(room.ben)
    if later == "next activity":
        room.start("pathways")
    elif later != "in play":
        assert room.teacher.command("end" if later == "ended" else "stop_now").ok
    room.teacher.command("show_stories", stories=[first.pk])
    assert room.teacher.command("set_story_vote", open=True).code == "vote_needs_two"
    room.teacher.command("show_stories", stories=[first.pk, second.pk])
    showing = extras(room.di)["showing"]["id"]

    def vote(student, story):
        return student.command("vote_for_story", showing=showing, story=story.pk).code

    assert vote(room.di, first) == "vote_not_open"
    room.teacher.command("set_story_vote", open=True)
    assert vote(room.di, other) == "no_such_story"
    assert [vote(room.di, first), vote(room.di, second), vote(room.ben, second)] == [""] * 3
    assert extras(room.di)["showing"]["choice"] == second.pk
    assert extras(room.teacher)["showing"]["tally"] == [0, 2]
    assert [extras(each)["showing"]["tally"] for each in (room.projector, room.di)] == [None, None]
    room.teacher.command("set_story_vote", open=False)
    assert vote(room.ana, first) == "vote_not_open"
    assert extras(room.projector)["showing"]["tally"] == [0, 2]


def test_the_next_activity_takes_the_projector_back(room):
    room.teacher.command("show_stories", stories=[tell(room.ana).pk])
    room.start("pathways")
    assert extras(room.projector)["showing"] is None


def test_a_session_can_be_deleted_with_its_stories(room):
    room.teacher.command("show_stories", stories=[tell(room.ana).pk])
    Session.objects.all().delete()
    assert not Story.objects.exists()
