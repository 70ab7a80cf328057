"""Describes a table's log in words. It names only the type of each move, so it reveals no card."""

import msgspec
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.live.views.structs import publish
from games.reports.replay import LogEntry, Replay
from games.rules.moves import Role, Skip, snake_case
from games.rules.table import Note, Nudge, Pause, SetBot

# What to call the moves that every game has, and each kind of `Note`.
MOVE_NAMES = {
    "answered": _("Answered"),
    "skip": _("Skipped a turn"),
    "timeout": _("Time ran out"),
    "last_round": _("Called the last round"),
    "lift_last_round": _("Called off the last round"),
    "stop": _("Stopped the game"),
    "pause": _("Paused"),
    "resume": _("Resumed"),
    "nudge": _("Nudged"),
    "bot_sat": _("Handed a seat to a bot"),
    "bot_left": _("Took a seat back from a bot"),
    "seated": _("Seated a student"),
    "left": _("Took a student from their seat"),
    "announced": _("Made an announcement"),
    "finishing_time_set": _("Set the finishing time"),
    "timers_set": _("Changed the timers"),
    "hand_seen": _("Looked at a hand"),
    "renamed": _("Renamed a student"),
    "scorecard_cleared": _("Cleared a scorecard"),
    "device_moved": _("Moved a seat to another device"),
    "time_given": _("Changed a student’s extra time"),
    "merged": _("Merged two students"),
    "deadline_given": _("Changed a student’s closing date"),
    "explanation_edited": _("Changed an explanation"),
    "key_corrected": _("Corrected a key"),
    "question_voided": _("Voided a question"),
    "correction_undone": _("Undid a correction"),
}


class ReplayLogEntry(msgspec.Struct, frozen=True, kw_only=True):
    """One line of a replay's log, in the language of its page."""

    id: int
    """Its position in the log, from 0."""
    time: str
    """Minutes and seconds since the game began."""
    who: str
    what: str
    detail: str
    by_teacher: bool


publish("replay", ReplayLogEntry, documented=False)


def narrate(replay: Replay) -> list[ReplayLogEntry]:
    began = replay.log[0].row.at
    return [
        ReplayLogEntry(
            id=position,
            time="{}:{:02}".format(*divmod(max(0, int(entry.row.at - began)), 60)),
            who=_who(replay, entry),
            what=_what(replay, entry),
            detail=_detail(replay, entry),
            by_teacher=entry.move is not None and entry.row.role == Role.TEACHER,
        )
        for position, entry in enumerate(replay.log)
    ]


def seat_name(replay: Replay, entry: LogEntry, seat: int) -> str:
    names = [str(replay.people[pk]) for pk, held in entry.seats.items() if held == seat]
    return " & ".join(names) or gettext("Bot %(number)s") % {"number": seat + 1}


def _who(replay: Replay, entry: LogEntry) -> str:
    role, seat = entry.row.role, entry.row.seat
    if entry.move is None:
        return ""
    if role == Role.TEACHER:
        return gettext("Teacher")
    if role == Role.CLOCK or seat is None:
        return gettext("Clock")
    name = seat_name(replay, entry, seat)
    is_covering = role == Role.BOT and seat in entry.seats.values()
    return gettext("A bot, for %(name)s") % {"name": name} if is_covering else name


def _what(replay: Replay, entry: LogEntry) -> str:
    match entry.move:
        case None:
            return gettext("The table is set")
        case Note(kind=kind):
            key = kind
        case SetBot(bot=bot):
            key = "bot_sat" if bot else "bot_left"
        case move:
            key = snake_case(type(move).__name__)
    names = MOVE_NAMES | replay.opening.game.type.move_names
    return str(names.get(key, key.replace("_", " ").capitalize()))


def _detail(replay: Replay, entry: LogEntry) -> str:
    """The student or seat that a teacher's move was about, or the message of a pause."""
    match entry.move:
        case Note(participant=int(participant_id)) if participant_id in replay.people:
            return str(replay.people[participant_id])
        case Note(seat=int(seat)) | Nudge(seat=seat) | SetBot(seat=seat) | Skip(seat=seat):
            return seat_name(replay, entry, seat)
        case Pause(message=message):
            return message
    return ""
