"""A seat's API tokens, and what the API remembers of the programs that hold them."""

import hashlib
import secrets

from django.db import models
from django.utils import timezone


class Token(models.Model):
    """Lets a program act as a seat. Only its hash is kept."""

    seat = models.ForeignKey("campaign.Seat", models.CASCADE, "tokens")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    read_only = models.BooleanField(default=False)
    made = models.DateTimeField(default=timezone.now)
    last_used = models.DateTimeField(null=True)
    minute_ends = models.DateTimeField(default=timezone.now)
    spent = models.PositiveIntegerField(default=0)
    """How much of its allowance of requests the site's processes have drawn in that minute."""

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def hash(secret: str) -> str:
        return hashlib.sha256(secret.encode()).hexdigest()

    def issue(self) -> str:
        """Save it, and give the secret, which cannot be had again."""
        secret = secrets.token_hex(20)
        self.digest = self.hash(secret)
        self.save()
        return secret


class Write(models.Model):
    """A request that was carried out, kept so that it is not carried out again."""

    token = models.ForeignKey(Token, models.CASCADE, "writes")
    key = models.CharField(max_length=64)
    """The hash of its Idempotency-Key. With none, `request` again."""
    request = models.CharField(max_length=64)
    expires = models.DateTimeField(db_index=True)
    status = models.PositiveSmallIntegerField(default=0)
    media_type = models.CharField(max_length=100, default="")
    reply = models.BinaryField(default=b"")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["token", "key"], name="one_write_a_key")]

    def __str__(self) -> str:
        return self.key


class Pull(models.Model):
    """A state that a seat was sent, and where to find it again."""

    seat = models.ForeignKey("campaign.Seat", models.CASCADE, "pulls")
    cursor = models.CharField(max_length=32)
    digests = models.JSONField[dict[str, str], dict[str, str]]()
    """Of each table, as it was sent."""
    revision = models.IntegerField()
    turn = models.IntegerField()
    sight = models.JSONField[list[str], list[str]]()
    given = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "cursor"], name="one_pull_a_cursor")]

    def __str__(self) -> str:
        return self.cursor
