"""Orders that put units and supply aboard ship."""

from campaign.engine.inputs import Count, Maybe, Pick, Tick, not_owned
from campaign.engine.phases import early
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from economy.models import Supply
from economy.paying import FromAllowance, fall_short
from military.routes import Route
from rulesets.weltkrieg.choices import WarOrder, ours_first, supply_dump
from rulesets.weltkrieg.clocks import TurnOfMonth, board_turns, first_impulse
from rulesets.weltkrieg.economy.arrivals import NewSupply
from rulesets.weltkrieg.engineering.ports import any_port, level_at, port_with_ships
from rulesets.weltkrieg.engineering.works import check_free, whereabouts
from rulesets.weltkrieg.models.forces import Arm, Unit, Whereabouts
from rulesets.weltkrieg.models.landings import Lander
from rulesets.weltkrieg.models.map import Port, Sea, Site, Waters
from rulesets.weltkrieg.models.shipping import Cargo, Leg, Role, Ships
from rulesets.weltkrieg.models.works import Task, Work
from rulesets.weltkrieg.nations import OTTOMANS
from rulesets.weltkrieg.production.exiles import check_stays_near
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.seas import Activity, display_hexes, passage, seas_on
from rulesets.weltkrieg.shipping.timetable import Ashore, draw, lacking, on_hand
from rulesets.weltkrieg.shipping.voyages import set_down, voyage
from rulesets.weltkrieg.sides import books_open_to, friends
from rulesets.weltkrieg.territory import friendly_sites, rail_parts

BLACK_SEA = "black-sea-limits"


def check_port(world: World, nation: str, port: Port, when: int, rule: str = "") -> None:
    name = port.label(world)
    if port.key not in friendly_sites(world, nation):
        raise Refusal(f"{name} is not a friendly port.", rule)
    if port.shut:
        raise Refusal(f"{name} has no lane to the open sea.", "port-open-lane")
    if not level_at(world, port, when):
        raise Refusal(f"{name} is inoperative. An engineer can repair it.", "port-capacity")


