"""Stores a recorded story without holding up other classes' moves.

Writing megabytes in one transaction would keep the writer from everyone else. So the audio is
written first, a little at a time, as a recording that belongs to no story and that nobody can
play. One last transaction attaches it to the story, saves the words and makes the move.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils import timezone

from games.live.storage.writer import Unavailable, write
from games.models import Participant
from games.rules.moves import Refusal
from stories.audio import LARGEST_AUDIO, audio_type
from stories.models import PIECE_BYTES, Recording, RecordingPiece

BYTES_PER_TRANSACTION = 4 * PIECE_BYTES
ABANDONED_AFTER = timedelta(hours=1)

# The writer commits all that is waiting together, so uploads queue here instead.
_one_upload_at_a_time = threading.Lock()

# Tells the story with the `recording` that it is given. It runs on the writer.
Tell = Callable[..., None]


def tell_with_upload(sender: Participant, upload: UploadedFile, tell: Tell) -> None:
    """Raises `Refusal` or `Unavailable`, and then the story is still owed."""
    on_writer = partial(write, sender.session_id)
    with _one_upload_at_a_time:
        data = upload.read(LARGEST_AUDIO + 1)
        recording = on_writer(partial(_begin, sender, audio_type(data), tell))
        if not recording:
            return
        try:
            for start in range(0, len(data), BYTES_PER_TRANSACTION):
                on_writer(partial(_add_pieces, recording, data, start))
            on_writer(lambda: tell(recording=_reload(recording)))
        finally:
            with suppress(Unavailable):
                on_writer(Recording.objects.filter(pk=recording.pk, story=None).delete)


def _begin(sender: Participant, media_type: str, tell: Tell) -> Recording | None:
    """Create an empty recording, or return None if the story has already been told.

    The telling is tried and undone first. During a pause a phone sends its story again every few
    seconds, and must not have its audio written and deleted each time.
    """
    recording = Recording.objects.create(sender=sender, media_type=media_type)
    with transaction.atomic():
        tell(recording=recording)
        is_needed = Recording.objects.filter(pk=recording.pk).exclude(story=None).exists()
        transaction.set_rollback(True)
    if not is_needed:
        recording.delete()
        return None
    _delete_an_abandoned_upload()
    return recording


def _add_pieces(recording: Recording, data: bytes, first: int) -> None:
    recording, end = _reload(recording), min(first + BYTES_PER_TRANSACTION, len(data))
    RecordingPiece.objects.bulk_create(
        RecordingPiece(recording=recording, start=start, data=data[start : start + PIECE_BYTES])
        for start in range(first, end, PIECE_BYTES)
    )


def _reload(recording: Recording) -> Recording:
    """The recording is gone if its sender has been erased since the upload began."""
    if found := Recording.objects.filter(pk=recording.pk).first():
        return found
    raise Refusal("not_allowed")


def _delete_an_abandoned_upload() -> None:
    """A server that was killed in the middle of an upload leaves one behind."""
    unattached = Recording.objects.filter(story=None)
    if abandoned := unattached.filter(created_at__lt=timezone.now() - ABANDONED_AFTER).first():
        abandoned.delete()
