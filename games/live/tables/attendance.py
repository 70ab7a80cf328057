"""Records who was there for which question, and whom a shared seat's answer spoke for.

A question is put to whoever is in their place when it closes. Rows are written only when
that changes, so an ordinary move costs nothing.
"""

from django.db.models import Max

from games.live import clock
from games.live.snapshots import SeatedStudent, StoredTable
from games.live.storage import store
from games.live.tables.schedule import OFFLINE_SECONDS
from games.models import Answer, AnswerShare, Asked, Participant, Stay
from games.rules.moves import Move
from games.rules.table import Note

# A participant's id and their seat, which is None in a whole-class activity.
Occupant = tuple[int, int | None]
# A team often looks at one phone, so a teammate whose own has locked still counts for this long.
ASLEEP_SECONDS = 600


def record_opening(table: StoredTable) -> None:
    """Questions that are answered in one's own time are put to everyone, and need no rows."""
    if not table.self_paced:
        _begin_stays(table, _occupants(table), 0)


def record_changes(before: StoredTable, after: StoredTable, move: Move) -> None:
    """A change of seat is a `Note`. The roster changes with no move, so it is read as a question
    closes.
    """
    was_open, is_open = _open_number(before), _open_number(after)
    if not after.game.type.whole_class:
        if isinstance(move, Note) and move.participant:
            _update_stays(after, _next_number(after) if is_open is None else is_open)
    elif was_open is not None and was_open != is_open:
        _update_stays(after, was_open)


def is_online(student: SeatedStudent, now: float) -> bool:
    return student.connected and student.seen_at > now - OFFLINE_SECONDS


def team_now(table: StoredTable, seat: int) -> list[SeatedStudent]:
    """The students at a seat, read afresh because a cached table's presence may be old."""
    return store.with_current_presence(table).students_at(seat)


def share_answer(
    table: StoredTable, *, asking: int, seat: int, participant_id: int, now: float
) -> None:
    """Credit a seat's answer to teammates, even those whose phones sleep, unless they have left."""
    if len(table.students_at(seat)) < 2:
        return
    students = team_now(table, seat)
    stays = Stay.objects.filter(table=table.id, seat=seat, until=None)
    online = [participant_id, *(each.participant_id for each in students if is_online(each, now))]
    stays.filter(participant__in=online, away=True).update(away=False)
    lately = [each.participant_id for each in students if each.seen_at > now - ASLEEP_SECONDS]
    there = stays.filter(participant__in=lately, away=False).exclude(participant=participant_id)
    if teammates := list(there.order_by("participant").values_list("participant", flat=True)):
        answer = Answer.objects.get(table=table.id, asking=asking, participant=participant_id)
        AnswerShare.objects.bulk_create(
            AnswerShare(answer=answer, participant_id=each) for each in teammates
        )


def _open_number(table: StoredTable) -> int | None:
    return table.asking.number if table.asking and table.asking.open else None


def _next_number(table: StoredTable) -> int:
    latest = Asked.objects.filter(table=table.id).aggregate(latest=Max("number"))["latest"]
    return 0 if latest is None else latest + 1


def _occupants(table: StoredTable) -> set[Occupant]:
    if not table.game.type.whole_class:
        return {(student.participant_id, student.seat) for student in table.students}
    present = Participant.objects.filter(session=table.session_id, removed=False)
    return {(pk, None) for pk in present.values_list("pk", flat=True)}


def _update_stays(table: StoredTable, number: int) -> None:
    """From the asking with this number on, questions are put to those who are here now."""
    rows = Stay.objects.filter(table=table.id, until=None).values_list("pk", "participant", "seat")
    here, stays = _occupants(table), {pk: (who, seat) for pk, who, seat in rows}
    if ended := [pk for pk, occupant in stays.items() if occupant not in here]:
        Stay.objects.filter(pk__in=ended).update(until=number)
    _begin_stays(table, here - set(stays.values()), number)


def _begin_stays(table: StoredTable, occupants: set[Occupant], number: int) -> None:
    Stay.objects.bulk_create(
        Stay(table_id=table.id, participant_id=who, seat=seat, since=number)
        for who, seat in occupants
    )
    if seats := {seat for _who, seat in occupants if seat is not None}:
        _note_who_is_away(table, seats)


def _note_who_is_away(table: StoredTable, seats: set[int]) -> None:
    """Mark these seats' offline students as away, since a teammate is playing without them."""
    now = clock.now()
    online = [each.participant_id for each in table.students if is_online(each, now)]
    stays = Stay.objects.filter(table=table.id, seat__in=seats, until=None)
    stays.filter(participant__in=online).update(away=False)
    stays.exclude(participant__in=online).update(away=True)
