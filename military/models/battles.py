"""Fights that are played in an outside game."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import models

from campaign.engine.refusals import rule_title
from campaign.models import Nation, Place, Row
from campaign.models.columns import Coded, Flag, Ref, Several, Text, When
from campaign.models.state import Audience
from military.models.map import SeaZone, Theatre

if TYPE_CHECKING:
    from military.results import BattleResult


class Battle(Row):
    name = Text()
    kind = Text(help_text="The ruleset's word for it, such as theatre or air-sea.")
    fought = When()
    theatre = Ref(Theatre, blank=True)
    place = Ref(Place, blank=True)
    zone = Ref(SeaZone, "sea zone", blank=True)
    first_side = Several(Ref(Nation))
    second_side = Several(Ref(Nation))
    over = Flag()
    public = Flag(help_text="Everyone knows of it. Its files are still for its sides alone.")

    def owners(self) -> Collection[str]:
        return [*self.first_side, *self.second_side]

    def audience(self) -> Audience:
        return None if self.public else self.owners()

    def saves(self) -> models.QuerySet[SaveFile]:
        """For pages: every version of its save file, newest first and without the bytes."""
        files = SaveFile.objects.filter(campaign=self.campaign_id, battle=self.key)
        return files.defer("content").order_by("-number")


class Briefing(Row):
    """One part of what a side is told about a battle. With no nations it is for the GM alone."""

    battle = Ref(Battle)
    nations = Several(Ref(Nation))
    name = Text("heading")
    rule = Coded(lambda row, world: rule_title(row.rule))
    text = Text()

    def owners(self) -> Collection[str]:
        return self.nations


class SaveFile(models.Model):
    """One version of the outside game's file. It is no part of the state: no rule reads it."""

    campaign = models.ForeignKey("campaign.Campaign", models.CASCADE, "+", db_index=False)
    battle = models.CharField(max_length=300)
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=100)
    size = models.PositiveIntegerField()
    content = models.BinaryField()
    sender = models.CharField(max_length=60)
    holder = models.CharField(max_length=60)
    """The nation that plays next, or the GM."""
    note = models.CharField(max_length=300, blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "battle", "number"], name="one_save_each")
        ]

    def __str__(self) -> str:
        return f"{self.name}, version {self.number}"


class BattleReport(models.Model):
    """One nation's word on how a battle ended. No rule reads it, and none is ever changed."""

    class Stance(models.TextChoices):
        REPORTS = "reports", "reported the result"
        CHANGES = "changes", "changed its report"
        CONFIRMS = "confirms", "confirmed the report"
        DISPUTES = "disputes", "disputed the report"

    campaign = models.ForeignKey("campaign.Campaign", models.CASCADE, "+", db_index=False)
    battle = models.CharField(max_length=300)
    number = models.PositiveIntegerField()
    nation = models.CharField(max_length=60)
    stance = models.CharField(max_length=10, choices=Stance)
    result: models.JSONField[Any, BattleResult] = models.JSONField()
    """The verdict, and this nation's own part."""
    lost = models.JSONField[dict[str, int], dict[str, int]]()
    """By type, so that it can be shown without a look at the nation's forces."""
    note = models.TextField(blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "battle", "number"], name="one_battle_report_each"
            )
        ]

    def __str__(self) -> str:
        return f"Report {self.number} of {self.battle}"
