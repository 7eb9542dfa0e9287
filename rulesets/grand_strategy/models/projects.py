"""Work that takes an open number of months."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.db import models

from campaign.figures import figure
from campaign.models.columns import Exact, Kind, Ref, Text, When, Whole
from campaign.models.state import Project
from economy.models import MachineTools, ToolKind
from rulesets.grand_strategy.models.equipment import Equipment
from rulesets.grand_strategy.models.nations import City, Nation

if TYPE_CHECKING:
    from campaign.engine.world import World


class ToolOrder(Project):
    """Tools that are paid for, and wait for the tools industry to make their points."""

    place = Ref(City, "city")
    equipment = Ref(Equipment)
    kind = Kind(ToolKind)
    count = Whole(least=1)
    each = Exact("tool points each", least=1, blank=True, help_text="If empty, as for new tools.")
    points = Exact("tool points still to make", blank=True, help_text="If empty, all of them.")
    set_up = Whole("months to set up", blank=True, help_text="If empty, as for new tools.")
    rank = Whole("place in the queue", default=1)
    due = When("all usable from", blank=True, help_text="It is worked out again each month.")

    def complete(self, world: World) -> None:
        world.ruleset.estimate(world, self)

    def account(self, world: World) -> MachineTools:
        return MachineTools.of(world, self.nation, self.place, self.equipment, self.kind)

    def label(self, world: World) -> str:
        tools = self.account(world).label(world)
        return f"{self.count} × {tools}, with {figure(self.points)} tool points to go"

    def expected(self) -> tuple[int, int] | None:
        """Once all are made, they arrive as tools that are being set up."""
        return (self.due, self.due) if self.count else None


class Pace(models.TextChoices):
    LONG = "long", "Long project"
    SHORT = "short", "Short project"


class AtomicProject(Project):
    pace = Kind(Pace)
    place = Ref(City, "site")
    hex = Text(blank=True)
    partner = Ref(Nation, blank=True)
    share = Whole("partner's share, %", most=100, default=0)
    educated = Whole("educated manpower held")
    instalments = Whole("instalments to pay")
    due = When("test expected by")

    def label(self, world: World) -> str:
        return f"Atomic project at {world.name(City, self.place)}"

    def expected(self) -> tuple[int, int]:
        return self.due, self.due
