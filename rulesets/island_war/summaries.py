"""Short tables for a team's page and report."""

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import figure
from rulesets.island_war.forces.roster import by_force
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Force, Service, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.movement.mobility import Mobility
from rulesets.island_war.settings import book


def supply_state(world: World, units: list[Unit]) -> str:
    if since := [unit.cut_off for unit in units if unit.cut_off is not None]:
        return f"Cut off since {world.date(min(since))}"
    return "Half" if any(unit.half_supply for unit in units) else "Full"


def allowance(world: World, units: list[Unit]) -> int:
    return 0 if units[0].service == Service.MILITIA else Mobility(world, units).allowance


def forces(world: World, nation: str) -> Summary:
    rows, held = [], by_force(world)
    for force in sorted(world.of(Force, nation), key=lambda f: world.get(Sector, f.place).number):
        if units := held[force.key]:
            strength = Strength(world, units)
            figures = (strength.platoons, strength.guns, strength.vehicles, allowance(world, units))
            where = world.name(Sector, force.place) + (", entrenched" if force.entrenched else "")
            cells = [*(figure(n, 1) for n in figures), figure(strength.points, 0)]
            rows.append([f"{force.name}, {where}", *cells, supply_state(world, units)])
    columns = ["Force", "Platoons", "Guns", "Vehicles", "MP", "Points", "Supply"]
    return Summary(
        title="Forces",
        columns=columns,
        rows=rows,
        rule="organising-forces",
        source="units",
        rules={"MP": "movement-allowance", "Supply": "supply-trace"},
    )


def sectors_at_risk(world: World, nation: str) -> Summary:
    turns = book(world).reversion_turns
    rows = [
        [sector.label(world), world.date(sector.empty + turns)]
        for sector in sorted(world.of(Sector, nation), key=lambda sector: sector.number)
        if sector.empty is not None
    ]
    return Summary(
        title="Empty conquests",
        columns=["Sector", "Reverts at the end of"],
        rows=rows,
        rule="empty-sector-reversion",
    )
