"""What a table will do by itself, and when: timers, bots, skipped turns, the finishing time."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Count, FilteredRelation, Max, Q, QuerySet

from games.live.snapshots import StoredTable
from games.models import Participant
from games.rules.dice import Dice
from games.rules.moves import LastRound, Move, Role, Skip, Stop, Timeout

BOT_ACCURACY = 0.65
# Long enough for the people at the table to see what happened.
BOT_SECONDS = 1.2
ABSENT_SECONDS = 2.0
# Presence is renewed every few seconds, so a student not seen for this long is offline.
OFFLINE_SECONDS = 12.0
FINISH_MARGIN = 2.0


class Due(NamedTuple):
    at: float
    role: Role
    seat: int | None
    move: Move


def next_due(table: StoredTable, now: float, *, deserted: bool = False) -> Due | None:
    """If `table` has old news of who is online, this is early, and the sweep works it out again."""
    return min(_all_due(table, now, deserted), key=lambda due: due.at, default=None)


def _all_due(table: StoredTable, now: float, deserted: bool) -> Iterator[Due]:
    state = table.state
    if table.closes_at and not table.result:
        yield Due(table.closes_at, Role.CLOCK, None, Stop())
    if table.finish_by and not table.result:
        yield Due(table.finish_by - FINISH_MARGIN, Role.CLOCK, None, Stop())
        if not state.last_round:
            yield Due(last_round_at(table, now), Role.CLOCK, None, LastRound())
    if state.paused_at is not None or deserted:
        return
    if at := timer_deadline(table):
        yield Due(_once_class_is_done(table, now) or at, Role.CLOCK, None, Timeout())
    for seat, prompt in table.prompts.items():
        if seat in state.bots:
            yield from _bot_due(table, seat)
        elif prompt.holds_up and not table.result:
            for at in filter(None, (turn_deadline(table, seat), _absence_deadline(table, seat))):
                yield Due(at, Role.CLOCK, None, Skip(seat))


def is_deserted(table: StoredTable, now: float) -> bool:
    """If nobody is online, the wifi is down or the class is over, so the game should wait."""
    if table.game.type.whole_class:
        if not table.timer:
            return False
        seen_at = _roster(table).aggregate(latest=Max("seen_at"))["latest"]
        return seen_at is not None and seen_at < now - OFFLINE_SECONDS
    players = [each for each in table.students if each.seat not in table.state.bots]
    return bool(players) and all(each.seen_at < now - OFFLINE_SECONDS for each in players)


def timer_deadline(table: StoredTable) -> float | None:
    """The deadline that screens show. It leaves out any student's extra time, which is private."""
    timer = table.timer
    if not (timer and table.state.timer):
        return None
    if timer.waits_for_class:
        return table.answer_deadline()
    return table.state.origin + table.state.timer.since + timer.seconds


def _roster(table: StoredTable) -> QuerySet[Participant]:
    return Participant.objects.filter(session=table.session_id, removed=False)


def _once_class_is_done(table: StoredTable, now: float) -> float | None:
    """When every student who is online will have answered or run out of time."""
    if not (table.timer and table.timer.waits_for_class and table.asking):
        return None
    to_this = Q(answers__table=table.id, answers__asking=table.asking.number)
    is_awaited = Q(given__id=None, seen_at__gte=now - OFFLINE_SECONDS)
    with_answers = _roster(table).alias(given=FilteredRelation("answers", condition=to_this))
    found = with_answers.aggregate(
        answered=Count("given__id"), most_time=Max("time_factor", filter=is_awaited)
    )
    if found["most_time"]:
        return table.answer_deadline(found["most_time"])
    return now if found["answered"] else None


def turn_deadline(table: StoredTable, seat: int) -> float | None:
    prompt = table.prompts.get(seat)
    if not (table.turn_seconds and prompt and prompt.holds_up and prompt.patience):
        return None
    factor = max((each.time_factor for each in table.students_at(seat)), default=1)
    since = table.state.origin + table.state.waits[seat].since
    return since + table.turn_seconds * prompt.patience * factor


def _absence_deadline(table: StoredTable, seat: int) -> float | None:
    """When an offline seat is skipped. It moves later for as long as the student is online."""
    if not table.grace_seconds:
        return None
    seen_at = max((each.seen_at for each in table.students_at(seat)), default=0)
    absent_since = max(seen_at, table.state.origin + table.state.resumed_at)
    grace = max(table.grace_seconds, table.prompts[seat].grace_seconds, OFFLINE_SECONDS)
    active_at = table.state.origin + table.state.waits[seat].active_at
    return max(absent_since + grace, active_at + ABSENT_SECONDS)


def _bot_due(table: StoredTable, seat: int) -> Iterator[Due]:
    state = table.state
    dice = Dice(f"{state.seed}:bot:{seat}:{table.sequence}")
    if move := table.game.rules.bot_move(table.game.content, state.game, seat, dice, BOT_ACCURACY):
        yield Due(state.origin + state.waits[seat].active_at + BOT_SECONDS, Role.BOT, seat, move)


def last_round_at(table: StoredTable, now: float) -> float:
    """Early enough for a slow round, with one absence in it, to end by the finishing time."""
    assert table.finish_by
    seconds = _round_seconds(table, now)
    if table.game.type.whole_class:
        # No absence delays a quiz. Its pace is capped, as one long discussion would distort it.
        return table.finish_by - 1.5 * min(seconds, 2 * table.game.type.seconds_per_length)
    return table.finish_by - 1.5 * seconds - table.grace_seconds


def has_time_to_play_on(table: StoredTable, now: float) -> bool:
    return not table.finish_by or last_round_at(table, now) > now


def _round_seconds(table: StoredTable, now: float) -> float:
    """This table's own pace so far, or during its first round a guess."""
    played, rounds_done = table.state.play_time(now), table.progress.round - 1
    if rounds_done < 1:
        return max(played, table.game.type.seconds_per_length)
    return played / rounds_done


def is_on_course(table: StoredTable, now: float) -> bool:
    """Whether, at its pace so far, the game would be won by the finishing time."""
    played, share = table.state.play_time(now), table.progress.share
    if not table.finish_by or table.result or played < 60:
        return True
    return now + played * (1 - share) / max(share, 0.02) <= table.finish_by
