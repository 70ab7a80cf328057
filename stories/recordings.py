"""Reads any range of a recording without loading the rest."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django.db.models.functions import Length

from stories.models import Recording, RecordingPiece

# 16 MB in all, which is three of the largest recordings.
CACHED_PIECES = 128


class StoredAudio:
    """The bytes of one recording, of which only the size is read at first."""

    def __init__(self, recording: Recording) -> None:
        lengths = recording.pieces.order_by("start").values_list("start", Length("data"))
        self._pieces = [
            _Piece(recording.pk, recording.created_at, start, start + length)
            for start, length in lengths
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
    recording_id: int
    # This tells two recordings apart if a database ever gives out an id twice.
    created_at: datetime
    start: int
    end: int


@lru_cache(maxsize=CACHED_PIECES)
def _load(piece: _Piece) -> bytes:
    """A class plays the same story at once, so its phones share one copy and one query."""
    return bytes(RecordingPiece.objects.get(recording=piece.recording_id, start=piece.start).data)
