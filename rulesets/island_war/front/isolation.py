"""Who is in supply as the turn ends, and who has been cut off too long."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import attrgetter

from campaign.engine.inputs import Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import names_of
from campaign.models import GM
from diplomacy.wars import enemies
from military.tracing import run_clocks, traced
from rulesets.island_war.forces.roster import by_force
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.front.control import troops
from rulesets.island_war.front.surrender import surrender
from rulesets.island_war.models.forces import Landing, Unit
from rulesets.island_war.models.map import Nation, Sector, Terrain
from rulesets.island_war.movement.commandos import live_off_the_land
from rulesets.island_war.settings import book
from rulesets.island_war.supply import docks, open_ground, reached, sources
from rulesets.island_war.territory import friends, links, ways


class Routes(Question):
    """Some troops have no other way to trace their supply."""

    rule = "supply-trace"

    shut = Tick("The enemy commands its routes")


class Lines:
    """One nation's traces. The GM is asked about a disputed sector only when a unit needs it."""

    def __init__(self, turn: Turn, nation: str) -> None:
        self.turn, self.nation, self.troops = turn, nation, troops(turn)
        hostile = enemies(turn, nation)
        self.disputed = {
            sector.key
            for sector in turn.all(Sector)
            if sector.contested
            and any(one.nation in hostile for one in (sector, *self.troops.get(sector.key, ())))
        }
        self.passable = open_ground(turn, nation) - self.disputed

    def serving(self, origins: set[str], units: Sequence[Unit]) -> set[str]:
        while True:
            found = reached(self.turn, origins, self.passable)
            wanting = {unit.place for unit in units} - found
            beyond = (self.passable | self.disputed) - found
            gates = (key for key in sorted(self.disputed & found) if self._fed(key, found))
            needed = (k for k in gates if wanting & traced(ways(self.turn), [k], beyond | {k}))
            if (gate := next(needed, None) if wanting else None) is None:
                return found
            self.disputed.remove(gate)
            if not self._shut(gate):
                self.passable.add(gate)

    def _fed(self, gate: str, found: set[str]) -> bool:
        """A contested source is reached by itself, but passes on only what comes from outside."""
        return any(key in found and key in self.passable for key in links(self.turn)[gate])

    def _shut(self, key: str) -> bool:
        turn, units = self.turn, self.troops.get(key, [])
        facts = {
            names_of(turn, [nation]): str(Strength(turn, (u for u in units if u.nation == nation)))
            for nation in sorted({unit.nation for unit in units})
        }
        text = (
            f"Is the supply of {names_of(turn, [self.nation])} stopped in {turn.name(Sector, key)}?"
        )
        ruled = turn.ask(Routes, GM, f"{self.nation}:{key}", text, facts, {"shut": False})
        return bool(ruled and ruled.shut)


def _run_clock(
    turn: Turn, units: Sequence[Unit], fed: Callable[[Unit], bool], turns: int, why: str
) -> None:
    lost = run_clocks(turn, units, fed, turns)
    for _, group in groupby(sorted(lost, key=attrgetter("place")), attrgetter("place")):
        surrender(turn, list(group), why)
    waiting = [
        (u.place, u.cut_off) for u in units if u.cut_off is not None and turn.find(Unit, u.key)
    ]
    for place, since in sorted(set(waiting)):
        text = f"Your troops in {turn.name(Sector, place)} are cut off."
        due = f"Unless that changes they surrender at the end of {turn.date(since + turns)}."
        turn.tell([units[0].nation], f"{text} {due}")


def _check(turn: Turn, nation: str) -> None:
    free = {key for key, units in by_force(turn).items() if live_off_the_land(turn, units)}
    units, lines = turn.of(Unit, nation), Lines(turn, nation)
    needy = [unit for unit in units if unit.force not in free]
    full = lines.serving(sources(turn, nation), needy)
    needy = [unit for unit in needy if unit.place not in full]
    held = turn.of(Sector, nation)
    towns = {sector.key for sector in held if sector.coast and sector.terrain == Terrain.TOWN}
    ashore = lines.serving(towns, [unit for unit in needy if unit.landed_by == Landing.SEA])
    docked = lines.serving(docks(turn, nation), needy)
    ours = friends(turn, nation)
    relief = {u.place for u in turn.all(Unit) if u.nation in ours and u.place in full | docked}

    def fed_in_full(unit: Unit) -> bool:
        if unit.place in full or unit.force in free:
            return True
        if unit.landed_by == Landing.SEA:
            return unit.place in ashore
        return bool(unit.landed_by) and not relief.isdisjoint(links(turn)[unit.place])

    def fed(unit: Unit) -> bool:
        return unit.place in docked or fed_in_full(unit)

    for unit in units:
        unit.half_supply = unit.place in docked and not fed_in_full(unit)
        if fed(unit):
            unit.landed, unit.landed_by = None, "" if unit.place in full else unit.landed_by
        elif unit.cut_off is None:
            unit.cut_off = unit.landed
    landed = [unit for unit in units if unit.landed is not None]
    others, figures = [unit for unit in units if unit.landed is None], book(turn)
    rule("landing-isolation")(_run_clock)(turn, landed, fed, figures.landing_turns, "after landing")
    rule("out-of-supply-surrender")(_run_clock)(
        turn, others, fed, figures.surrender_turns, "for want of supply"
    )


@rule("supply-trace")
def check_supply(turn: Turn) -> None:
    for nation in turn.rows(Nation):
        _check(turn, nation)
