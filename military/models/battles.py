"""Fights that are played in an outside game."""

from __future__ import annotations

from collections.abc import Collection

from campaign.models import Nation, Row
from campaign.models.columns import Flag, Ref, Several, Text, When
from military.models.map import Theatre


class Battle(Row):
    name = Text()
    kind = Text(help_text="The ruleset's word for it, such as theatre or air-sea.")
    fought = When()
    theatre = Ref(Theatre, blank=True)
    first_side = Several(Ref(Nation))
    second_side = Several(Ref(Nation))
    over = Flag()

    def owners(self) -> Collection[str]:
        return [*self.first_side, *self.second_side]


class Briefing(Row):
    """One part of what a side is told about a battle. With no nations it is for the GM alone."""

    battle = Ref(Battle)
    nations = Several(Ref(Nation))
    name = Text("heading")
    rule = Text()
    text = Text()

    def owners(self) -> Collection[str]:
        return self.nations
