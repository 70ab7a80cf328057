"""A file that a worker has stored must not outlive a student or session that it names."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from games.models import Participant, Session
from jobs.downloads import delete_files_about

ANY_SESSION = "sessions"  # The subject of a file that covers several sessions.


def subject_of(session_id: int) -> str:
    return f"session:{session_id}"


# A signal, because deleting an account or merging two students also deletes these rows.
@receiver(post_delete, sender=Participant)
@receiver(post_delete, sender=Session)
def delete_files(instance: Participant | Session, **kwargs: Any) -> None:
    session_id = instance.pk if isinstance(instance, Session) else instance.session_id
    delete_files_about(subject_of(session_id), ANY_SESSION)
