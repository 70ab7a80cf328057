"""A student's screen, which is also what a teacher sees when watching one table."""

from games.live.tables.own_deadlines import has_own_deadline
from games.live.viewers import Viewer
from games.live.views.question import own_answer_view
from games.live.views.session_cache import SessionCache
from games.models import Participant
from games.rules.interface import View


def phone_view(cache: SessionCache, viewer: Viewer) -> View:
    person = cache.session.people.get(viewer.participant_id or 0)
    if viewer.participant_id and not person:
        return {"phase": "removed", "erased": True}
    if person and person.merged_into_id:
        return {"phase": "moved", "merged": True}
    if person and person.token != viewer.token:
        return {"phase": "moved"}
    if person and person.removed:
        return {"phase": "removed"}
    table, seat = cache.place_of(viewer)
    is_open_for_them = bool(person and has_own_deadline(person))
    phase = cache.phase(finished=bool(table and table.stored.result) and not is_open_for_them)
    if phase == "playing" and not table:
        activity = cache.session.current
        over = activity and activity.finished_at and not activity.seating.get("start_as_filled")
        phase = "finished" if over else "waiting"
    return {
        "phase": phase,
        "session": cache.session_part(),
        "teacher": bool(viewer.user_id),
        "me": person and cache.shared_json(None, ("me", person.pk), lambda: _me(cache, person)),
        "teams": _teams_to_join(cache) if phase == "waiting" else None,
        "rematch": bool(table and cache.latest_table_ids[table.stored.number] != table.stored.id),
        "table": table and cache.table_part(table, seat, viewer.audience),
        "mine": table and own_answer_view(table, seat, person),
        "extras": cache.extras(viewer, table, seat),
    }


def _me(cache: SessionCache, person: Participant) -> View:
    asked = cache.session.people.get(person.asks_to_join_id or 0)
    claimed = cache.session.people.get(person.claims_to_be_id or 0)
    return {
        "id": person.pk,
        "name": str(person),
        "piece": person.piece,
        "state": person.state,
        "slogan": person.slogan,
        "song": person.song,
        "student_id": person.student_id,
        "is_team": person.is_team,
        "rejoin_code": person.rejoin_code,
        "review_key": person.review_key,
        "hand_raised": person.hand_raised_at is not None,
        "wanted_table": person.wanted_table,
        "asked_to_join": asked and str(asked),
        "claims_to_be": claimed and str(claimed),
        "team_requests": [
            {"id": each.pk, "name": str(each)}
            for each in cache.session.team_requests.get(person.pk, ())
        ],
    }


def _teams_to_join(cache: SessionCache) -> list[View]:
    """The smallest teams at each table still playing, for a late arrival to ask."""
    teams = [
        (len(team), table.stored.number, team[0])
        for place, team in cache.session.seated.items()
        if (table := cache.tables.get(place.table_id)) and not table.stored.result
    ]
    smallest: dict[int, Participant] = {}
    for _, number, person in sorted(teams, key=lambda team: team[:2]):
        smallest.setdefault(number, person)
    return [
        {"id": person.pk, "name": str(person), "table": number}
        for number, person in sorted(smallest.items())
    ]
