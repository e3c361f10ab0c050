"""Turns an uploaded image into a picture, and checks one that comes in an exported file."""

import struct
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from hashlib import blake2b
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.pictures import LONGEST_SIDE, Picture, Size
from highdie.engine.schema import replace
from highdie.engine.state import Seat
from highdie.engine.words import msg

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
ENCODER = ThreadPoolExecutor(1, "pictures")
"""The largest image takes hundreds of megabytes to decode, so a server works on one at a time."""

# Pillow warns of odd metadata and of huge images. The first is dropped here, and the second refused.
warnings.filterwarnings("ignore", module=r"PIL\.")


def encode_picture(data: bytes, seat: Seat) -> Picture:
    """Gives an image upright, in each size, and with nothing but its pixels. An animation keeps its first frame."""
    check_header(data)
    with _damage_refused(), Image.open(BytesIO(data), formats=FORMATS) as opened:
        opened.draft("RGB", (LONGEST_SIDE[Size.LARGE],) * 2)
        ImageOps.exif_transpose(opened, in_place=True)
        image, sizes = _eight_bit(opened), dict[str, bytes]()
        image.info.clear()
        for size, side in LONGEST_SIDE.items():
            image.thumbnail((side, side), Image.Resampling.LANCZOS)
            image.save(written := BytesIO(), "WEBP", quality=82, method=3)
            sizes[size] = written.getvalue()
    return brought_by(seat, Picture(id="", **sizes))


def check_header(data: bytes) -> None:
    """Refuses what `encode_picture` would refuse at first sight, without decoding it."""
    with _damage_refused(), Image.open(BytesIO(data), formats=FORMATS) as opened:
        if opened.width * opened.height > limits.PICTURE_PIXELS:
            raise _too_many_pixels()


def brought_by(seat: Seat, picture: Picture) -> Picture:
    """Gives a picture its id. A seat that sends an image twice stores it once, and learns nothing of another's."""
    whole = b"\0".join([seat.id.encode(), picture.small, picture.medium, picture.large])
    return replace(picture, id=blake2b(whole, digest_size=12).hexdigest())


def checked(picture: Picture) -> Picture:
    """Refuses a picture from a file unless it is such as `encode_picture` makes. Encoding it again would blur it."""
    for size, side in LONGEST_SIDE.items():
        with _damage_refused(), Image.open(BytesIO(getattr(picture, size)), formats=["WEBP"]) as opened:
            if max(opened.size) > side or picture.weight > limits.PICTURE_BYTES:
                raise Malformed(msg("The picture “{id}” is larger than any that highdie writes.", id=picture.id))
            opened.load()
    return picture


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":
        # Pillow's own conversion clips sixteen bits of grey to white.
        image = image.point(lambda value: value / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _too_many_pixels() -> Malformed:
    return Malformed(msg("A picture has at most {limit} megapixels.", limit=limits.PICTURE_PIXELS // 10**6))


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        raise Malformed(msg("That is not a JPEG, PNG, WebP or GIF picture.")) from None
    except (OSError, SyntaxError, ValueError, EOFError, struct.error):
        raise Malformed(msg("That picture is damaged, or only part of it arrived.")) from None
