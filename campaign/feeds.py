"""A person's deadlines in all their campaigns, as a calendar. It holds no secret of a game."""

from __future__ import annotations

import datetime
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.models import User
from django.utils import timezone
from icalendar import Calendar, Event

from campaign.links import full_url
from campaign.models import Seat, Stage

REFRESH = datetime.timedelta(hours=1)
NAME = "Warledger deadlines"


def _event(seat: Seat) -> Event:
    campaign, stage, window = seat.campaign, seat.campaign.stage, seat.campaign.window
    what = f"{window.orders} due" if window.for_orders else f"{window.date}, {window.waits_for}"
    event = Event()
    event.add("uid", f"{stage.code}.{campaign.slug}@{urlsplit(settings.SITE_URL).hostname}")
    event.add("sequence", stage.moves)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", stage.deadline_for(*seat.nations).astimezone(datetime.UTC))
    event.add("summary", f"{campaign.name}: {what}{' (paused)' * stage.paused}")
    event.add("status", "CANCELLED" if stage.paused else "CONFIRMED")
    event.add("transp", "TRANSPARENT")
    event.add("url", full_url("campaign", campaign.slug))
    return event


def calendar_of(user: User) -> bytes:
    """One event for each window that is open."""
    seats = Seat.objects.held_by(user).with_campaign().filter(campaign__practice=False)
    calendar = Calendar()
    calendar.add("prodid", "-//Warledger//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("name", NAME)
    calendar.add("x-wr-calname", NAME)
    calendar.refresh_interval = REFRESH
    for seat in seats.filter(campaign__latest_stage__status=Stage.Status.OPEN).order_by("pk"):
        calendar.add_component(_event(seat))
    written: bytes = calendar.to_ical()
    return written
