"""Who sits with whom. A plan is a list of seats, and a seat is a list of students."""

import random
from collections import defaultdict
from math import ceil

from games.live.options import Seating
from games.models import Participant

Team = list[Participant]
Plan = list[Team]


def balanced_sizes(seats: int, table_size: int, allowed: range) -> list[int]:
    """Tables that differ by at most one seat, with nobody alone if that can be helped."""
    if not seats:
        return []
    tables = max(1, min(ceil(seats / table_size), seats // allowed.start))
    tables = max(tables, ceil(seats / allowed[-1]))
    return [seats // tables + (table < seats % tables) for table in range(tables)]


def plan_tables(
    people: list[Participant], seating: Seating, allowed: range, *, taken: set[int]
) -> dict[int, Plan]:
    """Plans by table number, none of them in `taken`. An empty seat is a bot's."""
    groups: dict[int, list[Participant]] = defaultdict(list)
    loose: list[Participant] = []
    for person in people:
        number = wanted_table(person, seating)
        (groups[number] if number and number not in taken else loose).append(person)
    random.shuffle(loose)
    _fill_short_tables(groups, loose, seating)
    for size in balanced_sizes(ceil(len(loose) / seating.team_size), seating.table_size, allowed):
        count = size * seating.team_size
        groups[free_number(taken | groups.keys())], loose = loose[:count], loose[count:]
    return {number: _seats(group, seating, allowed) for number, group in sorted(groups.items())}


def wanted_table(person: Participant, seating: Seating) -> int | None:
    return None if seating.method == "random" else person.wanted_table


def free_number(taken: set[int]) -> int:
    return min(set(range(1, len(taken) + 2)) - taken)


def _fill_short_tables(
    groups: dict[int, list[Participant]], loose: list[Participant], seating: Seating
) -> None:
    """Add unplaced students to the emptiest tables. A lone last one joins even a full table."""
    full = seating.table_size * seating.team_size
    while loose and groups:
        emptiest = min(groups.values(), key=len)
        if len(emptiest) >= full and len(loose) > 1:
            return
        emptiest.append(loose.pop())


def _seats(group: list[Participant], seating: Seating, allowed: range) -> Plan:
    """Seat a group in the order of joining, in teams if there are more students than seats."""
    group = sorted(group, key=lambda person: person.pk)
    count = min(max(ceil(len(group) / seating.team_size), allowed.start), len(group), allowed[-1])
    teams = [group[seat::count] for seat in range(count)]
    wanted = seating.table_size if seating.bots_fill_gaps else allowed.start
    # Bots take the first seats, so a student goes first in a game that the last seat begins.
    return [[] for _ in range(wanted - count)] + teams
