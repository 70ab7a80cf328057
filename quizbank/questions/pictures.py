"""Turns uploaded or embedded bytes into a picture that is safe to store and quick to send."""

import base64
import io
import threading
from math import ceil

from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from quizbank.questions.records import Picture

MAX_UPLOAD_BYTES = 25 * 1024 * 1024
MAX_PIXELS = 25_000_000
# A camera's JPEG is decoded straight to a fraction of its size, so its pixels cost little.
MAX_PHOTO_PIXELS = 210_000_000
# A progressive JPEG is too, but the decoder holds up to six bytes a pixel between its scans.
MAX_PROGRESSIVE_PIXELS = 51_000_000
# A whole class fetches the picture at once over classroom wifi.
STORED_BYTES = 1024 * 1024
STORED_SIDE = 1600

_SERVED = {"PNG": "image/png", "JPEG": "image/jpeg", "GIF": "image/gif", "WEBP": "image/webp"}
_ACCEPTED = (*_SERVED, "BMP")  # Raster only: SVG can carry script.
_BASELINE, _PROGRESSIVE, _START_OF_SCAN = (0xC0, 0xC1), 0xC2, 0xDA  # JPEG's markers.

# Several uploads at once take no more memory than the largest of them.
_decoding = threading.Lock()


class BadPicture(ValueError):
    """The message says why the bytes can't be used."""


def read_picture(data: bytes) -> Picture:
    """Small pictures keep their bytes; others are scaled down and lose their camera metadata."""
    with _decoding, _opened(data) as image:
        try:
            return _stored(image, data)
        except Exception as error:  # Pillow's decoders raise many types on damaged input.
            raise BadPicture(_("The picture is damaged.")) from error


def count_pixels(data: bytes) -> int:
    """The cost of `read_picture`, known from the header alone."""
    with _opened(data) as image:
        return image.width * image.height


def data_uri(picture: Picture) -> str:
    return f"data:{picture.content_type};base64,{base64.b64encode(picture.data).decode()}"


def _opened(data: bytes) -> Image.Image:
    if len(data) > MAX_UPLOAD_BYTES:
        raise BadPicture(_("The picture is larger than %d MB.") % (MAX_UPLOAD_BYTES >> 20))
    is_jpeg = data.startswith(b"\xff\xd8\xff")
    limit = _jpeg_limit(data) if is_jpeg else MAX_PIXELS
    too_large = _("The picture has more than %d million pixels.") % (limit // 1_000_000)
    try:
        # `Image.open` has a limit of its own, which is below the largest phone cameras.
        file = io.BytesIO(data)
        image = JpegImageFile(file) if is_jpeg else Image.open(file, formats=_ACCEPTED)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise BadPicture(too_large) from error
    except Exception as error:
        raise BadPicture(_("The picture is not a PNG, JPEG, GIF, WebP or BMP image.")) from error
    if image.width * image.height > limit:
        raise BadPicture(too_large)
    return image


def _jpeg_limit(data: bytes) -> int:
    """The most pixels that fit in memory, going by how the header says they are stored."""
    position, frame, colours = 2, 0, 0
    while len(segment := data[position : position + 10]) == 10 and segment[0] == 0xFF:
        marker = segment[1]
        if marker in (*_BASELINE, _PROGRESSIVE):
            frame, colours = marker, segment[9]
        elif marker == _START_OF_SCAN:
            if frame in _BASELINE and segment[4] == colours:  # One scan holds every colour.
                return MAX_PHOTO_PIXELS
            return MAX_PROGRESSIVE_PIXELS if frame and colours <= 3 else MAX_PIXELS
        position += 2 + int.from_bytes(segment[2:4])
    return MAX_PIXELS


def _stored(image: Image.Image, data: bytes) -> Picture:
    is_small = len(data) <= STORED_BYTES and max(image.size) <= STORED_SIDE
    # Asking for the final shape lets a JPEG be decoded at a half, a quarter or an eighth.
    shrink = max(1, max(image.size) / STORED_SIDE)
    image.draft(None, (ceil(image.width / shrink), ceil(image.height / shrink)))
    image.thumbnail((STORED_SIDE, STORED_SIDE))
    image.load()
    # A JPEG may carry further frames, each with a location of its own.
    may_hold_location = ExifTags.IFD.GPSInfo in image.getexif() or "mp" in image.info
    if is_small and image.format in _SERVED and not may_hold_location:
        return Picture(_SERVED[image.format], data)
    kind = "JPEG" if image.format == "JPEG" else "PNG"
    upright = ImageOps.exif_transpose(image).convert("RGB" if kind == "JPEG" else "RGBA")
    upright.info.clear()
    while True:
        out = io.BytesIO()
        upright.save(out, kind, quality=85)
        if out.tell() <= STORED_BYTES:
            return Picture(_SERVED[kind], out.getvalue())
        if kind == "PNG":
            kind = "WEBP"  # Lossy, and keeps transparency.
        else:
            upright = ImageOps.scale(upright, 0.7)
