"""Another game at a table that has finished, under the same number. Runs on the writer."""

from collections.abc import Iterable

from django.db.models import QuerySet

from games.live.sessions import seating
from games.live.sessions.seating_plan import Plan
from games.live.snapshots import StoredTable
from games.live.tables.play import open_table
from games.models import Activity, Participant, Sitting, Table
from games.rules.moves import Refusal


def play_again(activity: Activity, finished: StoredTable, person: Participant) -> None:
    """Moves this student alone. The others keep the result on their phones until they follow."""
    _check_possible(activity, finished)
    sitting = seating.current_sitting(person, activity.pk)
    if not sitting or sitting.table_id != finished.id:
        return  # They have moved on already, so this is the same request again.
    latest = _latest_game(activity, finished)
    if latest.result:
        _begin(activity, latest, [sitting])
    elif (seat := _seat_at(latest, finished, sitting.seat)) is not None:
        seating.sit(person, latest, seat)
    else:
        seating.stand(person, activity_id=activity.pk)
        seating.open_table_with_bots(activity, person)


def rematch(activity: Activity, finished: StoredTable) -> None:
    """Start the teacher's rematch, which moves everyone still at the finished table."""
    _check_possible(activity, finished)
    latest = _latest_game(activity, finished)
    if latest.id == finished.id:
        _begin(activity, latest, Sitting.objects.filter(table=finished.id, current=True))
    left_behind = Sitting.objects.filter(
        table__in=_games_at(activity, finished).exclude(finished_at=None), current=True
    )
    for sitting in left_behind.select_related("participant").order_by("id"):
        table = open_table(sitting.table_id, session_id=activity.session_id)
        play_again(activity, table, sitting.participant)


def _check_possible(activity: Activity, table: StoredTable) -> None:
    if not table.result:
        raise Refusal("still_playing")
    if seating.is_past_finishing_time(activity):
        raise Refusal("no_time")


def _games_at(activity: Activity, table: StoredTable) -> QuerySet[Table]:
    return activity.tables.filter(number=table.number)


def _latest_game(activity: Activity, table: StoredTable) -> StoredTable:
    return open_table(_games_at(activity, table).latest("id").pk, session_id=activity.session_id)


def _begin(activity: Activity, before: StoredTable, sittings: Iterable[Sitting]) -> None:
    """Open the next game, with each student in the same seat and bots in the rest."""
    plan: Plan = [[] for _ in range(before.state.seats)]
    for sitting in sorted(sittings, key=lambda each: each.pk):
        plan[sitting.seat].append(sitting.participant)
        Sitting.objects.filter(pk=sitting.pk).update(current=False, stayed_to_end=True)
    Table.objects.filter(pk=before.id).update(replaced=True)
    seating.set_new_table(activity, before.number, plan)


def _seat_at(table: StoredTable, earlier: StoredTable, own: int) -> int | None:
    """Return the student's earlier seat, or a free one if a stranger to their team holds it."""
    team = Sitting.objects.filter(table=earlier.id, seat=own).values_list("participant", flat=True)
    if {student.participant_id for student in table.students_at(own)} <= set(team):
        return own
    return next(iter(seating.free_seats(table)), None)
