"""Supply in the theatres, airborne plans, and how funds reach cities."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.models import Row
from campaign.models.columns import Exact, Flag, Ref, Several, Text, When, Whole
from military.models.map import Theatre
from rulesets.grand_strategy.models.nations import City, Nation

if TYPE_CHECKING:
    from collections.abc import Sequence

    from campaign.engine.forms import Values
    from campaign.engine.world import World
    from campaign.models import Line


class ForceSupply(Row):
    """What a nation's units in one theatre were given in the last orders phase."""

    nation = Ref(Nation)
    theatre = Ref(Theatre)
    level = Whole("force supply")
    consumption = Exact(default=0)
    released = Whole("units released", default=0)
    rail = Whole("rail tied up", default=0)
    priorities = Text("replacement priorities", blank=True)

    identity = ("nation", "theatre")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "force supply"

    def label(self, world: World) -> str:
        return f"Force supply in {world.name(Theatre, self.theatre)}"

    def implied_order(self, lines: Sequence[Line]) -> tuple[str, Values] | None:
        given = (line["values"] for line in lines if line["type"] == "distribute-supply")
        if any(values["theatre"] == self.theatre for values in given):
            return None
        values = {"theatre": self.theatre, "level": self.level, "priorities": self.priorities}
        return "distribute-supply", values


class AirbornePlan(Row):
    nation = Ref(Nation)
    units = Several(Ref("grand_strategy.Unit"))
    place = Ref(City, "airfield")
    theatre = Ref(Theatre)
    hex = Text()
    hexes = Whole("hexes from the airfield")
    month = When()
    turn = Whole(least=1)
    lift = Whole("air transport held", default=0, help_text="Set in the month of the drop.")

    def label(self, world: World) -> str:
        return f"Drop on {self.hex}, turn {self.turn} of {world.date(self.month)}"


class SeaRoute(Row):
    """The GM's word on whether funds can safely be shipped to a port."""

    nation = Ref(Nation)
    place = Ref(City, "port")
    safe = Flag()

    identity = ("nation", "place")

    def label(self, world: World) -> str:
        return f"Sea route to {world.name(City, self.place)}"


class BrokenTrace(Row):
    """A city that the last trace did not reach. `City.cut_off` is only touched when this
    changes, so a correction by the GM stands until the map does."""

    nation = Ref(Nation)
    place = Ref(City, "city")

    identity = ("place",)

    def label(self, world: World) -> str:
        return f"No trace to {world.name(City, self.place)}"
