"""Which stories are still to be told, and who may tell each."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from games.models import Participant, Session, Sitting
from stories.models import Story


class OwedStory(NamedTuple):
    story: Story
    table_number: int
    activity_id: int
    # Any one of these students may tell it.
    tellers: list[Participant]


def seat_holders() -> QuerySet[Sitting]:
    """Students who leave a finished game, as for a rematch, may still tell its stories."""
    return Sitting.objects.filter(Q(current=True) | Q(stayed_to_end=True))


def owed_stories(session: Session) -> list[OwedStory]:
    """A story may be told by those who claimed it or hold its seat, unless they were removed."""
    owed = Story.objects.filter(session=session, status=Story.Status.OWED)
    stories = list(
        owed.select_related("teller")
        .prefetch_related("teammates")
        .annotate(number=F("table__number"), activity_id=F("table__activity"))
        .order_by("number", "table", "claim")
    )
    if not stories:
        return []
    seated = defaultdict(list)
    sittings = seat_holders().filter(table__in=owed.values("table")).order_by("id")
    for sitting in sittings.select_related("participant"):
        seated[sitting.table_id, sitting.seat].append(sitting.participant)
    found = []
    for story in stories:
        people = dict.fromkeys([*story.team, *seated[story.table_id, story.seat]])
        if tellers := [person for person in people if not person.removed]:
            found.append(OwedStory(story, story.number, story.activity_id, tellers))
    return found
