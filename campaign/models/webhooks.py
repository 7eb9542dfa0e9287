"""An address outside the site that is told what everyone at the table knows."""

import base64
import secrets
from urllib.parse import urlsplit

from django.db import models

from campaign.models.campaigns import Seat

SECRET_PREFIX = "whsec_"


def new_secret() -> str:
    return SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()


class Event(models.TextChoices):
    OPENED = "window.opened", "A window opens"
    MOVED = "deadline.moved", "The deadline moves, or the clock is paused"
    CLOSED = "window.closed", "A window closes"
    DECLARED = "declaration.made", "A declaration is made"
    PUBLISHED = "stage.published", "A turn, or a part of one, is published"


class Webhook(models.Model):
    class Shape(models.TextChoices):
        DISCORD = "discord", "A Discord message"
        JSON = "json", "Signed JSON, for a program"

    seat = models.ForeignKey(Seat, models.CASCADE, "webhooks")
    """Its author's. It ends with that seat."""
    url = models.CharField("address", max_length=500)
    shape = models.CharField(max_length=10, choices=Shape)
    events = models.JSONField[list[str], list[str]]()
    secret = models.CharField(max_length=60, default=new_secret, editable=False)

    def __str__(self) -> str:
        return self.host

    @property
    def host(self) -> str:
        """All of its address that is shown, since the rest may be a password."""
        return urlsplit(self.url).hostname or ""
