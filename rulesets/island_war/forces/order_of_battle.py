"""A team's forces under their commanders, then its planes and boats."""

from collections.abc import Iterator

from campaign.engine.world import World
from campaign.figures import figure
from campaign.models.state import Commander
from campaign.pictures.parts import Heading
from military.order_of_battle.feature import Entry, OrderOfBattle
from military.salvage import in_words
from rulesets.island_war.forces.roster import by_force
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Activity, Force, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.support import Airframe, Boat, Hold, Plane
from rulesets.island_war.summaries import allowance, supply_state


def _cells(view: World, units: list[Unit]) -> list[str]:
    strength = Strength(view, units)
    figures = (strength.platoons, strength.vehicles, allowance(view, units))
    return [*(figure(n, 1) if n else "" for n in figures), figure(strength.points, 0)]


def _force(view: World, depth: int, force: Force, units: list[Unit]) -> Iterator[Entry]:
    supply, cells = supply_state(view, units), _cells(view, units)
    yield Entry(
        depth,
        force.name,
        force.key,
        leads=True,
        flags=[] if supply == "Full" else [f"Supply: {supply}"],
        cells=cells,
        place=view.name(Sector, force.place),
        spot=force.place,
        piece=f"force:{force.key}",
        state="Entrenched" if force.entrenched else "",
    )
    for unit in units:
        yield Entry(
            depth + 1,
            unit.name,
            about=", ".join(filter(None, (unit.code, unit.experience, unit.role, unit.service))),
            cells=_cells(view, [unit]) if len(units) > 1 else cells,
            state=str(Activity(unit.activity).label) if unit.activity else "",
            detail=in_words(view, unit.equipment),
        )


def _craft(view: World, craft: Plane | Boat) -> Entry:
    plane = isinstance(craft, Plane)
    repaired = craft.repaired if isinstance(craft, Plane) else None
    return Entry(
        1,
        craft.name,
        about=str((Airframe if plane else Hold)(craft.kind).label),
        place=view.name(Sector, craft.place),
        spot=craft.place,
        state=f"Flies again from {view.date(repaired)}" if repaired and repaired > view.now else "",
    )


class Forces(OrderOfBattle):
    headings = tuple(map(Heading, ("Platoons", "Vehicles", "MP", "Points")))
    ordered = Force

    def entries(self, view: World, nation: str) -> Iterator[Entry]:
        held, commands = by_force(view), dict[str, list[Force]]()
        for force in sorted(view.of(Force, nation), key=lambda f: view.get(Sector, f.place).number):
            if held[force.key]:
                commands.setdefault(view.mention(Commander, force.commander), []).append(force)
        for commander in sorted(commands):
            if commander:
                yield Entry(0, commander, leads=True)
            for force in commands[commander]:
                yield from _force(view, int(bool(commander)), force, held[force.key])
        for title, craft in (("Planes", view.of(Plane, nation)), ("Boats", view.of(Boat, nation))):
            if craft:
                yield Entry(0, title, leads=True)
                yield from (_craft(view, one) for one in craft)
