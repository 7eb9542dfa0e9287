"""What the production planner remembers. It is no part of the world, and no rule reads it."""

from typing import Any

from django.db import models

from campaign.models import Campaign


class ProductionGoals(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, "+", db_index=False)
    nation = models.CharField(max_length=60)
    counts = models.JSONField[dict[str, int], dict[str, int]](default=dict)
    by = models.IntegerField(default=0)
    since = models.JSONField[dict[str, int], dict[str, int]](default=dict)
    """For each type, the turn from which what is made counts."""
    written = models.JSONField[list[Any], list[Any]](default=list)
    """The type and values of each line that the planner last put on the sheet."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "nation"], name="one_set_of_goals_each")
        ]

    def __str__(self) -> str:
        return f"Production goals of {self.nation}"
