"""What a port can handle on each turn, and what capture does to it."""

from campaign.engine.inputs import Objection, Pick
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted
from campaign.models import Nation
from rulesets.weltkrieg.board.changes import Upheavals
from rulesets.weltkrieg.calendar import number_of
from rulesets.weltkrieg.choices import ours_first
from rulesets.weltkrieg.models.map import Port, Site
from rulesets.weltkrieg.models.shipping import Role, Ships
from rulesets.weltkrieg.models.works import PortChange
from rulesets.weltkrieg.settings import book


def rated(world: World, level: int) -> int:
    return book(world).port_capacity.get(level, 0)


def level_for(world: World, capacity: int) -> int:
    table = book(world).port_capacity
    return max((level for level, needed in table.items() if needed <= capacity), default=0)


def capacity(world: World, port: Port, when: int) -> int:
    """As a board turn of this month begins."""
    changes = world.rows(PortChange).values()
    earlier = [change for change in changes if change.port == port.key and change.when < when]
    if earlier:
        return max(reversed(earlier), key=lambda change: change.when).capacity
    return rated(world, port.level) + port.repaired


def level_at(world: World, port: Port, when: int) -> int:
    """0 if it is not working."""
    return 0 if port.shut else level_for(world, capacity(world, port, when))


def marker(printed: int, level: int) -> str:
    return "Inop" if not level else f"−{printed - level}" if level < printed else "no damage"


def port_detail(world: World, nation: str, port: Port) -> str:
    state = "shut" if port.shut else f"level {port.level}" if port.level else "inoperative"
    return f"{state}, {world.name(Nation, world.get(Site, port.place).nation)}"


def our_ports_first(world: World, nation: str, port: Port) -> int:
    return ours_first(world, nation, world.get(Site, port.place))


def any_port(label: str) -> Pick[Port]:
    return Pick(label, Port, detail=port_detail, likely=our_ports_first)


def port_with_ships(label: str, role: Role, *objection: Objection[Port]) -> Pick[Port]:
    """Each friendly port tells how many idle points of a kind the nation has off it."""

    def idle(world: World, nation: str, port: Port) -> int:
        ships = Ships.of(world, nation, role, port.waters)
        return int(ships.amount) if our_ports_first(world, nation, port) else 0

    def detail(world: World, nation: str, port: Port) -> str:
        points = idle(world, nation, port)
        return port_detail(world, nation, port) + f", {counted(points, f'{role} point')}" * (
            points > 0
        )

    def likely(world: World, nation: str, port: Port) -> int:
        return our_ports_first(world, nation, port) + 2 * (idle(world, nation, port) > 0)

    return Pick(label, Port, *objection, detail=detail, likely=likely)


def stopped_on(turn: Turn, engineer: str, place: str, starts: int) -> int | None:
    """The first turn of last month on which an engineer's work could not go on, if any."""
    upheavals = turn.scratch(Upheavals)
    moments = [capture.when for capture in upheavals.captures if capture.site == place]
    if (disturbed := upheavals.disturbed.get(engineer, 0)) >= starts:
        moments.append(disturbed)
    return min(moments, default=None)


def settle(turn: Turn, change: PortChange) -> None:
    port, level = turn.get(Port, change.port), level_for(turn, change.capacity)
    port.damage = max(0, port.printed - level)
    port.repaired = change.capacity - rated(turn, level)


@rule("port-capture")
def wreck_captured_ports(turn: Turn) -> None:
    for capture in turn.scratch(Upheavals).captures:
        if port := turn.find(Port, capture.site):
            level = max(0, port.level - book(turn).capture_levels)
            port.damage, port.repaired = port.printed - level, 0
            turn.tell(
                None,
                f"The port of {port.label(turn)} changed hands on turn {number_of(capture.when)} "
                f"and falls to level {level} ({marker(port.printed, level)}).",
            )
