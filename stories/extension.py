"""Plugs stories into live play.

A view is sent on every move, so it carries only a revision of the stories, and a screen reads
them over HTTP when that changes. Only what is on the projector travels in the view itself.
"""

from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from django.db import connection

from games.live.extensions import Extension, ViewContext, register_extension
from games.live.registry import Screen
from games.live.snapshots import StoredTable
from games.live.viewers import Audience
from games.models import Session
from games.rules.interface import Event, View
from games.rules.pathways import RULES
from stories import telling
from stories.choices import settings_of
from stories.models import Showing, Story
from stories.owed import OwedStory, owed_stories
from stories.presenting import for_class, for_teller
from stories.refusals import REFUSALS
from stories.showing import finish_showing
from stories.votes import Poll, current_poll

NAME = "stories"
STYLES = ("stories/stories.css",)


class Stamp(NamedTuple):
    teller: int | None
    status: str
    revision: int


@dataclass(frozen=True)
class SessionRows:
    ways: list[str]
    names_shown: bool
    poll: Poll | None
    # The poll's stories, as the class sees them.
    shown: list[View]
    # By each student who may tell them. A new claim is not here until the session next changes.
    owed: dict[int, list[OwedStory]]


class Stories(Extension[SessionRows, list[Stamp], View]):
    def load_session(self, session: Session) -> SessionRows | None:
        if not session.activities.filter(game=RULES.key).exists():
            return None
        settings, poll = settings_of(session), current_poll(session)
        named = settings.names_shown
        shown = [for_class(story, named=named) for story in poll.stories] if poll else []
        owed: dict[int, list[OwedStory]] = {}
        for each in owed_stories(session):
            for person in each.tellers:
                owed.setdefault(person.pk, []).append(each)
        return SessionRows(settings.ways, named, poll, shown, owed)

    def load_table(self, table: StoredTable) -> list[Stamp] | None:
        # Plain SQL, like the other queries that every move makes.
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT teller_id, status, revision FROM stories_story"
                " WHERE table_id = %s ORDER BY claim",
                [table.id],
            )
            return [Stamp(*row) for row in cursor.fetchall()]

    def view(self, context: ViewContext) -> View | None:
        rows = self.session_rows(context.session)
        if not rows:
            return None
        showing = (
            _showing_view(rows.poll, rows.shown, context) if rows.poll and rows.shown else None
        )
        if context.viewer.audience == Audience.PROJECTOR:
            return {"showing": showing}
        view = {"ways": rows.ways, "showing": showing}
        if context.viewer.sees_room:
            return {**view, "names_shown": rows.names_shown, "revision": _room_revision(context)}
        return {
            **view,
            "revision": _table_revision(context),
            "owed": _owed_elsewhere(rows, context),
        }

    def on_event(self, table: StoredTable, event: Event, participant: int | None) -> None:
        facts = event.facts
        match event.kind:
            case "claimed":
                telling.record_claim(
                    table=table,
                    seat=facts["seat"],
                    claim=facts["claim"],
                    participant_id=participant,
                )
            case "story_told":
                telling.record_telling(table=table, claim=facts["claim"], by_bot=facts["by_bot"])
            case "story_waived":
                telling.record_waiver(table=table, claim=facts["claim"])

    def on_activity_start(self, session: Session) -> None:
        finish_showing(session)

    def on_session_end(self, session: Session) -> None:
        finish_showing(session)


def _showing_view(poll: Poll, stories: list[View], context: ViewContext) -> View:
    """The class learns the tally only once the vote has closed, so that it can't sway them."""
    viewer = context.viewer
    knows_tally = viewer.audience == Audience.TEACHER or poll.vote == Showing.Vote.CLOSED
    return {
        "id": poll.showing.pk,
        "vote": poll.vote,
        "stories": stories,
        "choice": poll.ballots.get(viewer.participant_id or 0),
        # Not for phones, or every ballot would send each of them a new view.
        "voted": poll.tally.total() if viewer.sees_room else None,
        "tally": [poll.tally[story["id"]] for story in stories] if knows_tally else None,
        "winners": poll.winners,
    }


def _owed_elsewhere(rows: SessionRows, context: ViewContext) -> list[View]:
    """What a student owes apart from the seat on their screen, whose game asks for its own."""
    here = context.table and context.table.stored.id, context.seat
    stories = [each.story for each in rows.owed.get(context.viewer.participant_id or 0, ())]
    return [for_teller(story) for story in stories if (story.table_id, story.seat) != here]


def _room_revision(context: ViewContext) -> str:
    revisions = sum(stamp.revision for table in context.tables for stamp in table.rows[NAME] or ())
    return f"{context.session.row.version}.{revisions}"


def _table_revision(context: ViewContext) -> int | None:
    """None until a story has been told. It also follows renamed tellers and removed students."""
    stamps = context.table.rows[NAME] if context.table else None
    told = [
        f"{stamp.revision}:{context.session.people.get(stamp.teller or 0)}"
        for stamp in stamps or ()
        if stamp.status == Story.Status.TOLD
    ]
    removed = len(context.session.people) - len(context.session.present)
    return crc32("\n".join([*told, str(removed)]).encode()) if told else None


register_extension(
    Stories(
        NAME,
        screens={
            Audience.STUDENT: Screen(
                "stories/phone.html",
                ("stories/form.js", "stories/owed.js", "stories/table.js", "stories/showing.js"),
                STYLES,
            ),
            Audience.TEACHER: Screen("stories/feed.html", ("stories/feed.js",), STYLES),
            Audience.PROJECTOR: Screen(
                "stories/projector_showing.html", ("stories/showing.js",), STYLES
            ),
        },
        refusals=REFUSALS,
        only_for=lambda game: game.rules is RULES,
        view_needs_rows=True,
        reloads_after_answers=False,
    )
)
