import pytest

from games.live.registry import activity_type


@pytest.fixture
def room(classroom):
    """Pathways under way: Ana and Ben at table 1, Cy and Di at table 2."""
    activity_type("pathways").load_bundled()
    for name, table in (("Ana", 1), ("Ben", 1), ("Cy", 2), ("Di", 2)):
        student = classroom.join(name)
        classroom.teacher.command("assign_table", participant=student.id, number=table)
        setattr(classroom, name.lower(), student)
    classroom.start("pathways", table_size=2, method="hand")
    return classroom


@pytest.fixture
def feed(room, desk):
    return lambda **asked: desk.get(f"/teach/sessions/{room.session.code}/stories/", asked).json()
