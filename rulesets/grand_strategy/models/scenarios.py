"""The theatres' scenarios."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.models import Row
from campaign.models.columns import Counts, Flag, Ref, Several
from military.models.battles import Battle
from military.models.map import Theatre
from rulesets.grand_strategy.models.equipment import Equipment
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.nations import Nation

if TYPE_CHECKING:
    from campaign.engine.world import World


class Contingent(Row):
    """One nation's part in a scenario. A unit is in one scenario at most."""

    battle = Ref(Battle)
    nation = Ref(Nation)
    units = Several(Ref(Unit))
    lost = Counts(Ref(Equipment))
    salvaged = Counts(Ref(Equipment))

    identity = ("battle", "nation")

    def label(self, world: World) -> str:
        return f"{world.name(Nation, self.nation)} in {world.name(Battle, self.battle)}"


class ControlClaim(Row):
    """A player's word on moving his own units in a theatre. It holds until he changes it."""

    nation = Ref(Nation)
    theatre = Ref(Theatre)
    waived = Flag()

    identity = ("nation", "theatre")

    def label(self, world: World) -> str:
        return f"Control in {world.name(Theatre, self.theatre)}"
