"""The GM's own rolls, the seeds that are revealed, and who holds them all. No rewind undoes any."""

from django.conf import settings
from django.db import models

from campaign.models.stages import Stage


class OwnRoll(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, "own_rolls")
    number = models.PositiveIntegerField()
    """Open and secret rolls are counted apart, from 1 in each turn. The dice follow from it."""
    label = models.TextField()
    sides = models.PositiveSmallIntegerField()
    dice = models.JSONField[list[int], list[int]]()
    secret = models.BooleanField()
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")

    rule, typed, undone = "gm-roll", False, False

    def __str__(self) -> str:
        return self.label

    @property
    def subject(self) -> str:
        return str(self.number)


class RevealedSeed(models.Model):
    """It opens its turn's secret rolls up to this stage, and none of a later attempt's."""

    stage = models.OneToOneField(Stage, models.CASCADE, related_name="+")
    seed = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"The secret seed of {self.stage}"


class SeedHolder(models.Model):
    """A GM who has had a backup since this stage, and with it every seed that is to come."""

    stage = models.ForeignKey(Stage, models.CASCADE, "+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")

    def __str__(self) -> str:
        return str(self.user)
