"""Retiring units."""

from campaign.engine.inputs import Many, Pick
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from economy.deliveries import deliver
from rulesets.island_war.forces import roster
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.treasury import Treasury
from rulesets.island_war.purchases.paying import InPlay
from rulesets.island_war.purchases.sites import require_supply
from rulesets.island_war.settings import book


def _refund(world: World, nation: str, unit: Unit) -> str:
    points = unit.paid // book(world).retirement_divisor
    return f"{world.name(Sector, unit.place)} · returns {figure(points)}"


class RetireUnits(InPlay):
    """They leave at once, and a part of the price paid for what is left of them can be spent next
    turn."""

    title = "Retire units"
    rule = "retire-unit"
    wording = ("Retire {units}",)

    units = Many(Pick("Units", Unit, detail=_refund))

    def carry_out(self, turn: Turn) -> None:
        for unit in self.units:
            require_supply(turn, unit)
        roster.require_whole(turn, self.units)
        paid, divisor = sum(unit.paid for unit in self.units), book(turn).retirement_divisor
        roster.disband(turn, self.units, "Retired")
        date = deliver(turn, Treasury.of(turn, self.nation), back := paid // divisor, 1)
        turn.note(f"{figure(back)} points can be spent in {date}: {figure(paid, 2)} ÷ {divisor}.")
