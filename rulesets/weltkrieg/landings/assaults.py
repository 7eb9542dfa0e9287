"""Launching a landing, or a later wave over the same beach."""

from fractions import Fraction
from math import ceil, floor

from campaign.engine.inputs import Many, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure, listed
from rulesets.weltkrieg.calendar import today
from rulesets.weltkrieg.choices import ours_first
from rulesets.weltkrieg.clocks import TurnOfMonth, board_turns
from rulesets.weltkrieg.engineering.works import whereabouts
from rulesets.weltkrieg.hexes import read_hexes
from rulesets.weltkrieg.landings import staging
from rulesets.weltkrieg.landings.beachheads import over_the_beach
from rulesets.weltkrieg.landings.zones import Placed, check_chain, check_zones
from rulesets.weltkrieg.models.forces import INFANTRY_TYPES, Unit, Whereabouts
from rulesets.weltkrieg.models.landings import Beachhead, Lander
from rulesets.weltkrieg.models.map import Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.models.shipping import Cargo, Leg, Lift
from rulesets.weltkrieg.nations import RUSSIA
from rulesets.weltkrieg.production.exiles import check_stays_near
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.transport import BLACK_SEA, can_sail, check_embarks, launch


def can_land(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.arm not in INFANTRY_TYPES:
        return Refusal(f"Only infantry types may land, and {unit.label(world)} is not one.")
    return can_sail(world, nation, unit)


def _units(ordinal: str) -> Many[Unit]:
    label = f"Units for the {ordinal} hex"
    return Many(Pick(label, Unit, can_land, detail=whereabouts, likely=ours_first), required=False)


def _check_russian_try(turn: Turn) -> None:
    figures = book(turn)
    if today(turn) < figures.russian_landings_from:
        first = f"{figures.russian_landings_from:%B %Y}"
        raise Refusal(f"Russia may try no landing before {first}.", BLACK_SEA)
    if turn.get(Power, RUSSIA).landings >= figures.russian_landings:
        raise Refusal(f"Russia has used all {figures.russian_landings} of its landings.", BLACK_SEA)


def _follows(turn: Turn, area: Beachhead, when: int, hexes: int) -> bool:
    """Whether a force that starts to load then must land later than one launched before it."""
    clock, speed = board_turns(turn), book(turn).transport_speed
    landings = [one.lands for one in staging.landers(turn, area) if one.lands]
    for cargo in turn.all(Cargo):
        if cargo.beachhead == area.key and cargo.leg != Leg.LOADING:
            landings.append(clock.after(clock.month[-1], 1 + ceil(Fraction(cargo.hexes, speed))))
    return any(lands < clock.after(when, 1 + ceil(Fraction(hexes, speed))) for lands in landings)


class LaunchLanding(staging.LandingOrder):
    """Infantry loads at {staging_speed} times the port's rate, sails, and lands the turn after it
    arrives. The hexes are in the order that you declared them. Lift is spent on the strength
    landed, which is {beach_share:%} until a port is taken. Give this order again for a later
    wave."""

    title = "Launch a landing"
    rule = staging.STAGING
    wording = (
        "Turn {turn}: embark a landing force at {port}",
        "; first hex: {first}",
        "; second hex: {second}",
        "; third hex: {third}",
        "; fourth hex: {fourth}",
    )

    port = staging.staging_port("Staging area")
    turn = TurnOfMonth()
    first = _units("first")
    second = _units("second")
    third = _units("third")
    fourth = _units("fourth")
    seldom = ("second", "third", "fourth")

    @property
    def stacks(self) -> list[list[Unit]]:
        return [self.first, self.second, self.third, self.fourth]

    def check(self, world: World) -> None:
        super().check(world)
        keys = [unit.key for stack in self.stacks for unit in stack]
        if not keys or len(set(keys)) < len(keys):
            raise Refusal("Choose some units, and put each in one hex only.", field="first")

    def _wave(self, turn: Turn, area: Beachhead, when: int) -> list[Placed]:
        hexes = read_hexes(area.hexes)
        if any(self.stacks[len(hexes) :]):
            raise Refusal(f"You declared only {area.hexes}.", staging.SITES)
        wave = []
        for target, stack in zip(hexes, self.stacks, strict=False):
            for unit in stack:
                check_embarks(turn, self.nation, unit, self.port, when)
                check_stays_near(turn, self.key, unit, turn.get(Site, area.place))
                if not (strength := over_the_beach(turn, area, unit, unit.strength)):
                    reason = f"{unit.label(turn)} would land with no strength."
                    raise Refusal(reason, "beachhead-half-strength")
                wave.append(Placed(unit, target, strength))
        return wave

    def _ashore(self, turn: Turn, area: Beachhead) -> list[Placed]:
        placed = []
        for lander in staging.landers(turn, area):
            if lander.leaves:
                raise Refusal("That beachhead is being given up.", "feint-and-withdrawal")
            if (unit := turn.find(Unit, lander.unit)) and unit.status != Whereabouts.DEAD:
                hexes = (lander.ashore and read_hexes(unit.hex)) or read_hexes(lander.hex)
                strength = unit.strength - (0 if lander.ashore else lander.reserve)
                placed += [Placed(unit, target, strength) for target in hexes[:1]]
        return placed

    def _lift(self, turn: Turn, area: Beachhead, points: int) -> tuple[int, str]:
        share, lift = staging.lift_share(turn, area.distance), Lift.of(turn, self.nation).amount
        left = f"{figure(share * 100)}% at {area.distance} hexes"
        if points > (usable := floor(lift * share)):
            reason = f"The force lands {points} SP, but {lift} lift carries {usable} ({left})."
            raise Refusal(reason, staging.LIFT)
        turn.note(f"The force lands {points} SP, and {lift} lift carries {usable} ({left}).")
        return ceil(Fraction(points) / share), f"{points} SP landed, divided by {left}"

    def carry_out(self, turn: Turn) -> None:
        when, area = (
            board_turns(turn).at(self.turn),
            staging.staged_at(turn, self.nation, self.port),
        )
        if when < area.declared:
            raise Refusal(f"The staging area dates from {board_turns(turn).date(area.declared)}.")
        hexes = staging.check_staging(turn, area, when)
        wave, ashore = self._wave(turn, area, when), self._ashore(turn, area)
        if first := not ashore or not _follows(turn, area, when, hexes):
            check_chain(turn, [*ashore, *wave])
        if not ashore and self.nation == RUSSIA:
            _check_russian_try(turn)
        check_zones(turn, ashore, wave, first=first)
        for target in sorted({one.hex for one in wave}):
            newly_judged = area.declared >= board_turns(turn).at(1)
            if not newly_judged and staging.enemy_bars(turn, self.nation, target):
                staging.judge_shore(turn, area, target, self.key)
        points = sum(one.strength for one in wave)
        spent, working = self._lift(turn, area, points)
        turn.post(Lift.of(turn, self.nation), -spent, working, staging.LIFT)
        turn.get(Power, self.nation).landings += self.nation == RUSSIA and not ashore
        for unit, target, strength in wave:
            lander = Lander.make(nation=self.nation, unit=unit.key, beachhead=area.key)
            lander.hex, lander.reserve = str(target), unit.strength - strength
            turn.add(lander)
        names = listed(one.unit.name for one in wave)
        cargo = Cargo.make(key=self.key, nation=self.nation, name=names, points=points, hexes=hexes)
        cargo.units, cargo.ordered = [one.unit.key for one in wave], when
        cargo.start, cargo.beachhead = self.port.key, area.key
        launch(turn, cargo)
