import io
import random

import pytest
from PIL import ExifTags, Image
from PIL.JpegImagePlugin import JpegImageFile

from quizbank.questions import pictures
from quizbank.questions.pictures import BadPicture, read_picture
from quizbank.questions.records import Picture
from tests.quizbank.formats.files import image


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_small_picture_keeps_its_bytes(format):
    data = image(format=format)
    assert read_picture(data) == Picture(f"image/{format.lower()}", data)


def test_a_large_picture_is_scaled_down_once():
    picture = read_picture(image((3200, 100), "BMP"))
    assert Image.open(io.BytesIO(picture.data)).size == (1600, 50)
    assert read_picture(picture.data) == picture


def test_a_heavy_picture_is_made_light():
    out = io.BytesIO()
    Image.frombytes("RGB", (640, 640), random.Random(1).randbytes(640 * 640 * 3)).save(out, "PNG")
    assert len(read_picture(out.getvalue()).data) <= pictures.STORED_BYTES < out.tell()


def test_a_photo_loses_its_location_and_stays_upright():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    stored = Image.open(io.BytesIO(read_picture(image((4, 3), "JPEG", exif=exif)).data))
    assert (stored.size, dict(stored.getexif())) == ((3, 4), {})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<svg/>", "not a PNG"),
        (image(format="TIFF"), "not a PNG"),
        (image((99, 99))[:70], "damaged"),
    ],
    ids=["svg", "tiff", "cut short"],
)
def test_what_is_not_a_sound_raster_picture_is_refused(data, cause):
    with pytest.raises(BadPicture, match=cause):
        read_picture(data)


def test_too_many_pixels_are_refused():
    out = io.BytesIO()
    Image.new("1", (5001, 5000)).save(out, "PNG")
    with pytest.raises(BadPicture, match="25 million pixels"):
        read_picture(out.getvalue())


def claiming(size, mode="RGB", **options):
    """A tiny JPEG whose header gives this size."""
    out = io.BytesIO()
    Image.new(mode, (0x123, 0x45)).save(out, "JPEG", **options)
    width, height = size
    return out.getvalue().replace(b"\x00\x45\x01\x23", height.to_bytes(2) + width.to_bytes(2), 1)


def test_a_48_megapixel_photo_is_never_held_at_full_size(monkeypatch):
    out, decoded, load = io.BytesIO(), [], JpegImageFile.load
    Image.new("L", (8064, 6048), 90).save(out, "JPEG")
    monkeypatch.setattr(JpegImageFile, "load", lambda self: decoded.append(self.size) or load(self))
    stored = Image.open(io.BytesIO(read_picture(out.getvalue()).data))
    assert max(decoded) == (2016, 1512)
    assert (stored.size, stored.getpixel((800, 600))) == ((1600, 1200), (90, 90, 90))


@pytest.mark.parametrize(
    ("mode", "progressive", "fits", "too_large", "millions"),
    [
        ("RGB", False, (16320, 12240), (20000, 12000), 210),
        ("RGB", True, (8160, 6144), (9248, 6936), 51),
        ("CMYK", True, (5000, 5000), (8064, 6048), 25),
    ],
)
def test_a_jpeg_may_be_as_large_as_its_decoding_allows(
    mode, progressive, fits, too_large, millions
):
    assert pictures.count_pixels(claiming(fits, mode, progressive=progressive)) == fits[0] * fits[1]
    with pytest.raises(BadPicture, match=f" {millions} million pixels"):
        read_picture(claiming(too_large, mode, progressive=progressive))
