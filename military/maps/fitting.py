"""The GM's own picture under the map, and places moved to fit it."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from fractions import Fraction
from io import BytesIO
from math import ceil
from typing import IO

from django.core.exceptions import ValidationError
from PIL import Image, ImageOps

from campaign.corrections import correcting
from campaign.figures import counted, listed, storable
from campaign.stages import log
from military.atlas import Point
from military.maps.chart import Chart
from military.maps.projection import Box
from military.maps.survey import Survey
from military.models.map import Picture, Pin

LARGEST_FILE = 10 * 2**20
MOST_PIXELS = 50_000_000
LONGEST_SIDE = 6000
NAMED = 5


def _redrawn(file: IO[bytes]) -> tuple[bytes, float]:
    """The pixels, saved afresh so that nothing else in the file is served, and their shape."""
    too_many = ValidationError(f"A picture has at most {MOST_PIXELS // 10**6} million pixels.")
    try:
        with Image.open(file, formats=["PNG", "JPEG", "WEBP"]) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise too_many
            image = ImageOps.exif_transpose(opened)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError as error:
        raise too_many from error
    except (OSError, SyntaxError, ValueError) as error:
        raise ValidationError("That file is not a whole PNG, JPEG or WebP picture.") from error
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.save(saved := BytesIO(), "WEBP", quality=88, method=2)
    return saved.getvalue(), image.width / image.height


def put_up(survey: Survey, file: IO[bytes], size: int) -> None:
    """A first picture is laid within all that is in play, and another within the last one."""
    if size > LARGEST_FILE:
        raise ValidationError(f"A picture is at most {LARGEST_FILE // 2**20} MB.")
    content, shape = _redrawn(file)
    chart, access = Chart(survey), survey.access
    x, y, width, height = chart.picture or chart.base.whole
    wide, tall = ceil(min(width, height * shape)), ceil(min(height, width / shape))
    corners = Box(x + (width - wide) // 2, y + (height - tall) // 2, wide, tall).corners
    (west, north), (east, south) = map(chart.projection.point, corners)
    edges = {"west": west, "north": north, "east": east, "south": south}
    stored = {"content": content, "digest": hashlib.sha256(content).hexdigest(), **edges}
    Picture.objects.update_or_create(campaign=access.campaign, defaults=stored)
    log(access.campaign, access.user, "Put a picture under the map.")


def pin(survey: Survey, moved: Mapping[str, Point | None]) -> None:
    """One revision for them all. With None a place goes back to where its record has it."""
    access, names = survey.access, [survey.spots[key].name for key in moved]
    which = listed(names) if len(names) <= NAMED else counted(len(names), "place")
    reason = f"Moved {which} on the map"
    with correcting(access.campaign.pk, access.user, reason) as (campaign, turn):
        for key, point in moved.items():
            if old := turn.find(Pin, key):
                turn.remove(old)
            if point:
                east, north = (storable(Fraction(f"{angle:.6f}")) for angle in point)
                turn.add(Pin(spot=key, longitude=east, latitude=north))
        log(campaign, access.user, f"{reason}.")
