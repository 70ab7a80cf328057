"""Stores a recording in pieces, and reads any range of it without loading the rest."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django.db.models.functions import Length

from stories.models import Recording, RecordingPiece, Story

PIECE_BYTES = 128 * 1024
# 16 MB in all, which is three of the largest recordings.
CACHED_PIECES = 128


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


class StoredAudio:
    """The recording of one story, of which only the size is read at first."""

    def __init__(self, story: Story) -> None:
        pieces = RecordingPiece.objects.filter(recording=story.pk).order_by("start")
        self._pieces = [
            _Piece(story.pk, story.told_at, start, start + length)
            for start, length in pieces.values_list("start", Length("data"))
        ]
        self.size = self._pieces[-1].end if self._pieces else 0

    def read(self, start: int, end: int) -> Iterator[bytes]:
        """The bytes from `start` up to `end`. Raises `DoesNotExist` at a piece erased meanwhile.

        Each piece is a query of its own, so no cursor or connection waits for a slow phone.
        """
        for piece in self._pieces:
            if piece.start < end and start < piece.end:
                yield _load(piece)[max(start - piece.start, 0) : end - piece.start]


class _Piece(NamedTuple):
    story_id: int
    # This tells two stories apart if a database ever gives out an id twice.
    told_at: datetime | None
    start: int
    end: int


@lru_cache(maxsize=CACHED_PIECES)
def _load(piece: _Piece) -> bytes:
    """A class plays the same story at once, so its phones share one copy and one query."""
    return bytes(RecordingPiece.objects.get(recording=piece.story_id, start=piece.start).data)
