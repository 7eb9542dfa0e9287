"""What a person has chosen, and how people come to a seat and leave it."""

from __future__ import annotations

import secrets
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone

from campaign.links import full_url
from campaign.models.campaigns import Campaign, Seat


class Profile(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    time_zone = models.CharField(max_length=64, blank=True)
    new_address = models.EmailField(blank=True)
    """It becomes the account's address once the link that was sent to it is followed."""
    wants_workbook = models.BooleanField("attach my nation's workbook", default=False)
    calendar_code = models.CharField(max_length=40, null=True, unique=True, editable=False)

    def __str__(self) -> str:
        return str(self.user)

    @classmethod
    def of(cls, user: User) -> Profile:
        return getattr(user, "profile", None) or cls(user=user)

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.time_zone) if self.time_zone else None

    @property
    def calendar_link(self) -> str:
        code = self.calendar_code
        return full_url("calendar", code) if code else ""


def new_code() -> str:
    return secrets.token_hex(20)


class Invitation(models.Model):
    """The offer of a seat, to whoever first follows its link."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, "invitations")
    code = models.CharField(max_length=40, default=new_code, unique=True)
    role = models.CharField(max_length=10, choices=Seat.Role)
    nations = models.JSONField[list[str], list[str]](default=list)
    posts = models.JSONField[dict[str, str], dict[str, str]](default=dict)
    until = models.DateTimeField(null=True)
    """When a deputy's time ends."""
    address = models.EmailField(blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")
    expires = models.DateTimeField()
    spent = models.BooleanField(default=False)
    """Accepted or withdrawn."""

    def __str__(self) -> str:
        return f"Invitation to {self.campaign}"

    @property
    def is_open(self) -> bool:
        return not self.spent and timezone.now() < self.expires

    @property
    def link(self) -> str:
        return full_url("invitation", self.code)


class HandOver(models.Model):
    """A player's leaving of a nation, for the brief of whoever comes next."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, "hand_overs")
    nation = models.CharField(max_length=60)
    turn = models.IntegerField()
    leaver = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")
    sheet_stands = models.BooleanField()
    note = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.leaver} left {self.nation}"
