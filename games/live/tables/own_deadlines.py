"""A closing date that the teacher has given to one student, later than the class's."""

from games.live import clock
from games.models import Participant


def has_own_deadline(person: Participant) -> bool:
    """Whether the current activity is open for this student, though it may have closed."""
    return bool(person.own_deadline and person.own_deadline > clock.wall_datetime())


def may_answer_late(participant_id: int, activity_id: int) -> bool:
    person = Participant.objects.filter(pk=participant_id, session__current=activity_id).first()
    return bool(person and has_own_deadline(person))
