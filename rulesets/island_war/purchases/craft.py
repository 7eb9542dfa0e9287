"""Buying planes, their strike packages, gliders and boats."""

from campaign.engine.inputs import Maybe, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, figure
from economy.paying import fall_short
from rulesets.island_war.models.map import Sector, Terrain
from rulesets.island_war.models.price_list import Sort
from rulesets.island_war.models.support import Airframe, Fate, Hold, Pilot, Plane
from rulesets.island_war.models.treasury import PLANES, Goods
from rulesets.island_war.purchases.catalogue import Offered, fitting, regular_price
from rulesets.island_war.purchases.paying import Buy, on_order
from rulesets.island_war.purchases.prices import flat
from rulesets.island_war.purchases.sites import warn_of_siege
from rulesets.island_war.purchases.troops import how_many
from rulesets.island_war.settings import book
from rulesets.island_war.support.airfields import capacity, room


def free_places(world: World, nation: str, sector: Sector) -> int:
    """On an airfield, once the planes that are on order have come."""
    coming = (one.count for one in on_order(world, nation, *PLANES) if one.place == sector.key)
    return max(0, room(world, nation, sector) - sum(coming))


def no_airfield(world: World, nation: str, sector: Sector) -> Refusal | None:
    if capacity(world, nation, sector):
        return None
    return Refusal(f"You have no airfield in {sector.label(world)}.", "airfield-capacity")


def no_port(world: World, nation: str, sector: Sector) -> Refusal | None:
    if sector.nation == nation and sector.terrain == Terrain.PORT:
        return None
    return Refusal(f"{sector.label(world)} is not a port of yours.")


def is_free(world: World, pilot: Pilot) -> bool:
    return pilot.status == Fate.AT_BASE and not world.find(Plane, pilot.plane)


def _cannot_take_over(world: World, nation: str, pilot: Pilot) -> Refusal | None:
    reason = "Only a pilot who is at base and has no plane can take over a new one."
    return None if is_free(world, pilot) else Refusal(reason, "pilot-roster")


def _airframes(world: World) -> dict[str, int]:
    figures = book(world)
    return {Airframe.COMBAT: figures.aircraft_price, Airframe.TRANSPORT: figures.transport_price}


class BuyAircraft(Buy):
    """Each comes with a green pilot. A combat plane can scout and fight in the air, and needs a
    strike package to attack the ground. A transport drops troops and tows gliders."""

    title = "Buy aircraft"
    rule = "aircraft-price"
    wording = ("Buy {count} × {kind}", " as {strike}", " at {airfield}", ", one for {pilot}")

    kind = Offered(
        "Kind",
        Airframe,
        lambda world: {str(kind): figure(price) for kind, price in _airframes(world).items()},
        Airframe.COMBAT.value,
    )
    count = how_many()
    airfield = Pick(
        "Airfield",
        Sector,
        no_airfield,
        detail=lambda world, nation, sector: f"room for {free_places(world, nation, sector)}",
    )
    strike = Maybe(fitting("Strike package", Sort.STRIKE))
    pilot = Maybe(
        Pick(
            "Pilot",
            Pilot,
            _cannot_take_over,
            detail=lambda world, nation, pilot: pilot.experience,
            help="He takes over one of the planes from its green pilot.",
        )
    )

    def check(self, world: World) -> None:
        if self.strike and self.kind == Airframe.TRANSPORT:
            raise Refusal("Only a combat plane takes a strike package.", field="strike")

    def carry_out(self, turn: Turn) -> None:
        if self.kind == Airframe.TRANSPORT:
            turn.follow("transport-prices")
        pilot = self.pilot.key if self.pilot else ""
        if pilot and any(one.pilot == pilot for one in on_order(turn, self.nation, *PLANES)):
            raise Refusal("An earlier line already gives that pilot a plane.", "pilot-roster")
        count = min(self.count, free_places(turn, self.nation, self.airfield))
        if count < self.count:
            reason = f"{self.airfield.label(turn)} has room for {counted(count, 'more plane')}."
            fall_short(turn, count, [Refusal(reason, "airfield-capacity")])
        warn_of_siege(turn, self.airfield)
        price, working = _airframes(turn)[self.kind], ""
        if self.strike:
            package = regular_price(turn, self.strike)
            working = f"{figure(price)}, and {figure(package)} for the {self.strike.name} package"
            price += package
        self.buy(
            turn,
            Airframe(self.kind).label,
            count,
            flat(price, working),
            goods=self.kind,
            place=self.airfield.key,
            strike=self.strike.key if self.strike else "",
            pilot=pilot,
        )


def _takes_no_package(world: World, nation: str, plane: Plane) -> Refusal | None:
    if plane.kind == Airframe.TRANSPORT:
        return Refusal("Only a combat plane takes a strike package.")
    return Refusal(f"{plane.name} has a strike package already.") if plane.strike else None


class AddStrikePackage(Buy):
    """It is fitted at the end of the turn. From then on the plane can attack the ground."""

    title = "Add a strike package"
    rule = "aircraft-price"
    wording = ("Fit {plane} as {strike}",)

    plane = Pick("Plane", Plane, _takes_no_package)
    strike = fitting("Strike package", Sort.STRIKE)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Plane, nation))

    def carry_out(self, turn: Turn) -> None:
        plane, strike = self.plane, self.strike
        if any(one.plane == plane.key for one in on_order(turn, self.nation, Goods.STRIKE)):
            raise Refusal(f"An earlier line already buys {plane.name} a package.")
        self.buy(
            turn,
            f"{strike.name} package",
            1,
            flat(regular_price(turn, strike)),
            goods=Goods.STRIKE.value,
            place=plane.place,
            plane=plane.key,
            strike=strike.key,
        )


class BuyGliders(Buy):
    """Each carries a platoon, once, behind a transport plane. They take no room on the field."""

    title = "Buy gliders"
    rule = "transport-prices"
    wording = ("Buy {count} × glider at {airfield}",)

    count = how_many()
    airfield = Pick(
        "Airfield", Sector, no_airfield, detail=lambda world, *_: f"{book(world).glider_price} each"
    )

    def carry_out(self, turn: Turn) -> None:
        warn_of_siege(turn, self.airfield)
        quote, place = flat(book(turn).glider_price), self.airfield.key
        self.buy(turn, "Glider", self.count, quote, goods=Goods.GLIDER.value, place=place)


class BuyBoats(Buy):
    """A boat makes one round trip a turn, with vehicles or with infantry."""

    title = "Buy boats"
    rule = "transport-prices"
    wording = ("Buy {count} × {kind} at {port}",)

    kind = Offered(
        "Kind", Hold, lambda world: dict.fromkeys(Hold.values, figure(book(world).boat_price))
    )
    count = how_many()
    port = Pick("Port", Sector, no_port)

    def carry_out(self, turn: Turn) -> None:
        warn_of_siege(turn, self.port)
        name, quote = Hold(self.kind).label, flat(book(turn).boat_price)
        self.buy(turn, name, self.count, quote, goods=self.kind, place=self.port.key)
