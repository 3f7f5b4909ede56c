import struct
import sys
import zlib

import cv2
import numpy as np
import pillow_heif
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from companion import InputError
from companion.coroutines import at_once
from tests.helpers import SAMPLE, encoded
from vision import load_photo
from vision.geometry import project

SMALL = Image.open(SAMPLE).resize((160, 100))
JPEG, PNG = encoded(SMALL, "JPEG"), encoded(SMALL, "PNG")


def difference(photo, image):
    return np.abs(photo.pixels.astype(int) - np.asarray(image.convert("RGB"))).mean()


def deep_png(pixels):
    return cv2.imencode(".png", np.asarray(pixels).astype(np.uint16) * 257)[1].tobytes()


def claiming_size(data, width, height):
    """A small file whose header promises a huge image."""
    if data.startswith(b"\x89PNG"):
        header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
        return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    at = max(data.find(b"\xff\xc0\x00\x11"), data.find(b"\xff\xc2\x00\x11")) + 5
    return data[:at] + struct.pack(">HH", height, width) + data[at + 4 :]


FORMS = {
    "progressive JPEG": encoded(SMALL, "JPEG", progressive=True, quality=95, subsampling=0),
    "CMYK JPEG": encoded(SMALL.convert("CMYK"), "JPEG", quality=95),
    "PNG with alpha": encoded(SMALL.convert("RGBA"), "PNG"),
    "16-bit PNG": deep_png(np.asarray(SMALL)[..., ::-1]),
    "palette PNG": encoded(SMALL.quantize(), "PNG"),
    "WebP": encoded(SMALL, "WEBP", lossless=True),
    "TIFF": encoded(SMALL, "TIFF"),
    "BMP": encoded(SMALL, "BMP"),
    "JPEG with a video after it": encoded(SMALL, "JPEG", quality=95, subsampling=0)
    + b"\0ftyp" * 99,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_picture(form):
    assert difference(load_photo(FORMS[form]), SMALL) < 4


def test_deep_grey_is_scaled_rather_than_clipped():
    grey = ImageOps.autocontrast(SMALL.convert("L"))
    assert difference(load_photo(deep_png(grey)), grey) < 1


def test_transparency_becomes_white():
    assert load_photo(encoded(Image.new("RGBA", (9, 9), (255, 0, 0, 0)), "PNG")).pixels.min() == 255


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied(format, orientation):
    tagged = SMALL.copy()
    exif = tagged.getexif()
    exif[0x0112] = orientation
    upright = ImageOps.exif_transpose(tagged)
    quality = {} if format == "TIFF" else {"quality": 98}
    photo = load_photo(encoded(SMALL, format, exif=exif, **quality))
    assert photo.full_size == upright.size
    assert difference(photo, upright) < 8


@pytest.mark.parametrize("format", ["JPEG", "BMP"])
def test_a_large_photo_is_reduced_and_remembers_its_size(format):
    photo = load_photo(encoded(Image.new("RGB", (6001, 900)), format))
    assert photo.full_size == (6001, 900)
    assert 1400 <= photo.pixels.shape[1] < 2800


BAD = {
    "empty": (b"", "empty"),
    "text": (b"C W0 W0", "not a JPEG"),
    "JPEG cut in its header": (JPEG[:40], "cut off"),
    "JPEG cut short": (JPEG[: len(JPEG) // 2], "cut off"),
    "PNG cut short": (PNG[: len(PNG) // 2], "cut off"),
    "WebP cut short": (FORMS["WebP"][:500], "cut off"),
    "HEIC cut short": (b"\0\0\0\x18ftypheic" + bytes(40), "cut off"),
    "huge JPEG": (claiming_size(JPEG, 15_000, 14_001), "210 megapixels"),
    "huge progressive": (claiming_size(FORMS["progressive JPEG"], 9000, 8000), "65 megapixels"),
    "huge PNG": (claiming_size(PNG, 9000, 8000), "65 megapixels"),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_files_are_refused_with_the_cause(case):
    data, cause = BAD[case]
    with pytest.raises(InputError, match=cause):
        load_photo(data)


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(InputError, match="100 MB"):
        load_photo(JPEG + bytes(100_000_000))


@settings(max_examples=300)
@given(
    st.sampled_from(list(FORMS)),
    st.dictionaries(st.integers(0, 250), st.integers(0, 255), max_size=4),
)
def test_a_damaged_header_is_read_or_refused(form, damage):
    data = bytearray(FORMS[form])
    for at, value in damage.items():
        data[at] = value
    try:
        pixels = load_photo(bytes(data)).pixels
    except InputError:
        return
    assert (pixels.ndim, pixels.shape[2], pixels.dtype) == (3, 3, np.uint8)


def heic(image, orientation=1):
    pillow_heif.register_heif_opener()
    (exif := Image.Exif())[0x0112] = orientation
    return encoded(image, "HEIF", exif=exif.tobytes(), quality=90)


@pytest.mark.parametrize(("orientation", "size", "red_at"), [(1, (96, 64), 0), (6, (64, 96), -1)])
def test_a_heic_photo_opens_upright(orientation, size, red_at):
    image = Image.new("RGB", (96, 64), "blue")
    image.paste("red", (0, 0, 30, 30))
    photo = load_photo(heic(image, orientation))
    red, _, blue = photo.pixels[0, red_at]
    assert (photo.full_size, red > 200, blue < 60) == (size, True, True)


def test_without_its_package_a_heic_photo_says_what_to_install(monkeypatch):
    data = heic(Image.new("RGB", (64, 64)))
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(InputError, match="pip install pillow-heif"):
        load_photo(data)


def test_a_very_large_webp_opens_upright_and_in_its_colours():
    image = Image.new("RGB", (5600, 3600), "blue")
    image.paste("red", (0, 0, 900, 900))
    (exif := Image.Exif())[0x0112] = 6
    photo = load_photo(encoded(image, "WEBP", exif=exif, method=0))
    red, _, blue = photo.pixels[0, -1]
    assert (photo.full_size, red > 200, blue < 60) == ((3600, 5600), True, True)


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_close_up_shows_its_part_of_the_upright_photo_with_more_pixels(orientation, format):
    stored = Image.new("RGB", (3200, 400), "white")
    stored.paste("red", (2400, 80, 2440, 160))
    (exif := Image.Exif())[0x0112] = orientation
    photo = load_photo(encoded(stored, format, exif=exif))

    def red(pixels):
        return np.argwhere(pixels[..., 1] < 128)[:, ::-1]

    middle = red(photo.pixels).mean(axis=0)
    ((part, to_photo),) = at_once(photo.close_ups([np.array([middle - 30, middle + 45])], zoom=4))
    assert np.abs(project(to_photo, red(part).mean(axis=0)) - middle).max() < 0.5
    assert len(red(part)) == pytest.approx(40 * 80, rel=0.05)


def test_a_photo_is_also_loaded_by_its_path(tmp_path):
    assert load_photo(str(SAMPLE)).full_size == (1600, 1000)
    with pytest.raises(InputError, match="No such file"):
        load_photo(tmp_path / "table.jpg")
