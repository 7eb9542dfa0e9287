import uuid

from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Seat
from campaign.models.history import Report


class Letter(models.Model):
    """One mail to one seat: a report, or a short notice. It is written with what it announces."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        SENT = "sent"
        FAILED = "failed"

    seat = models.ForeignKey(Seat, models.CASCADE, "letters")
    subject = models.TextField()
    report = models.ForeignKey(Report, models.CASCADE, "letters", null=True)
    text = models.TextField(blank=True)
    message_id = models.UUIDField(default=uuid.uuid4, editable=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    due = models.DateTimeField(default=timezone.now)
    """When it may next be tried. A sender moves this on first, which is its lease."""
    tries = models.PositiveIntegerField(default=0)
    problem = models.TextField(blank=True)
    address = models.TextField("sent to", blank=True)

    class Meta:
        indexes = [models.Index(fields=["status", "due"])]

    def __str__(self) -> str:
        return self.subject
