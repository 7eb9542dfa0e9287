"""A cargo's way through the month's board turns: loading, sailing and unloading."""

from fractions import Fraction
from itertools import groupby
from operator import attrgetter, itemgetter

from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, figure
from economy.models import Supply
from economy.paying import Used
from rulesets.weltkrieg.calendar import number_of
from rulesets.weltkrieg.clocks import board_turns, first_impulse
from rulesets.weltkrieg.economy.quays import ImportsThrough
from rulesets.weltkrieg.engineering.ports import capacity
from rulesets.weltkrieg.models.forces import Unit, Whereabouts
from rulesets.weltkrieg.models.landings import Lander
from rulesets.weltkrieg.models.map import Port
from rulesets.weltkrieg.models.shipping import Cargo, Leg, Role, Ships
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.seas import display_hexes
from rulesets.weltkrieg.shipping.timetable import Ashore, next_impulse, release
from rulesets.weltkrieg.sides import at_war, books_open_to, friends
from rulesets.weltkrieg.territory import friendly_sites


class Voyaged(set[str]):
    """Cargoes whose month has been worked out."""


def handling_rate(world: World, cargo: Cargo) -> Number:
    """The port capacity that each of its points takes."""
    figures = book(world)
    if cargo.beachhead:
        return Fraction(1, figures.staging_speed)
    if unit := next((world.find(Unit, key) for key in cargo.units), None):
        return figures.slow_cargo.get(unit.arm, figures.other_cargo)
    return 1


def aboard(world: World, cargo: Cargo) -> int:
    """A part-done SP is still where it came from."""
    moved = cargo.handled // handling_rate(world, cargo)
    return moved if cargo.leg == Leg.LOADING else cargo.points - moved


def set_down(turn: Turn, cargo: Cargo, port: Port, when: int) -> None:
    """End a voyage. What is left of the cargo and its transports are free from turn `when`."""
    impulse, place = first_impulse(turn, when), port.label(turn)
    for key in cargo.units:
        if (unit := turn.find(Unit, key)) and unit.status == Whereabouts.SEA:
            unit.move_unseen(books_open_to(turn, cargo.nation), Whereabouts.MAP, port.key)
            unit.hex = ""
            turn.scratch(Ashore)[key] = when
    if not cargo.units:
        store = Supply.of(turn, cargo.nation, port.key)
        release(turn, store, cargo.points, impulse, f"Put ashore at {place}")
    ships = Ships.of(turn, cargo.nation, Role.TRANSPORT, port.waters)
    working = f"Free at {place} from {board_turns(turn).date(when)}"
    release(turn, ships, cargo.transports, impulse, working)
    turn.remove(cargo)