def can_sail(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.nation not in friends(world, nation):
        return Refusal(f"{unit.label(world)} is not of your side.")
    if unit.arm == Arm.FORTRESS or unit.status == Whereabouts.DEAD:
        return Refusal(f"{unit.label(world)} cannot sail.")
    return None


def _check_reach(turn: Turn, nation: str, name: str, place: str, port: Port, when: int) -> None:
    """What is not in port as the month opens may come by rail for a later turn."""
    harbour = port.label(turn)
    by_rail = place in rail_parts(turn, nation)[port.key]
    if not by_rail or when == board_turns(turn).at(1):
        way = "Choose a later turn, to let it get there." if by_rail else "No railway leads there."
        raise Refusal(f"{name} must start the phase in {harbour}. {way}")
    turn.warn(f"{name} must be in {harbour} and off the train by then.")


def check_embarks(turn: Turn, nation: str, unit: Unit, port: Port, when: int) -> None:
    name = unit.label(turn)
    if not unit.on_map:
        raise Refusal(f"{name} is already embarked.")
    if unit.released and unit.released > turn.now:
        raise Refusal(f"{name} may not move until {turn.date(unit.released)}.")
    if (free := turn.scratch(Ashore).get(unit.key, 0)) > when:
        raise Refusal(f"{name} cannot sail again before {board_turns(turn).date(free)}.")
    if turn.find(Lander, unit.key):
        raise Refusal(f"{name} is in a beachhead. Order it to leave that first.")
    check_free(turn, unit, when)
    if unit.place != port.key or unit.hexes:
        _check_reach(turn, nation, name, unit.place, port, when)


def launch(turn: Turn, cargo: Cargo) -> None:
    """Embark a new cargo, and note its timetable on the order."""
    for key in cargo.units:
        known_to = books_open_to(turn, cargo.nation)
        turn.get(Unit, key).move_unseen(known_to, Whereabouts.SEA, cargo.start)
    for work in turn.all(Work):
        if work.task == Task.DEMOLITION and work.place in (cargo.start, cargo.end):
            turn.doubt("A port on its way is being demolished.")
    turn.note(voyage(turn, turn.add(cargo)))


def _check_ottoman(world: World, nation: str, route: Route, *ports: Port) -> bool:
    """Whether a voyage comes under the Ottomans' limits in the Black Sea."""
    if nation != OTTOMANS or Sea.BLACK_SEA not in seas_on(world, route):
        return False
    if any(world.get(Site, port.key).home != OTTOMANS for port in ports):
        raise Refusal("In the Black Sea you may sail only between Ottoman ports.", BLACK_SEA)
    return True


class SeaTransport(WarOrder):
    """Ship one unit, yours or an ally's, or some of your supply. It takes a transport point for
    each SP or supply point, from the port's display hex. Ports serve older cargo first, and then
    your lines in order."""

    title = "Sea transport"
    rule = "naval-transport"
    wording = (
        "Turn {turn}: ship ",
        "{unit}",
        "{supply} supply",
        " out of {depot}",
        " from {start} to {end}",
        " by way of {via}",
        ", {first}",
    )

    start = port_with_ships("From port", Role.TRANSPORT)
    end = any_port("To port")
    turn = TurnOfMonth()
    first = Tick("Go to the front of the ports' queues", reads="ahead of other cargo")
    unit = Maybe(Pick("Unit", Unit, can_sail, detail=whereabouts, likely=ours_first))
    supply = Maybe(Count("Or supply points"))
    depot = Maybe(supply_dump("Supply comes by rail from", help="If it is not yet in the port."))
    via = Maybe(Pick("By way of", Waters, help="Otherwise it takes the shortest open route."))

    def check(self, world: World) -> None:
        super().check(world)
        if bool(self.unit) == bool(self.supply) or (self.unit and self.depot):
            raise Refusal("Name either a unit or some supply points.", field="unit")
        if self.start.key == self.end.key:
            raise Refusal("Choose another port to sail to.", field="end")

    def _route(self, turn: Turn) -> Route:
        start, end = self.start.waters, self.end.waters
        via = self.via.key if self.via else end
        out = passage(turn, self.nation, start, via, Activity.TRANSPORT)
        on = passage(turn, self.nation, via, end, Activity.TRANSPORT)
        return Route(out.length + on.length, out.stops + on.stops[1:])

    def _allowances(self, turn: Turn, route: Route) -> list[FromAllowance]:
        if not _check_ottoman(turn, self.nation, route, self.start, self.end):
            return []
        title, most = "Black Sea cargo this month", book(turn).ottoman_cargo
        limits = [FromAllowance(turn, 1, BLACK_SEA, BLACK_SEA, title, most)]
        if not self.unit:
            new = turn.scratch(NewSupply).get(OTTOMANS, 0)
            limits.append(FromAllowance(turn, 1, BLACK_SEA, NewSupply, "Newly arrived supply", new))
        elif self.unit.arrived != turn.now or self.unit.nation != OTTOMANS:
            raise Refusal("Only Ottoman units that arrived this month may sail here.", BLACK_SEA)
        return limits

    def carry_out(self, turn: Turn) -> None:
        clock, figures, unit = board_turns(turn), book(turn), self.unit
        when = clock.at(self.turn)
        impulse, route = first_impulse(turn, when), self._route(turn)
        check_port(turn, self.nation, self.start, when)
        check_port(turn, self.nation, self.end, clock.month.stop)
        store = Supply.of(turn, self.nation, self.depot.key if self.depot else self.start.key)
        ships = Ships.of(turn, self.nation, Role.TRANSPORT, self.start.waters)
        wanted = (unit.strength or figures.least_cargo) if unit else self.supply or 0
        load, allowances = figures.transport_load, self._allowances(turn, route)
        limits = [
            (
                on_hand(turn, ships, impulse) * load,
                lacking(turn, ships, -(-wanted // load), impulse),
            ),
            *((int(limit.left), limit.shortfall(wanted)) for limit in allowances),
        ]
        if unit:
            check_embarks(turn, self.nation, unit, self.start, when)
            check_stays_near(turn, self.key, unit, turn.get(Site, self.end.key))
        else:
            limits.append((on_hand(turn, store, impulse), lacking(turn, store, wanted, impulse)))
            if store.place != self.start.key:
                _check_reach(turn, self.nation, "The supply", store.place, self.start, when)
        points, shortfall = min(limits, key=lambda limit: limit[0])
        if points < wanted:
            fall_short(turn, 0 if unit else points, [shortfall])
        points = min(points, wanted)
        name = unit.label(turn) if unit else f"{points} supply"
        cargo = Cargo.make(key=self.key, nation=self.nation, name=name, points=points, ordered=when)
        cargo.start, cargo.end, cargo.hexes = self.start.key, self.end.key, route.length
        cargo.units, cargo.transports = [unit.key] if unit else [], -(-points // load)
        for limit in allowances:
            limit.take(points, name)
        working = f"Shipping {name} to {self.end.label(turn)}"
        draw(turn, ships, cargo.transports, impulse, working)
        if not unit:
            draw(turn, store, points, impulse, working)
        launch(turn, cargo)


jump_the_queue = early(SeaTransport, lambda values: values.get("first"))


def _bound_for(world: World, nation: str, cargo: Cargo) -> str:
    return f"{cargo.leg}, for {world.mention(Port, cargo.end) or 'a beach'}"


class DivertCargo(WarOrder):
    """Send a cargo from an earlier month to another port. One at sea goes on from the display hex
    that it was bound for. One that is still loading is put back if you name its own port."""

    title = "Divert a cargo"
    rule = "naval-transport"
    wording = ("Divert {cargo} to {port}",)

    cargo = Pick("Cargo", Cargo, not_owned, detail=_bound_for)
    port = any_port("To port")

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Cargo, nation))

    def carry_out(self, turn: Turn) -> None:
        cargo, clock = self.cargo, board_turns(turn)
        if cargo.beachhead:
            raise Refusal("A landing force cannot be diverted.", "amphibious-staging")
        loading = cargo.leg == Leg.LOADING
        if loading and self.port.key == cargo.start:
            set_down(turn, cargo, self.port, clock.at(1))
            return
        if self.port.key == cargo.end:
            raise Refusal(f"{cargo.name} is already bound for {self.port.label(turn)}.")
        check_port(turn, self.nation, self.port, clock.month.stop)
        start = turn.get(Port, cargo.start if loading else cargo.end)
        route = passage(turn, self.nation, start.waters, self.port.waters, Activity.TRANSPORT)
        there = turn.get(Waters, start.waters).sea == Sea.BLACK_SEA
        if _check_ottoman(turn, self.nation, route, self.port) and not there:
            raise Refusal("A cargo cannot be diverted into the Black Sea.", BLACK_SEA)
        for unit in filter(None, (turn.find(Unit, key) for key in cargo.units)):
            check_stays_near(turn, self.key, unit, turn.get(Site, self.port.key))
        cargo.end, cargo.hexes = self.port.key, route.length + (0 if loading else cargo.hexes)
        turn.note(f"It has {display_hexes(cargo.hexes)} to go.")
        if not loading:
            cargo.leg, cargo.handled = Leg.SAILING if cargo.hexes else Leg.UNLOADING, 0
