"""What nations and the GM write to each other. No rule reads it, so it is no table of state."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaign.models import Campaign


def new_code() -> str:
    return secrets.token_hex(8)


class Thread(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, "threads")
    code = models.CharField(max_length=16, default=new_code)
    """Its name in addresses. A running number would tell how much the others write."""
    subject = models.TextField()
    length = models.PositiveIntegerField(default=0)
    last_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "code"], name="thread_code")]

    def __str__(self) -> str:
        return self.subject

    @property
    def audience(self) -> list[str]:
        return sorted(party.nation for party in self.parties.all())


class Party(models.Model):
    """A nation that a thread belongs to, or the GM once written to or writing."""

    thread = models.ForeignKey(Thread, models.CASCADE, "parties")
    nation = models.CharField(max_length=300)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["thread", "nation"], name="party_once")]

    def __str__(self) -> str:
        return f"{self.nation} in {self.thread}"


class Message(models.Model):
    thread = models.ForeignKey(Thread, models.CASCADE, "messages")
    number = models.PositiveIntegerField()
    """Its place in the thread, from 1."""
    sender = models.CharField(max_length=300)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")
    by_gm = models.BooleanField()
    turn = models.IntegerField()
    sent_at = models.DateTimeField(default=timezone.now)
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["thread", "number"], name="message_place")]

    def __str__(self) -> str:
        return f"{self.thread}, message {self.number}"


class Bookmark(models.Model):
    """How far one person has read, so that a team-mate's reading hides nothing from the rest."""

    thread = models.ForeignKey(Thread, models.CASCADE, "bookmarks")
    reader = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    read = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["thread", "reader"], name="one_bookmark")]

    def __str__(self) -> str:
        return f"{self.reader} in {self.thread}"
