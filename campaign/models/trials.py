"""A team's trial plans. No turn reads them, and not even the GM sees them."""

from __future__ import annotations

from secrets import token_hex

from django.db import models

from campaign.models.campaigns import Campaign
from campaign.models.stages import Line

FIRST_NUMBER = 1_000_000
"""Past any on a real sheet, since what a line makes is keyed by its number."""


class TrialLine(Line):
    first: int
    """The turn in which it is given."""
    last: int | None
    """It is given again in each turn up to this one or, with None, for good."""


def new_code() -> str:
    return token_hex(6)


class Trial(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, "+", db_index=False)
    nation = models.CharField(max_length=60)
    code = models.CharField(max_length=12, default=new_code)
    """Names it in addresses."""
    name = models.CharField(max_length=40)
    lines = models.JSONField[list[TrialLine], list[TrialLine]](default=list)
    last_number = models.PositiveIntegerField(default=FIRST_NUMBER)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "nation", "code"], name="one_trial_each")
        ]

    def __str__(self) -> str:
        return self.name
