"""The whole room: public for the projector, and with who needs help for the teacher."""

from games.live import clock
from games.live.registry import is_homework
from games.live.snapshots import Place, TableSnapshot
from games.live.storage.isolation import confined_to
from games.live.tables import schedule
from games.live.viewers import Viewer
from games.live.views.question import own_answer_view
from games.live.views.session_cache import SessionCache, activity_view
from games.live.views.table import waiting_on
from games.models import Participant, Session
from games.rules.interface import View

STALLED_SECONDS = 60


def projector_view(cache: SessionCache, viewer: Viewer) -> View:
    return {
        **_room(cache, viewer),
        "people": cache.shared_json(
            None, "names", lambda: [_badge(person) for person in cache.session.present]
        ),
        "tables": [cache.summary(table) for table in _game_tables(cache)],
    }


def dashboard_view(cache: SessionCache, viewer: Viewer, now: float) -> View:
    session = cache.session
    row = session.row
    return {
        **_room(cache, viewer),
        "settings": {
            "turn_seconds": row.turn_seconds,
            "grace_seconds": row.grace_seconds,
            "capacity": row.capacity,
            "generated_names": row.generated_names,
            "ask_student_id": row.ask_student_id,
        },
        "agenda": [activity_view(activity) for activity in session.agenda],
        "people": cache.shared_json(None, "people", lambda: _people(cache)),
        "offline": [each.pk for each in session.present if _is_missed(cache, each, now)],
        "tables": [_table(cache, table, now) for table in _game_tables(cache)],
    }


def _room(cache: SessionCache, viewer: Viewer) -> View:
    activity, table = cache.session.current, cache.class_table
    timed = activity if activity and not activity.finished_at else cache.session.upcoming
    bell = timed.finish_by if timed else None
    return {
        "phase": cache.phase(finished=bool(activity and activity.finished_at)),
        "session": cache.session_part(),
        "address": cache.session.row.address,
        "finish_at": bell,
        "finish_by": bell and clock.from_wall(bell.timestamp()),
        "table": table and cache.table_part(table, None, viewer.audience),
        "mine": table and own_answer_view(table, None, None),
        "self_paced": bool(table and table.stored.self_paced),
        "answered": table and len(table.answers.keys() & cache.session.present_ids),
        "earlier_games": [cache.summary(each) for each in _game_tables(cache, replaced=True)],
        "extras": cache.extras(viewer, table, None),
    }


def _game_tables(cache: SessionCache, *, replaced: bool = False) -> list[TableSnapshot]:
    """The latest game at each table or, with `replaced`, those that a rematch has followed."""
    tables, latest = [], set(cache.latest_table_ids.values())
    for table in () if cache.class_table else cache.tables.values():
        if (table.stored.id not in latest) == replaced:
            with confined_to(table.stored.id):
                cache.summary(table)
                tables.append(table)
    return sorted(tables, key=lambda table: (table.stored.number, table.stored.id))


def _badge(person: Participant) -> View:
    return {"id": person.pk, "name": str(person), "piece": person.piece}


def _people(cache: SessionCache) -> list[View]:
    return [
        _person(cache, each) for each in cache.session.people.values() if not each.merged_into_id
    ]


def _person(cache: SessionCache, person: Participant) -> View:
    place = cache.session.places.get(person.pk)
    return {
        **_badge(person),
        "removed": person.removed,
        "joined_at": person.joined_at,
        "table": place and place.table_id,
        "seat": place and place.seat,
        "wanted_table": person.wanted_table,
        "time_factor": person.time_factor,
        "hand_raised_at": person.hand_raised_at,
        "claims_to_be": person.claims_to_be_id,
        "own_deadline": person.own_deadline,
    }


def _is_missed(cache: SessionCache, person: Participant, now: float) -> bool:
    """Offline when they should be here. Nobody is, once the class has gone home or in homework."""
    session = cache.session
    if session.row.status != Session.Status.OPEN or (
        session.current and is_homework(session.current)
    ):
        return False
    seen_at, connected = cache.presence.get(person.pk, (person.seen_at, True))
    return not (person.is_bot or (connected and seen_at > now - schedule.OFFLINE_SECONDS))


def _table(cache: SessionCache, table: TableSnapshot, now: float) -> View:
    stored, state = table.stored, table.stored.state
    teams = [cache.session.seated.get(Place(stored.id, seat), []) for seat in range(state.seats)]
    waits = {} if stored.result else {seat: state.waits[seat] for seat in waiting_on(stored)}
    playing = not stored.result and state.paused_at is None
    offline = [
        seat
        for seat, team in enumerate(teams)
        if team and seat not in state.bots and all(_is_missed(cache, p, now) for p in team)
    ]
    stalled = any(state.play_time(now) - w.active_at > STALLED_SECONDS for w in waits.values())
    needs = {
        "teacher": stored.progress.needs_teacher,
        "hand": any(person.hand_raised_at is not None for team in teams for person in team),
        "stalled": playing and stalled,
        "offline": bool(offline) and not stored.result,
    }
    return {
        **cache.summary(table),
        "version": stored.version,
        "holding": [
            {"seat": seat, "prompt": wait.id, "since": state.origin + wait.since}
            for seat, wait in waits.items()
        ],
        "offline": offline,
        "needs": [need for need, applies in needs.items() if applies],
        "on_course": schedule.is_on_course(stored, now),
    }
