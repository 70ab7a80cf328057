"""The debrief: the teacher steps through it on the projector, then runs its follow-up quiz."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import Annotated

from django.conf import settings
from django.db.models import F, Sum
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from games.live.commands import Command, command
from games.live.extensions import Extension, Sight, register_extension
from games.live.registry import Screen, activity_types
from games.live.sessions import agenda, corrections
from games.live.snapshots import StoredTable
from games.live.viewers import Audience, Viewer
from games.models import Activity, Debrief, Session
from games.models.sessions import FOLLOW_UP
from games.reports import slides
from games.reports.results import load_results
from games.reports.scores import NO_CATEGORY
from games.rules.interface import View
from games.rules.moves import Refusal

LONGEST_FOLLOW_UP = 20
LAST_PROMPT = _("What will you remember from today?")


def finished_activity(session: Session) -> Activity | None:
    """While any table plays there is no debrief, which would give its keys away."""
    activity = session.current
    return activity if activity and activity.finished_at else None


def open_debrief(session: Session) -> Debrief | None:
    """That of a follow-up quiz opens by itself, on before and after."""
    if not (activity := finished_activity(session)):
        return None
    row = Debrief.objects.filter(activity=activity).first()
    if not row and corrections.FOLLOWS in activity.options:
        row = Debrief(activity=activity, slide=0)
    is_open = row and row.slide is not None and session.status == Session.Status.OPEN
    return row if is_open else None


def _lessons(session: Session, activity: Activity) -> slides.AnswerSummary:
    # A correction moves a table's version, and a removal changes who is here.
    moves = session.activities.aggregate(moves=Sum("tables__version"))["moves"]
    here = tuple(session.participants.filter(removed=False).values_list("pk", flat=True))
    return _remembered_lessons(session, activity.pk, (session.projector_key, moves, here))


@lru_cache(maxsize=32)
def _remembered_lessons(session: Session, activity_id: int, _stamp: object) -> slides.AnswerSummary:
    """Every raised hand reloads the session, and must not reread the whole class's answers."""
    with translation.override(settings.LANGUAGE_CODE):  # Screens share them, whoever asked first.
        return slides.lessons(load_results(session), activity_id)


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class Views:
    projector: View
    teacher: View


class Debriefing(Extension):
    def applies_to(self, table: StoredTable) -> bool:
        return False

    def load_session(self, session: Session) -> Views | None:
        row = open_debrief(session)
        if not (row and session.current):
            return None
        lessons = _lessons(session, session.current)
        deck = [
            *lessons.slides,
            *slides.story_slides(session),
            *slides.prompt_slides(session.current.game),
        ] or [{"kind": "prompt", "title": str(LAST_PROMPT)}]
        position = min(row.slide or 0, len(deck) - 1)
        slide = dict(deck[position])
        typed, suspect = slide.pop("typed", None), slide.pop("suspect", False)
        correct_url = slide.pop("correct_url", None)
        is_approved = typed and _digest(typed) == row.approved
        if is_approved:
            slide["wrong"] = {**slide["wrong"], "text": typed}
        public = {"slide": slide, "position": position, "count": len(deck)}
        private = {
            "outline": [each["kind"] for each in deck],
            "typed": typed and {"text": typed, "digest": _digest(typed), "approved": is_approved},
            "suspect": suspect,
            "correct_url": None if session.rehearsal else correct_url,
            "missed": min(len(lessons.missed), LONGEST_FOLLOW_UP),
            "usual_length": min(len(lessons.missed), slides.MISSED_SLIDES),
        }
        return Views(public, public | private)

    def view(self, sight: Sight) -> View | None:
        views: Views | None = sight.session.rows[self.name]
        if not (views and sight.viewer.sees_room):
            return None
        return views.teacher if sight.viewer.audience == Audience.TEACHER else views.projector


def _to_debrief(session: Session) -> Activity:
    if session.status != Session.Status.OPEN:
        raise Refusal("session_closed")
    if not (activity := finished_activity(session)):
        raise Refusal("nothing_to_debrief")
    return activity


@command
class ShowDebrief(Command, frozen=True):
    """`approved` is the digest of a typed answer that the slide may show."""

    slide: Annotated[int, Meta(ge=0, le=1000)] = 0
    approved: Annotated[str, Meta(max_length=16)] = ""

    def run(self, session: Session, sender: Viewer) -> None:
        place = {"slide": self.slide, "approved": self.approved}
        Debrief.objects.update_or_create(activity=_to_debrief(session), defaults=place)


@command
class CloseDebrief(Command, frozen=True):
    def run(self, session: Session, sender: Viewer) -> None:
        Debrief.objects.update_or_create(activity=_to_debrief(session), defaults={"slide": None})


@command
class StartFollowUp(Command, frozen=True):
    """A quiz of the most-missed questions, at once and ahead of the rest of the agenda."""

    length: Annotated[int, Meta(ge=1, le=LONGEST_FOLLOW_UP)] = slides.MISSED_SLIDES

    def run(self, session: Session, sender: Viewer) -> None:
        debriefed = _to_debrief(session)
        lessons = _lessons(session, debriefed)
        if not lessons.missed:
            raise Refusal("nothing_missed")
        game, options = next(
            (game, options)
            for game in activity_types()
            if (options := game.options_to_ask(lessons.missed[: self.length]))
        )
        later = session.activities.filter(position__gt=debriefed.position)
        later.update(position=F("position") + 1)
        follow_up = agenda.plan_activity(
            session,
            game=game.key,
            title=FOLLOW_UP,
            options={**options, corrections.FOLLOWS: lessons.activities},
        )
        follow_up.position = debriefed.position + 1
        corrections.inherit_keys(follow_up)
        agenda.start_activity(session, follow_up)


_STAGE = Screen(
    "projector/debrief.html", ("games/reports/debrief.js",), ("games/reports/debrief.css",)
)

register_extension(
    Debriefing(
        "debrief",
        screens={Audience.PROJECTOR: _STAGE},
        phrases={
            "slide.title": [LAST_PROMPT],
            "slide.category": [NO_CATEGORY],
            "rows.name": [NO_CATEGORY],
        },
        refusals={
            "nothing_to_debrief": _("The debrief opens once every table has finished."),
            "nothing_missed": _("The class got nothing wrong, so there is nothing to ask again."),
        },
    )
)
