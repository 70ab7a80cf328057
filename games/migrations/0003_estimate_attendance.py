"""Works out who was there for which question in sessions stored before that was recorded.

Where the rows leave it in doubt, a student is not charged with a question that they didn't answer.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db import migrations

OFFLINE_SECONDS = 12


class Stay(NamedTuple):
    participant_id: int
    seat: int | None
    since: int
    until: int | None


def estimate(apps: Any, _schema_editor: Any) -> None:
    stay_model = apps.get_model("games", "Stay")
    for table in apps.get_model("games", "Table").objects.defer("state").iterator():
        if table.sittings.exists():
            stays = list(_stays_at_seats(table))
            _share_answers(apps.get_model("games", "AnswerShare"), table, stays)
            if table.replaced:
                seated = [stay.participant_id for stay in stays if stay.until is None]
                table.sittings.filter(participant__in=seated).update(stayed_to_end=True)
        elif _is_whole_class(table):
            stays = list(_stays_in_class(table))
        else:
            continue
        stay_model.objects.bulk_create(stay_model(table=table, **each._asdict()) for each in stays)


def _is_whole_class(table: Any) -> bool:
    try:
        return not json.loads(table.state)["seats"]
    except (ValueError, LookupError, TypeError):  # One damaged table must not stop the upgrade.
        return bool(table.answers.filter(mode="class").exists())


def _stays_in_class(table: Any) -> Iterator[Stay]:
    """From the first question that opened after they joined, or that they answered."""
    asked = list(table.asked.values_list("number", "at"))
    answered = defaultdict(list)
    for who, number in table.answers.values_list("participant", "asking"):
        answered[who].append(number)
    people = table.activity.session.participants
    for who, joined_at, removed in people.values_list("pk", "joined_at", "removed"):
        was_early = joined_at <= table.started_at
        numbers = answered[who] + [number for number, at in asked if was_early or at >= joined_at]
        if numbers:
            until = max(answered[who], default=-1) + 1 if removed else None
            yield Stay(who, None, min(numbers), until)


def _stays_at_seats(table: Any) -> Iterator[Stay]:
    """The log orders arrivals and departures among the answers, which name their askings."""
    notes = table.moves.filter(role="teacher", sequence__gt=0, body__contains='"note"')
    changes = [
        (sequence, note)
        for sequence, body in notes.order_by("sequence").values_list("sequence", "body")
        if (note := json.loads(body)).get("kind") in ("seated", "left")
    ]
    # By participant: their seat, and the first asking there.
    seated = {who: (seat, 0) for who, seat in table.sittings.values_list("participant", "seat")}
    not_erased = set(seated)
    for _sequence, note in reversed(changes):
        seated.pop(note["participant"], None)
        if note["kind"] == "left" and note["participant"] in not_erased:
            seated[note["participant"]] = note["seat"], 0
    answers = _logged_answers(table) if changes else []
    after_all = max(table.asked.values_list("number", flat=True), default=-1) + 1
    for sequence, note in changes:
        who = note["participant"]
        if note["kind"] == "seated" and who in not_erased:
            later = (asking for logged, asking, _at in answers if logged > sequence)
            seated[who] = note["seat"], min(later, default=after_all)
        elif who in seated:
            earlier = (asking for logged, asking, _at in answers if logged < sequence)
            yield Stay(who, *seated.pop(who), max(earlier, default=-1) + 1)
    for who, (seat, since) in seated.items():
        yield Stay(who, seat, since, None)


def _logged_answers(table: Any) -> list[tuple[int, int, float]]:
    """The sequence, asking and time of each answer that was also a move."""
    askings = dict(table.answers.values_list("message_id", "asking"))
    moves = table.moves.values_list("message_id", "sequence", "at")
    return [(sequence, askings[sent], at) for sent, sequence, at in moves if sent in askings]


def _share_answers(share_model: Any, table: Any, stays: list[Stay]) -> None:
    """With the others at the seat, unless they had by then been online for the last time."""
    answers = list(table.answers.filter(team=True, mode="turn"))
    if not answers:
        return
    seats = dict(table.asked.values_list("number", "seat"))
    last_seen = dict(table.sittings.values_list("participant", "participant__seen_at"))
    logged, opened_at = _logged_answers(table), table.moves.get(sequence=0).at
    shares = []
    for answer in answers:
        moments = (at for _sequence, asking, at in logged if asking <= answer.asking)
        online_since = max(moments, default=opened_at) - OFFLINE_SECONDS
        shares += [
            share_model(answer=answer, participant_id=who)
            for who, seat, since, until in stays
            if who != answer.participant_id
            and seat == seats.get(answer.asking)
            and since <= answer.asking
            and (until is None or answer.asking < until)
            and last_seen[who] > online_since
        ]
    share_model.objects.bulk_create(shares)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_attendance_and_times")]

    operations = [migrations.RunPython(estimate, migrations.RunPython.noop)]
