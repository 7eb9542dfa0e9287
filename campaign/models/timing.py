"""A stage's clock: for whom its window is open, and what has been done about its deadline."""

from __future__ import annotations

import datetime
from collections.abc import Iterable

from django.db import models
from django.utils import timezone


class Timed(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        PUBLISHED = "published"

    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    deadline = models.DateTimeField()
    paused_at = models.DateTimeField(null=True)
    """While the clock is paused, orders are open and the deadline does not hold."""
    reopened = models.JSONField[dict[str, str], dict[str, str]](default=dict)
    """By nation, a later deadline of its own."""
    moves = models.PositiveIntegerField(default=0)
    """Counts changes to the clock, which calendars need."""
    remind_at = models.DateTimeField(null=True)
    declared_at = models.DateTimeField(null=True)
    extended = models.BooleanField(default=False)
    """A declaration has added its hours, which happens once."""
    in_full = models.BooleanField(default=False)
    """It was opened again, so sheets that were ready before do not close it early."""
    inputs_seen = models.PositiveIntegerField(default=0)
    """The campaign's count of inputs when the sweep last found that someone was not ready."""
    absent = models.JSONField[dict[str, list[str]], dict[str, list[str]]](default=dict)
    """The nations that had sent nothing at the deadline, with their players' names."""
    covered = models.BooleanField(default=False)
    """The GM has called the caretaker in for the nations that sent nothing."""
    unattended = models.BooleanField(default=False)
    """The sweep closed it, and has yet to publish the draft or tell the GMs of it."""
    held = models.TextField(blank=True)
    """Why the sweep left it to a GM."""

    class Meta:
        abstract = True

    @property
    def published(self) -> bool:
        return self.status == self.Status.PUBLISHED

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def takes_orders(self) -> bool:
        """From every nation."""
        return self.open_to()

    def open_to(self, *nations: str) -> bool:
        in_time = self.paused or timezone.now() < self.deadline_for(*nations)
        return self.status == self.Status.OPEN and in_time

    def deadline_for(self, *nations: str) -> datetime.datetime:
        """The latest that any of these has."""
        own = (self.reopened[nation] for nation in nations if nation in self.reopened)
        return max([self.deadline, *map(datetime.datetime.fromisoformat, own)])

    def own_deadlines(self, nations: Iterable[str]) -> dict[str, datetime.datetime]:
        """Of those among these nations whose window is still open beyond everyone's."""
        own = {key: self.deadline_for(key) for key in nations if self.open_to(key)}
        return {key: end for key, end in own.items() if end > self.deadline and not self.paused}
