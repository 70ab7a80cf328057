"""Recognises audio by its content, since a file's name and declared type can't be trusted."""

import re

from games.rules.moves import Refusal

LARGEST_AUDIO = 5 * 1024 * 1024

# A type, and how such a file begins.
SIGNATURES = {
    "audio/wav": rb"RIFF....WAVE",
    "audio/ogg": rb"OggS.{22,300}(OpusHead|\x01vorbis|\x7fFLAC)",
    "audio/flac": rb"fLaC[\x00\x80]",
    "audio/amr": rb"#!AMR",
    "audio/aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "audio/mpeg": rb"ID3[\x02-\x04]\x00|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "audio/mp4": rb"....ftyp",
    "audio/webm": rb"\x1a\x45\xdf\xa3",
}
# These two can also hold a film or a photograph. Each pair marks a sound and a picture track.
TRACKS = {
    "audio/mp4": (rb"hdlr\x00{8}soun", rb"hdlr\x00{8}(vide|pict)"),
    "audio/webm": (rb"\x86.A_(OPUS|VORBIS|AAC|PCM)", rb"\x86.V_(VP[89]|AV1|MPEG)"),
}
EXTENSIONS = {"audio/mpeg": "mp3", "audio/mp4": "m4a"}


def audio_type(data: bytes) -> str:
    """The media type to serve `data` with. Raises `Refusal`."""
    if len(data) > LARGEST_AUDIO:
        raise Refusal("audio_too_large")
    for media_type, signature in SIGNATURES.items():
        if re.match(signature, data, re.DOTALL) and _holds_only_sound(media_type, data):
            return media_type
    raise Refusal("not_audio")


def _holds_only_sound(media_type: str, data: bytes) -> bool:
    if media_type not in TRACKS:
        return True
    sound, picture = (re.search(mark, data, re.DOTALL) for mark in TRACKS[media_type])
    return bool(sound and not picture)


def extension_of(media_type: str) -> str:
    return EXTENSIONS.get(media_type, media_type.removeprefix("audio/"))
