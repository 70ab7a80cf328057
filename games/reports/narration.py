"""A table's log in words. It says who did what kind of thing, and so gives no card away."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.reports.replay import Logged, Replay
from games.rules.interface import View
from games.rules.moves import Role, Skip, snake_case
from games.rules.table import Note, Nudge, Pause, SetBot

# The moves that every game has, and the kinds of `Note`.
NAMES = {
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


def narrate(replay: Replay) -> list[View]:
    began = replay.log[0].row.at
    return [
        {
            "id": position,
            "time": "{}:{:02}".format(*divmod(max(0, int(logged.row.at - began)), 60)),
            "who": _who(replay, logged),
            "what": _what(replay, logged),
            "detail": _detail(replay, logged),
            "by_teacher": logged.move is not None and logged.row.role == Role.TEACHER,
        }
        for position, logged in enumerate(replay.log)
    ]


def seat_name(replay: Replay, logged: Logged, seat: int) -> str:
    names = [str(replay.people[who]) for who, held in logged.seats.items() if held == seat]
    return " & ".join(names) or gettext("Bot %(number)s") % {"number": seat + 1}


def _who(replay: Replay, logged: Logged) -> str:
    role, seat = logged.row.role, logged.row.seat
    if logged.move is None:
        return ""
    if role == Role.TEACHER:
        return gettext("Teacher")
    if role == Role.CLOCK or seat is None:
        return gettext("Clock")
    name = seat_name(replay, logged, seat)
    is_covering = role == Role.BOT and seat in logged.seats.values()
    return gettext("A bot, for %(name)s") % {"name": name} if is_covering else name


def _what(replay: Replay, logged: Logged) -> str:
    match logged.move:
        case None:
            return gettext("The table is set")
        case Note(kind=kind):
            key = kind
        case SetBot(bot=bot):
            key = "bot_sat" if bot else "bot_left"
        case move:
            key = snake_case(type(move).__name__)
    names = NAMES | replay.opening.game.type.move_names
    return str(names.get(key, key.replace("_", " ").capitalize()))


def _detail(replay: Replay, logged: Logged) -> str:
    """Whom an intervention was about, or what it said."""
    match logged.move:
        case Note(participant=int(who)) if who in replay.people:
            return str(replay.people[who])
        case Note(seat=int(seat)) | Nudge(seat=seat) | SetBot(seat=seat) | Skip(seat=seat):
            return seat_name(replay, logged, seat)
        case Pause(message=message):
            return message
    return ""
