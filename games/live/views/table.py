"""One table: in full for those playing or watching it, and in brief for the whole room."""

from django.utils.translation import gettext as _

from games.live.sessions.pieces import BOT_PIECE, SEAT_HUES, share_out
from games.live.snapshots import Place, SessionSnapshot, StoredTable, TableSnapshot
from games.live.tables import schedule
from games.live.viewers import Audience
from games.live.views.question import question_view
from games.models import Participant
from games.rules.interface import View


def table_view(
    session: SessionSnapshot, table: TableSnapshot, seat: int | None, audience: Audience
) -> View:
    """The same for everyone who shares `seat`."""
    public = audience == Audience.PROJECTOR
    return {
        "seats": seats_view(session, table.stored, public=public),
        **happenings_view(table, seat, public=public),
        **own_view(table.stored, seat, audience),
    }


def seats_told_secrets(table: StoredTable) -> set[int]:
    """For every other seat, `happenings_view` is an onlooker's."""
    told = {seat for event in table.state.events for seat in event.to}
    return told.union(table.asking.key_seats) if table.asking else told


def happenings_view(table: TableSnapshot, seat: int | None, *, public: bool) -> View:
    stored, state = table.stored, table.stored.state
    first_event = state.event_count - len(state.events) + 1
    return {
        "id": stored.id,
        "number": stored.number,
        "paused": state.paused_at is not None,
        "pause_message": state.pause_message,
        "last_round": state.last_round,
        "finish_by": stored.finish_by,
        "waiting_on": waiting_on(stored),
        "timer": schedule.timer_deadline(stored),
        "events": [
            {**event.seen_by(seat), "id": number}
            for number, event in enumerate(state.events, first_event)
        ],
        "result": stored.result,
        "question": question_view(table, seat, public=public),
    }


def own_view(table: StoredTable, seat: int | None, audience: Audience) -> View:
    """A teacher looking on is offered no moves."""
    game = table.game
    prompt = table.prompts.get(seat) if seat is not None and audience == Audience.STUDENT else None
    return {
        "seat": seat,
        "prompt": prompt
        and {
            "id": prompt.id,
            "kind": prompt.kind,
            "holds_up": prompt.holds_up,
            "detail": prompt.detail,
        },
        "turn_deadline": None if seat is None else schedule.turn_deadline(table, seat),
        "game": game.rules.view(game.content, table.state.game, seat),
    }


def waiting_on(table: StoredTable) -> list[int]:
    return [seat for seat, prompt in table.prompts.items() if prompt.holds_up]


def seats_view(session: SessionSnapshot, table: StoredTable, *, public: bool) -> list[View]:
    teams = [_team_at(session, Place(table.id, seat)) for seat in range(table.state.seats)]
    pieces = share_out([team[0].piece if team else BOT_PIECE for team in teams])
    seats: list[View] = [
        {
            "seat": seat,
            "name": _seat_name(team, seat),
            "piece": pieces[seat],
            "hue": SEAT_HUES[seat % len(SEAT_HUES)],
            "bot": seat in table.state.bots,
            **({} if public else _scorecard(team)),
        }
        for seat, team in enumerate(teams)
    ]
    return seats if public else [{**seat, "label": _label(seat, seats)} for seat in seats]


def _team_at(session: SessionSnapshot, place: Place) -> list[Participant]:
    """A finished game keeps the names of those who have moved on from it."""
    moved_on = (session.people.get(pk) for pk in session.finishers.get(place, ()))
    return [
        *(each for each in moved_on if each and not each.removed),
        *session.seated.get(place, ()),
    ]


def _seat_name(team: list[Participant], seat: int) -> str:
    return " & ".join(map(str, team)) or _("Bot %(number)s") % {"number": seat + 1}


def _scorecard(team: list[Participant]) -> View:
    return {
        field: next(filter(None, (getattr(person, field) for person in team)), "")
        for field in ("state", "slogan", "song")
    }


def _label(seat: View, seats: list[View]) -> str:
    """A seat goes by its state, with its name in front if another seat could be taken for it."""
    state, name = seat["state"], seat["name"]
    others = (other for other in seats if other is not seat)
    taken = {other[field].casefold() for other in others for field in ("state", "name")}
    return f"{name} ({state})" if state and state.casefold() in taken else state or name


def summary_view(table: StoredTable, public_seats: list[View]) -> View:
    """Public facts only: the projector shows this."""
    progress, result, waiting = table.progress, table.result, waiting_on(table)
    seats = [dict(seat) for seat in public_seats]
    for seat, standing in zip(seats, progress.seats, strict=False):
        seat["track"] = round(standing.track, 3)
        seat["counts"] = standing.counts
        seat["acting"] = seat["seat"] in waiting and not result
        seat["won"] = bool(result and seat["seat"] in result.winners)
    return {
        "id": table.id,
        "number": table.number,
        "round": progress.round,
        "stage": progress.stage,
        "paused": table.state.paused_at is not None,
        "last_round": table.state.last_round,
        "result": result,
        "seats": seats,
    }
