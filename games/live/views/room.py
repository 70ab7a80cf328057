"""The whole room: public for the projector, and with who needs help for the teacher."""

from games.live import clock
from games.live.registry import is_homework
from games.live.snapshots import Place, TableSnapshot
from games.live.storage.isolation import confined_to
from games.live.tables import schedule
from games.live.viewers import Viewer
from games.live.views.question import own_answer_view
from games.live.views.scene import Scene, activity_view
from games.live.views.table import waiting_on
from games.models import Participant, Session
from games.rules.interface import View

STALLED_SECONDS = 60


def projector_view(scene: Scene, viewer: Viewer) -> View:
    return {
        **_room(scene, viewer),
        "people": scene.shared_json(
            None, "names", lambda: [_badge(person) for person in scene.session.present]
        ),
        "tables": [scene.summary(table) for table in _game_tables(scene)],
    }


def dashboard_view(scene: Scene, viewer: Viewer, now: float) -> View:
    session = scene.session
    row = session.row
    return {
        **_room(scene, viewer),
        "settings": {
            "turn_seconds": row.turn_seconds,
            "grace_seconds": row.grace_seconds,
            "capacity": row.capacity,
            "generated_names": row.generated_names,
            "ask_student_id": row.ask_student_id,
        },
        "agenda": [activity_view(activity) for activity in session.agenda],
        "people": scene.shared_json(None, "people", lambda: _people(scene)),
        "offline": [each.pk for each in session.present if _is_missed(scene, each, now)],
        "tables": [_table(scene, table, now) for table in _game_tables(scene)],
    }


def _room(scene: Scene, viewer: Viewer) -> View:
    activity, table = scene.session.current, scene.class_table
    timed = activity if activity and not activity.finished_at else scene.session.upcoming
    bell = timed.finish_by if timed else None
    return {
        "phase": scene.phase(finished=bool(activity and activity.finished_at)),
        "session": scene.session_part(),
        "address": scene.session.row.address,
        "finish_at": bell,
        "finish_by": bell and clock.from_wall(bell.timestamp()),
        "table": table and scene.table_part(table, None, viewer.audience),
        "mine": table and own_answer_view(table, None, None),
        "self_paced": bool(table and table.stored.self_paced),
        "answered": table and len(table.answers.keys() & scene.session.present_ids),
        "earlier_games": [scene.summary(each) for each in _game_tables(scene, replaced=True)],
        "extras": scene.extras(viewer, table, None),
    }


def _game_tables(scene: Scene, *, replaced: bool = False) -> list[TableSnapshot]:
    """The latest game at each table or, with `replaced`, those that a rematch has followed."""
    tables, latest = [], set(scene.latest_table_ids.values())
    for table in () if scene.class_table else scene.tables.values():
        if (table.stored.id not in latest) == replaced:
            with confined_to(table.stored.id):
                scene.summary(table)
                tables.append(table)
    return sorted(tables, key=lambda table: (table.stored.number, table.stored.id))


def _badge(person: Participant) -> View:
    return {"id": person.pk, "name": str(person), "piece": person.piece}


def _people(scene: Scene) -> list[View]:
    return [
        _person(scene, each) for each in scene.session.people.values() if not each.merged_into_id
    ]


def _person(scene: Scene, person: Participant) -> View:
    place = scene.session.places.get(person.pk)
    return {
        **_badge(person),
        "removed": person.removed,
        "joined_at": person.joined_at,
        "table": place and place.table,
        "seat": place and place.seat,
        "wanted_table": person.wanted_table,
        "time_factor": person.time_factor,
        "hand_raised_at": person.hand_raised_at,
        "claims_to_be": person.claims_to_be_id,
        "own_deadline": person.own_deadline,
    }


def _is_missed(scene: Scene, person: Participant, now: float) -> bool:
    """Offline when they should be here. Nobody is, once the class has gone home or in homework."""
    session = scene.session
    if session.row.status != Session.Status.OPEN or (
        session.current and is_homework(session.current)
    ):
        return False
    seen_at, connected = scene.presence.get(person.pk, (person.seen_at, True))
    return not (person.is_bot or (connected and seen_at > now - schedule.OFFLINE_SECONDS))


def _table(scene: Scene, table: TableSnapshot, now: float) -> View:
    stored, state = table.stored, table.stored.state
    teams = [scene.session.seated.get(Place(stored.id, seat), []) for seat in range(state.seats)]
    waits = {} if stored.result else {seat: state.waits[seat] for seat in waiting_on(stored)}
    playing = not stored.result and state.paused_at is None
    offline = [
        seat
        for seat, team in enumerate(teams)
        if team and seat not in state.bots and all(_is_missed(scene, p, now) for p in team)
    ]
    stalled = any(state.play_time(now) - w.active_at > STALLED_SECONDS for w in waits.values())
    needs = {
        "teacher": stored.progress.needs_teacher,
        "hand": any(person.hand_raised_at is not None for team in teams for person in team),
        "stalled": playing and stalled,
        "offline": bool(offline) and not stored.result,
    }
    return {
        **scene.summary(table),
        "version": stored.version,
        "holding": [
            {"seat": seat, "prompt": wait.id, "since": state.origin + wait.since}
            for seat, wait in waits.items()
        ],
        "offline": offline,
        "needs": [need for need, applies in needs.items() if applies],
        "on_course": schedule.is_on_course(stored, now),
    }
