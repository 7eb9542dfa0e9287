"""Which units abroad are sustained as a month ends, and the wasting of the rest."""

from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil

from campaign.engine.inputs import Count
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, figure
from campaign.spelling import in_order
from rulesets.weltkrieg.calendar import moment, month_of
from rulesets.weltkrieg.engineering.ports import level_at
from rulesets.weltkrieg.models.forces import INFANTRY_TYPES, Arm, Unit, Whereabouts
from rulesets.weltkrieg.models.landings import Lander
from rulesets.weltkrieg.models.map import Port, Site
from rulesets.weltkrieg.models.shipping import Pipeline
from rulesets.weltkrieg.nations import BELGIUM, BRITAIN, FRANCE, ITALY, SERBIA
from rulesets.weltkrieg.production.allies import builds_for
from rulesets.weltkrieg.roster import equivalents, weaken
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.pipelines import Span, measure
from rulesets.weltkrieg.sides import ENTENTE, SIDES, books_open_to, members, side_of
from rulesets.weltkrieg.territory import friendly_sites, network, parts_within


@dataclass
class Load:
    """What one pipeline carries, and what it has had to leave."""

    pipeline: Pipeline
    span: Span
    served: list[Unit] = field(default_factory=list)
    equivalents: Number = 0
    wanted: Number = 0
    """The DE in its reach that no earlier pipeline serves."""

    def price(self, equivalents: Number) -> int:
        return ceil(equivalents * self.span.rate)


class Sustainment:
    """One side's units as a month ends."""

    def __init__(self, world: World, side: str, month: int) -> None:
        self.world, self.month, self.nations = world, month, members(world, side)
        self.loads: list[Load] = []
        self.wanting: dict[str, str] = {}
        """Each unit that nothing sustains, and why."""
        self._room: dict[str, Number] = {}
        self._homes: dict[str, tuple[set[str], set[str]]] = {}
        if not self.nations:
            return
        self._friendly = friendly_sites(world, self.nations[0])
        self._parts = self._in_italy = parts_within(world, self._friendly)
        if side == ENTENTE:
            french = {key for key, site in world.rows(Site).items() if site.home == FRANCE}
            self._in_italy = parts_within(world, self._friendly - french)
        units = [unit for unit in world.all(Unit) if self._needs_shipping(unit)]
        units.sort(key=lambda unit: in_order(unit.name))
        self.wanting = {unit.key: "no railway home or pipeline is in reach" for unit in units}
        for pipeline in world.all(Pipeline):
            if pipeline.nation in self.nations:
                with suppress(Refusal):
                    self._serve(Load(pipeline, measure(world, pipeline)))

    def homes(self, nation: str) -> tuple[set[str], set[str]]:
        """The nations that count as its home, and the sites of their working factories."""
        if nation not in self._homes:
            homes = {nation}
            if nation in (BELGIUM, SERBIA) and not network(self.world, nation):
                homes |= {FRANCE, BRITAIN} & set(self.nations)
            sites = {factory.place for home in homes for factory in network(self.world, home)}
            self._homes[nation] = homes, sites
        return self._homes[nation]

    def _reach(self, unit: Unit) -> int:
        figures, month = book(self.world), self.world.ruleset.calendar.day(self.month).month
        grazes = unit.arm == Arm.CAVALRY and figures.grazing_from <= month <= figures.grazing_until
        far = grazes or unit.arm in INFANTRY_TYPES
        return figures.infantry_reach if far else figures.other_reach

    def _by_rail(self, unit: Unit) -> frozenset[str]:
        """The sites that it can draw on overland."""
        if not unit.on_map or unit.hexes > self._reach(unit):
            return frozenset()
        barred = self.world.get(Site, unit.place).home == ITALY and unit.nation != FRANCE
        return (self._in_italy if barred else self._parts).get(unit.place, frozenset())

    def _needs_shipping(self, unit: Unit) -> bool:
        if unit.nation not in self.nations or not unit.place:
            return False
        lander = self.world.find(Lander, unit.key)
        if lander and lander.leaves and month_of(lander.leaves) <= self.month:
            return False
        if not unit.on_map:
            return bool(lander and lander.lands and unit.status == Whereabouts.SEA)
        home = self.world.get(Site, unit.place).home
        with_builder = unit.arm == Arm.RPL and builds_for(self.world, home, unit.nation)
        if home == unit.nation or with_builder:
            return False
        return self._by_rail(unit).isdisjoint(self.homes(unit.nation)[1])

    def _working(self, ports: list[str]) -> list[str]:
        world, end = self.world, moment(self.month + 1, 1)
        levels = {key: level_at(world, world.get(Port, key), end) for key in ports}
        working = [key for key in ports if levels[key] and key in self._friendly]
        for key in working:
            self._room.setdefault(key, book(world).port_sustains[levels[key]])
        return working

    def _spare(self, ports: list[str]) -> Number:
        return sum(self._room[key] for key in ports)

    def _take(self, ports: list[str], size: Number) -> None:
        for key in ports:
            taken = min(size, self._room[key])
            self._room[key], size = self._room[key] - taken, size - taken

    def _serve(self, load: Load) -> None:
        world, pipeline = self.world, load.pipeline
        self.loads.append(load)
        home = world.get(Site, pipeline.origins[0]).home
        working, terminals = self._working(pipeline.origins), self._working(pipeline.terminals)
        groups = ([key for key in working if key in self._parts[one]] for one in working)
        origins = max(groups, key=self._spare, default=[])
        first = [key for key in pipeline.priority if key in self.wanting]
        for unit in (world.get(Unit, key) for key in dict.fromkeys([*first, *self.wanting])):
            ports = [key for key in terminals if key in self._by_rail(unit)]
            beached = (
                lander := world.find(Lander, unit.key)
            ) and lander.beachhead == pipeline.beach
            in_reach = unit.hexes <= book(world).beach_reach if beached else ports
            if not in_reach or home not in self.homes(unit.nation)[0]:
                continue
            size = equivalents(world, unit)
            load.wanted += size
            price, name = load.price(load.equivalents + size), f"the {pipeline.name} pipeline"
            if pipeline.active > moment(self.month + 1, 1):
                self.wanting[unit.key] = f"{name} does not work yet"
            elif not origins or any(self._spare(end) < size for end in (origins, ports) if end):
                self.wanting[unit.key] = f"the ports of {name} can sustain no more"
            elif price > pipeline.points:
                self.wanting[unit.key] = (
                    f"{figure(load.equivalents + size)} DE at {figure(load.span.rate)} each need "
                    f"{price} merchant points, and {name} holds {pipeline.points}"
                )
            else:
                self._take(origins, size)
                self._take(ports, size)
                load.equivalents += size
                load.served.append(unit)
                del self.wanting[unit.key]


