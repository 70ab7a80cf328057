"""Stores a recording in pieces, and reads any range of it without loading the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Sum
from django.db.models.functions import Length

from stories.models import Recording, RecordingPiece, Story

# Each phone that is listening holds one piece in the server's memory.
PIECE_BYTES = 128 * 1024


class Sound(NamedTuple):
    """An upload that is known to be audio."""

    media_type: str
    data: bytes


def store_recording(story: Story, sound: Sound) -> None:
    recording = Recording.objects.create(story=story, media_type=sound.media_type)
    RecordingPiece.objects.bulk_create(
        RecordingPiece(
            recording=recording, start=start, data=sound.data[start : start + PIECE_BYTES]
        )
        for start in range(0, len(sound.data), PIECE_BYTES)
    )


def size_of(recording: Recording) -> int:
    return recording.pieces.aggregate(size=Sum(Length("data"), default=0))["size"]


def read_range(recording: Recording, start: int, end: int) -> Iterator[bytes]:
    """The bytes from `start` up to `end`. Raises `DoesNotExist` if they are erased meanwhile.

    Each piece is a query of its own, so no cursor or connection waits for a slow phone.
    """
    while start < end:
        piece = recording.pieces.filter(start__lte=start).latest("start")
        part = bytes(piece.data)[start - piece.start : end - piece.start]
        if not part:
            raise RecordingPiece.DoesNotExist(f"Recording {recording.pk} ends at byte {start}")
        yield part
        start += len(part)
