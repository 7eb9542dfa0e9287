import uuid

from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Campaign, Seat
from campaign.models.history import Report
from campaign.models.people import Invitation
from campaign.models.webhooks import Webhook


class Letter(models.Model):
    """One message, to a seat, a bare address or a webhook. It is written with what it announces."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        SENT = "sent"
        FAILED = "failed"

    campaign = models.ForeignKey(Campaign, models.CASCADE, "letters", null=True)
    """None for a letter about an account, which no GM sees."""
    seat = models.ForeignKey(Seat, models.CASCADE, "letters", null=True)
    nations = models.JSONField[list[str], list[str]](default=list)
    """Whose secrets it holds. It is sent only while the seat still sees them all."""
    invitation = models.ForeignKey(Invitation, models.CASCADE, "letters", null=True)
    webhook = models.ForeignKey(Webhook, models.CASCADE, "letters", null=True)
    """With one, `text` is the body of the call, and nothing is mailed."""
    made_at = models.DateTimeField(default=timezone.now)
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