class Attrition(Question):
    """It wastes as a surrounded unit does under the standard rules. Enter 0 to spare it."""

    rule = "unsustained-attrition"

    loss = Count("SP lost", least=0)


def _wanting(turn: Turn, month: int) -> list[tuple[Unit, str]]:
    """A forecast cannot see the other side's shipping, and leaves its units alone."""
    sides = [
        side for side in SIDES if not turn.forecast_for or side_of(turn, turn.forecast_for) == side
    ]
    found = (item for side in sides for item in Sustainment(turn, side, month).wanting.items())
    return [(unit, why) for key, why in found if (unit := turn.get(Unit, key)).strength]


@rule("unsustained-attrition")
def waste(turn: Turn) -> None:
    """Last month's end is judged now, since only its report shows where the units stood."""
    for unit, why in _wanting(turn, turn.now - 1) if turn.now > 1 else ():
        name, month = unit.label(turn), turn.date(turn.now - 1)
        facts = {"At or near": turn.name(Site, unit.place), "Why": f"{why[0].upper()}{why[1:]}"}
        text = f"{name} was not sustained as {month} ended. What does it lose?"
        suggestion = {"loss": min(unit.strength, book(turn).attrition)}
        turn.doubt("The GM has yet to rule on the losses of units that were not sustained.")
        answer = turn.ask(Attrition, unit.nation, unit.key, text, facts, suggestion)
        if answer and (loss := min(answer.loss, unit.strength)):
            turn.tell(None, f"{name} was not sustained as {month} ended, and loses {loss} SP.")
            weaken(turn, unit, loss)


@rule("unsustained-attrition")
def warn_of_want(turn: Turn) -> None:
    for unit, why in _wanting(turn, turn.now):
        text = f"As things stand, {unit.label(turn)} will end the month unsustained: {why}."
        turn.tell(books_open_to(turn, unit.nation) if unit.on_map else [unit.nation], text)
