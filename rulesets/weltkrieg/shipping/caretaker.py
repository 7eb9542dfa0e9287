"""The caretaker's ports, pipelines and expeditions."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from campaign.figures import Number
from rulesets.weltkrieg.engineering.harbours import PortWork
from rulesets.weltkrieg.models.forces import Arm, Size, Unit
from rulesets.weltkrieg.models.map import Port, Railway, Site
from rulesets.weltkrieg.models.shipping import Cargo, Pipeline, Role, Sailing, Ships
from rulesets.weltkrieg.models.works import Work
from rulesets.weltkrieg.roster import equivalents
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.pipelines import ChangePipeline, OpenPipeline, rate_for
from rulesets.weltkrieg.shipping.sailings import MoveShipping
from rulesets.weltkrieg.shipping.seas import Activity, sea_route
from rulesets.weltkrieg.shipping.sustainment import Sustainment
from rulesets.weltkrieg.shipping.transport import SeaTransport
from rulesets.weltkrieg.sides import enemies, side_of
from rulesets.weltkrieg.territory import held_by, rail_parts

EXPEDITION_ODDS = 4
"""One month in so many, a caretaker that is told to fight sends a division abroad."""
AFTER_A_RAIL_MOVE = 2


class Harbourmaster:
    def __init__(self, view: World, nation: str) -> None:
        self.view, self.nation = view, nation
        self.parts = rail_parts(view, nation)
        self.ports = [port for port in view.all(Port) if port.working and port.key in self.parts]
        self.ports.sort(key=lambda port: -port.level)
        self.home = [port for port in self.ports if view.get(Site, port.key).home == nation]
        self.idle = {role: Counter[str]() for role in Role.values}
        for ships in view.of(Ships, nation):
            self.idle[ships.role][ships.waters] = int(ships.amount)
        self.state = Sustainment(view, side_of(view, nation), view.now)
        self.loads = [load for load in self.state.loads if load.pipeline.nation == nation]

    def length(self, start: str, end: str, activity: Activity) -> int | None:
        route = sea_route(self.view, self.nation, start, end, activity)
        return route.length if route else None

    def repairs(self) -> Iterator[Intent]:
        works = self.view.all(Work)
        busy = {key for work in works for key in (work.engineer, work.place)}
        for unit in self.view.of(Unit, self.nation):
            port = self.view.find(Port, unit.place)
            there = unit.arm == Arm.ENGINEER and unit.on_map and not unit.hexes
            if there and port and port.damage and port.key in self.parts.keys() - busy:
                busy.add(port.key)
                if unit.key not in busy:
                    yield PortWork, {"engineer": unit.key}

    def fetch(self, role: str, end: str, wanted: int) -> Iterator[Intent]:
        """Call idle points to where they are wanted, unless some are on their way."""
        if any((s.role, s.waters) == (role, end) for s in self.view.of(Sailing, self.nation)):
            return
        activity = Activity.SUSTAIN if role == Role.MERCHANT else Activity.TRANSPORT
        for start, idle in self.idle[role].most_common():
            if (points := min(idle, wanted)) > 0 and self.length(start, end, activity):
                self.idle[role][start], wanted = idle - points, wanted - points
                yield MoveShipping, {"role": role, "points": points, "start": start, "end": end}

    def resize(self) -> Iterator[Intent]:
        view, idle = self.view, self.idle[Role.MERCHANT]
        for load in self.loads:
            pipeline, origin = load.pipeline, load.span.origin.waters
            inbound = sum(
                equivalents(view, view.get(Unit, key))
                for cargo in view.of(Cargo, self.nation)
                if cargo.end in pipeline.terminals
                for key in cargo.units
                if view.find(Unit, key)
            )
            coming = sum(one.points for one in view.all(Sailing) if one.pipeline == pipeline.key)
            gap = load.price(load.wanted + inbound) - pipeline.points - coming
            if gap > 0 and (points := min(gap, idle[origin])):
                idle[origin], gap = idle[origin] - points, gap - points
                yield ChangePipeline, {"pipeline": pipeline.key, "add": points}
            if gap > 0:
                yield from self.fetch(Role.MERCHANT, origin, gap)
            elif not pipeline.beach and (spare := min(-gap, pipeline.points)) > load.price(1):
                yield ChangePipeline, {"pipeline": pipeline.key, "remove": spare - load.price(1)}

    def serving(self, end: Port) -> Pipeline | None:
        pipelines = (load.pipeline for load in self.loads)
        return next((one for one in pipelines if self.parts[end.key] & {*one.terminals}), None)

    def opening(self, end: Port, size: Number) -> tuple[Port, int] | None:
        """The home port with most merchant points that can reach a port, and the price."""
        for start in sorted(self.home, key=lambda port: -self.idle[Role.MERCHANT][port.waters]):
            length = self.length(start.waters, end.waters, Activity.SUSTAIN)
            if length is not None and start.key not in self.parts[end.key]:
                return start, max(1, ceil(size * rate_for(self.view, length)))
        return None

    def open(self, end: Port, size: Number) -> Iterator[Intent]:
        if self.serving(end) or not (found := self.opening(end, size)):
            return
        (start, price), idle = found, self.idle[Role.MERCHANT]
        if points := min(price, idle[start.waters]):
            idle[start.waters] -= points
            yield OpenPipeline, {"origins": [start.key], "terminals": [end.key], "points": points}
        else:
            yield from self.fetch(Role.MERCHANT, start.waters, price)

    def relieve(self) -> Iterator[Intent]:
        """Open a pipeline to the best port behind any units that have none."""
        wanted: dict[str, Number] = {}
        for unit in (self.view.get(Unit, key) for key in self.state.wanting):
            behind = self.parts.get(unit.place, ()) if unit.nation == self.nation else ()
            if end := next((port.key for port in self.ports if port.key in behind), ""):
                wanted[end] = wanted.get(end, 0) + equivalents(self.view, unit)
        for end, size in wanted.items():
            yield from self.open(self.view.get(Port, end), size)

    def behind_a_front(self) -> list[Port]:
        """Ports of some size whose railways lead to the enemy."""
        hostile = held_by(self.view, enemies(self.view, self.nation))
        lines = ({line.start, line.end} for line in self.view.all(Railway))
        front = {site for ends in lines if ends & hostile for site in ends}
        return [port for port in self.ports if port.level > 1 and self.parts[port.key] & front]

    def expedition(self, chance: Random) -> Iterator[Intent]:
        """Send a division from home to a port overseas, if it can be sustained there."""
        view, transports = self.view, self.idle[Role.TRANSPORT]
        homeland = {site for port in self.home for site in self.parts[port.key]}
        divisions = [
            unit
            for unit in view.of(Unit, self.nation)
            if (unit.arm, unit.size) == (Arm.INFANTRY, Size.DIVISION)
            and unit.on_map
            and not unit.released
            and unit.place in homeland
        ]
        abroad = [port for port in self.behind_a_front() if port.key not in homeland]
        if not (divisions and abroad) or book(view).board_turns < AFTER_A_RAIL_MOVE:
            return
        unit, end = chance.choice(divisions), chance.choice(abroad)
        starts = [
            port
            for port in self.home
            if unit.place in self.parts[port.key]
            and self.length(port.waters, end.waters, Activity.TRANSPORT) is not None
        ]
        found = self.opening(end, 1)
        if not (starts and found) or self.idle[Role.MERCHANT].total() < found[1]:
            return
        start = max(starts, key=lambda port: transports[port.waters])
        if (short := unit.strength - transports[start.waters]) > 0:
            yield from self.fetch(Role.TRANSPORT, start.waters, short)
            return
        values = {"unit": unit.key, "start": start.key, "end": end.key, "turn": AFTER_A_RAIL_MOVE}
        yield SeaTransport, values
        if pipeline := self.serving(end):
            load = next(load for load in self.loads if load.pipeline is pipeline)
            points = min(load.price(1), self.idle[Role.MERCHANT][load.span.origin.waters])
            if points and load.price(load.wanted + 1) > pipeline.points:
                yield ChangePipeline, {"pipeline": pipeline.key, "add": points}
        else:
            yield from self.open(end, 1)


def give_orders(view: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    master = Harbourmaster(view, nation)
    yield from master.repairs()
    yield from master.resize()
    yield from master.relieve()
    if chance and not chance.randrange(EXPEDITION_ODDS):
        yield from master.expedition(chance)