class Voyage:
    def __init__(self, turn: Turn, cargo: Cargo) -> None:
        self.turn, self.cargo, self.rate = turn, cargo, handling_rate(turn, cargo)
        self.start, self.end = turn.get(Port, cargo.start), turn.find(Port, cargo.end)
        self.friendly = friendly_sites(turn, cargo.nation)
        self.over = False

    def _room(self, port: Port, when: int) -> Number:
        turn = self.turn
        if port.shut or port.key not in self.friendly:
            return 0
        imports = turn.scratch(ImportsThrough).get(port.key, 0) * book(turn).import_capacity
        used = turn.scratch(Used).get((Port, port.key, when), 0)
        return max(0, capacity(turn, port, when) - imports - used)

    def _use(self, port: Port, when: int, work: Number) -> None:
        used, key = self.turn.scratch(Used), (Port, port.key, when)
        used[key] = used.get(key, 0) + work

    def _handle(self, port: Port, when: int, verb: str) -> tuple[Number, str]:
        cargo, name = self.cargo, port.label(self.turn)
        work = min(cargo.points * self.rate - cargo.handled, self._room(port, when))
        if not work:
            usable = port.key in self.friendly and not port.shut
            return 0, f"waits for room at {name}" if usable else f"cannot use {name}"
        self._use(port, when, work)
        cargo.handled += work
        noun = "SP" if cargo.units else "supply"
        return work, f"{verb} {figure(Fraction(work) / self.rate, 2)} {noun} at {name}"

    def _finish(self, port: Port, when: int) -> None:
        self.over = True
        set_down(self.turn, self.cargo, port, board_turns(self.turn).after(when, 1))

    def _hops(self, end: Port, when: int) -> bool:
        cargo, figures = self.cargo, book(self.turn)
        work = cargo.points * self.rate
        if cargo.handled or not cargo.units or cargo.hexes > figures.hop_hexes:
            return False
        return all(
            work <= min(self._room(port, when), capacity(self.turn, port, when) * figures.hop_share)
            for port in (self.start, end)
        )

    def _load(self, when: int) -> str:
        cargo = self.cargo
        if self.end and self._hops(self.end, when):
            for port in (self.start, self.end):
                self._use(port, when, cargo.points * self.rate)
            self.turn.rule = "short-sea-hop"
            self._finish(self.end, when)
            return "loads, crosses and unloads in one phase"
        _, deed = self._handle(self.start, when, "loads")
        if cargo.handled >= cargo.points * self.rate:
            cargo.leg, cargo.handled = Leg.SAILING if cargo.hexes else Leg.UNLOADING, 0
        return deed

    def _sail(self, when: int) -> str:
        self.cargo.hexes = max(0, self.cargo.hexes - book(self.turn).transport_speed)
        if not self.cargo.hexes:
            self.cargo.leg = Leg.UNLOADING
        return "sails"

    def _unload(self, when: int) -> str:
        turn, cargo = self.turn, self.cargo
        if not self.end:
            for key in cargo.units:
                if lander := turn.find(Lander, key):
                    lander.lands = when
            self.over = True
            turn.remove(cargo)
            return "lands"
        work, deed = self._handle(self.end, when, "unloads")
        if cargo.handled >= cargo.points * self.rate:
            self._finish(self.end, when)
        elif not cargo.units:
            store, working = Supply.of(turn, cargo.nation, cargo.end), "Unloaded on turn "
            release(turn, store, int(work), next_impulse(turn, when), f"{working}{number_of(when)}")
            cargo.points, cargo.handled = cargo.points - int(work), 0
        return deed

    def run(self) -> str:
        """Take it through the month, and give its timetable."""
        legs = {Leg.LOADING: self._load, Leg.SAILING: self._sail, Leg.UNLOADING: self._unload}
        log = []
        for when in board_turns(self.turn).month:
            if when >= self.cargo.ordered and not self.over:
                log.append((number_of(when), legs[Leg(self.cargo.leg)](when)))
        lines = []
        for deed, turns in groupby(log, itemgetter(1)):
            first, *more = (number for number, _ in turns)
            lines.append(
                f"Turns {first} to {more[-1]}: {deed}." if more else f"Turn {first}: {deed}."
            )
        if not self.over:
            to_go = f", with {display_hexes(self.cargo.hexes)} to go" * bool(self.cargo.hexes)
            lines.append(f"The month ends with {aboard(self.turn, self.cargo)} aboard{to_go}.")
        return " ".join(lines)


@rule("sea-voyage-time")
def voyage(turn: Turn, cargo: Cargo) -> str:
    turn.scratch(Voyaged).add(cargo.key)
    timetable = Voyage(turn, cargo).run()
    bound = turn.name(Port, cargo.end) if cargo.end else "a beach"
    audience = friends(turn, cargo.nation) if cargo.beachhead else books_open_to(turn, cargo.nation)
    turn.tell(audience, f"{cargo.name}, {turn.name(Port, cargo.start)} to {bound}. {timetable}")
    return timetable


def come_into_view(turn: Turn) -> None:
    """Last month has been played on the board, so its voyages are no secret now."""
    for key in [key for key, unit in turn.rows(Unit).items() if unit.voyage_known_to]:
        turn.get(Unit, key).come_into_view()


def _called_off(turn: Turn, cargo: Cargo) -> str:
    if not at_war(turn, cargo.nation):
        return "its ships have left the war"
    units = (turn.find(Unit, key) for key in cargo.units)
    if cargo.units and not any(unit and unit.status == Whereabouts.SEA for unit in units):
        return "it is no longer embarked"
    if cargo.leg == Leg.LOADING and cargo.start not in friendly_sites(turn, cargo.nation):
        return f"{turn.name(Port, cargo.start)} is lost"
    return ""


@rule("naval-transport")
def carry_on(turn: Turn) -> None:
    """Cargo from earlier months, oldest first."""
    for cargo in sorted(turn.all(Cargo), key=attrgetter("ordered")):
        if cargo.key in turn.scratch(Voyaged):
            continue
        if why := _called_off(turn, cargo):
            goes_on = cargo.end and cargo.leg != Leg.LOADING and at_war(turn, cargo.nation)
            port = turn.get(Port, cargo.end if goes_on else cargo.start)
            set_down(turn, cargo, port, board_turns(turn).at(1))
            text = f"The voyage of {cargo.name} ends at {port.label(turn)}, since {why}."
            turn.tell(books_open_to(turn, cargo.nation), text)
        else:
            voyage(turn, cargo)
