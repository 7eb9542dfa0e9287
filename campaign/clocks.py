"""Times in words. What is stored uses the campaign's zone, and a reader may have their own."""

from __future__ import annotations

import datetime
import re
from contextvars import ContextVar
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils import dateformat

from campaign.models import Campaign

READERS_ZONE: ContextVar[ZoneInfo | None] = ContextVar("readers_zone", default=None)
"""The zone chosen by the person whose request this is."""

_WRITTEN = re.compile(r"\b\w{3} (\d\d? \w{3} \d{4}, \d\d:\d\d) [-+]?\w+")


@cache
def zones() -> list[tuple[str, str]]:
    names = sorted(available_timezones() - {"localtime", "Factory"})
    return [(name, name.replace("_", " ")) for name in names]


def _written(moment: datetime.datetime, zone: ZoneInfo) -> str:
    there = moment.astimezone(zone)
    return f"{dateformat.format(there, 'D j M Y, H:i')} {there.tzname()}"


def local_time(moment: datetime.datetime, campaign: Campaign) -> str:
    return _written(moment, campaign.zone)


def readers_time(moment: datetime.datetime, campaign: Campaign) -> str:
    return _written(moment, READERS_ZONE.get() or campaign.zone)


def retold(text: str, campaign: Campaign, zone: ZoneInfo | None) -> str:
    """A text for many readers, with each time that `local_time` wrote put into one's own zone."""

    def convert(found: re.Match[str]) -> str:
        try:
            clock = datetime.datetime.strptime(found[1], "%d %b %Y, %H:%M")  # noqa: DTZ007
            for fold in (0, 1):  # An hour comes twice when the clocks go back.
                moment = clock.replace(tzinfo=campaign.zone, fold=fold)
                if local_time(moment, campaign) == found[0]:
                    return _written(moment, zone or campaign.zone)
        except (ValueError, OverflowError):
            pass  # Someone's own words, which only look like a time.
        return found[0]

    return _WRITTEN.sub(convert, text)
