"""When a campaign's deadlines fall, and what is done at them while no GM is there."""

from __future__ import annotations

import calendar
import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

from dateutil import rrule
from django.db import models
from django.utils import timezone

from campaign.figures import listed

WEEK = 7
DEADLINE_HOUR = datetime.time(20)


class Schedule(models.Model):
    class Caretaking(models.TextChoices):
        UNPLAYED = "unplayed", "Nations with no player"
        ABSENT = "absent", "Those, and any that sent nothing"
        NOBODY = "nobody", "Nobody"

    time_zone = models.CharField(max_length=64, default="UTC")
    turn_days = models.PositiveSmallIntegerField("days between deadlines", default=WEEK)
    weekdays = models.JSONField[list[int], list[int]](default=list, blank=True)
    """Monday is 0. With any, `turn_days` is whole weeks, and each has a deadline on these days."""
    hour = models.TimeField("time of day", default=DEADLINE_HOUR)
    counted_from = models.DateField(default=timezone.localdate)
    remind_hours = models.PositiveSmallIntegerField(default=24)
    declaration_hours = models.PositiveSmallIntegerField(default=24)
    resolve_early = models.BooleanField(default=False)
    publish_unseen = models.BooleanField(default=False)
    most_silent = models.PositiveSmallIntegerField(default=0)
    caretaking = models.CharField(max_length=10, choices=Caretaking, default=Caretaking.UNPLAYED)

    class Meta:
        abstract = True

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def rhythm(self) -> str:
        """Such as "every Wednesday and Sunday at 20:00"."""
        weeks, days = self.turn_days // WEEK, listed(calendar.day_name[d] for d in self.weekdays)
        if not self.weekdays:
            often = "every day" if self.turn_days == 1 else f"every {self.turn_days} days"
        else:
            often = f"every {days}" if weeks == 1 else f"every {weeks} weeks on {days}"
        return f"{often} at {self.hour:%H:%M}"

    def deadline_after(self, opening: datetime.datetime) -> datetime.datetime:
        """The first that leaves players half of the shortest time between two deadlines."""
        days = sorted(self.weekdays) or [0]
        shortest = min(b - a for a, b in pairwise([*days, days[0] + self.turn_days]))
        start = datetime.datetime.combine(self.counted_from, self.hour, self.zone)
        if self.weekdays:
            rule = rrule.rrule(rrule.WEEKLY, start, self.turn_days // WEEK, byweekday=days)
        else:
            rule = rrule.rrule(rrule.DAILY, start, self.turn_days)
        later = rule.xafter(opening + datetime.timedelta(days=shortest / 2))
        found: datetime.datetime = next(later)
        return found.astimezone(datetime.UTC)

    def reminder_for(self, deadline: datetime.datetime) -> datetime.datetime | None:
        """None for a deadline so near that the word of it is reminder enough."""
        moment = deadline - datetime.timedelta(hours=self.remind_hours)
        return moment if self.remind_hours and moment > timezone.now() else None

    @property
    def time_to_react(self) -> datetime.timedelta:
        return datetime.timedelta(hours=self.declaration_hours)
