"""The supply trace that brings funds to a city (`city-spending-limit`), and the GM's map orders."""

from collections.abc import Iterable

from django.db import models

from campaign.engine.inputs import Many, OneOf, Pick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import listed
from diplomacy.wars import enemies
from military.models.map import Link
from military.routes import Ways, both_ways
from military.tracing import networks
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.transport import BrokenTrace, SeaRoute
from rulesets.grand_strategy.territory import is_occupied
from rulesets.grand_strategy.transport.network import friendly_cities

SPENDING = "city-spending-limit"


def is_cut(world: World, nation: str, link: Link) -> Refusal | None:
    return Refusal(f"{link.label(world)} is cut already.") if link.cut else None


def is_whole(world: World, nation: str, link: Link) -> Refusal | None:
    return None if link.cut else Refusal(f"{link.label(world)} is not cut.")


def not_port(world: World, nation: str, city: City) -> Refusal | None:
    return None if city.zone or city.port else Refusal(f"{city.name} is not a port.")


class CutRailway(Order):
    """From next month no train, and no trace for funds, passes this link. The road beside a
    railway stays open. Every nation is told."""

    title = "Cut a railway"
    rule = "supply-rail-lift"
    wording = ("Cut {link}",)
    by_gm = True

    link = Pick("Link", Link, is_cut)

    def carry_out(self, turn: Turn) -> None:
        self.link.cut = True
        turn.tell(None, f"{self.link.label(turn)} is cut.")


class MendRailway(Order):
    """Open a cut link again, from next month. Every nation is told."""

    title = "Mend a railway"
    rule = "supply-rail-lift"
    wording = ("Mend {link}",)
    by_gm = True

    link = Pick("Link", Link, is_whole)

    def carry_out(self, turn: Turn) -> None:
        self.link.cut = False
        turn.tell(None, f"{self.link.label(turn)} is open again.")


class Safety(models.TextChoices):
    SAFE = "safe"
    UNSAFE = "unsafe"


def _set_route(turn: Turn, port: City, *, safe: bool) -> None:
    route = turn.find(SeaRoute, f"{port.nation}:{port.key}")
    (route or turn.add(SeaRoute(nation=port.nation, place=port.key))).safe = safe


class RuleOnSeaRoute(Order):
    """Say whether its holder can ship funds to some ports, from next month. It matters only where
    no trace over land reaches them, and stands until you change it."""

    title = "Rule on sea routes"
    rule = SPENDING
    wording = ("The sea route to {ports} is {safety}",)
    by_gm = True

    ports = Many(Pick("Ports", City, not_port))
    safety = OneOf("The route is", Safety)

    def carry_out(self, turn: Turn) -> None:
        for port in self.ports:
            _set_route(turn, port, safe=self.safety == Safety.SAFE)


class UnsafeSeaRoutes(Question):
    """These ports of a nation at war have no trace over land to its heartland. Funds reach each
    one, and the cities behind it, only while its sea route is safe. You are asked once, and can
    change your mind with “Rule on sea routes”."""

    rule = SPENDING

    unsafe = Many(Pick("Ports with no safe route", City, not_port), required=False)


def _ask_about(turn: Turn, nation: str, ports: list[City]) -> None:
    foes = names_of(turn, enemies(turn, nation))
    facts = {"Ports": listed(port.name for port in ports), "At war with": foes}
    text = f"Which ports can {turn.name(Nation, nation)} not safely reach by sea?"
    ruling = turn.ask(UnsafeSeaRoutes, nation, nation, text, facts, {"unsafe": []})
    unsafe = {port.key for port in ruling.unsafe} if ruling else set()
    for port in ports:
        _set_route(turn, port, safe=port.key not in unsafe)
    for port in ruling.unsafe if ruling else ():
        if port.nation == nation:
            _set_route(turn, port, safe=False)


def _out_of_reach(turn: Turn, nation: str, ways: Ways, mapped: set[str]) -> set[str]:
    # A city with neither a link nor a coast is not on the map, and is left to the GM.
    own = [city for city in turn.of(City, nation) if city.key in mapped or city.zone]
    parts = [
        (group, cities)
        for group in networks(ways, friendly_cities(turn, nation))
        if (cities := [city for city in own if city.key in group])
    ]
    if len(parts) < 2:
        return set()

    def worth(part: tuple[set[str], list[City]]) -> tuple[int, int]:
        home = sum(city.income for city in part[1] if not is_occupied(turn, city))
        return home, sum(city.income for city in part[1])

    parts.remove(heartland := max(parts, key=worth))
    if not any(turn.get(City, key).zone for key in heartland[0]):
        ruled = {route.place for route in turn.of(SeaRoute, nation) if route.safe}
        return {city.key for group, cities in parts if not group & ruled for city in cities}
    ports = [city for _, cities in parts for city in cities if city.zone]
    new = [port for port in ports if not turn.find(SeaRoute, f"{nation}:{port.key}")]
    if new and enemies(turn, nation) and not turn.forecast_for:
        _ask_about(turn, nation, new)
    unsafe = {route.place for route in turn.of(SeaRoute, nation) if not route.safe}
    safe = {port.key for port in ports} - unsafe
    safe |= {route.place for route in turn.of(SeaRoute, nation) if route.safe}
    return {city.key for group, cities in parts if not group & safe for city in cities}


def _open_ways(links: Iterable[Link]) -> Ways:
    return both_ways((link.start, link.end, link.hexes) for link in links if not link.cut)


def _ends(links: Iterable[Link]) -> set[str]:
    return {end for link in links for end in (link.start, link.end)}


@rule(SPENDING)
def trace_funds(turn: Turn) -> None:
    ways, mapped = turn.derive(Link, _open_ways), turn.derive(Link, _ends)
    if not mapped:
        return
    for broken in turn.all(BrokenTrace):
        if (city := turn.get(City, broken.place)).nation != broken.nation:
            city.cut_off = False
            turn.remove(broken)
    for nation in turn.acting:
        lost = _out_of_reach(turn, nation, ways, mapped)
        known = {broken.place for broken in turn.of(BrokenTrace, nation)}
        for key in sorted(lost - known):
            turn.add(BrokenTrace(nation=nation, place=key))
        for key in sorted(known - lost):
            turn.remove(turn.get(BrokenTrace, key))
        for keys, cut_off, news in (
            (lost - known, True, "No supply trace or safe sea route brings funds to {}."),
            (known - lost, False, "Funds reach {} again."),
        ):
            cities = [turn.get(City, key) for key in sorted(keys)]
            for city in cities:
                city.cut_off = cut_off
            if cities:
                turn.tell([nation], news.format(listed(city.name for city in cities)))
