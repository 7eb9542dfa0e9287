"""`purchase-arrival`: what was bought appears as the turn ends."""

from collections.abc import Callable
from fractions import Fraction

from campaign.engine.turn import Turn, rule
from campaign.figures import listed, storable
from rulesets.island_war.calendar import in_play
from rulesets.island_war.forces.roster import free_key, raise_units
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.intelligence.spies import infiltrate
from rulesets.island_war.models.forces import Force, Service, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Item, Sort
from rulesets.island_war.models.support import Boat, Gliders, Pilot, Plane
from rulesets.island_war.models.treasury import BOATS, PLANES, Goods, Purchase, Treasury
from rulesets.island_war.purchases import craft, militia, personal, sites
from rulesets.island_war.purchases.prices import Terms, quote
from rulesets.island_war.settings import book
from rulesets.island_war.supply import not_cut_off
from rulesets.island_war.territory import besieged, nearest


class PersonalForces(dict[tuple[str, str, str], str]):
    """The force that a commander's first line made, by nation, post and sector."""


def _takes(turn: Turn, purchase: Purchase) -> Callable[[Sector], bool]:
    """The test that a sector must pass for these goods to appear in it."""
    nation, items = purchase.nation, purchase.items
    if purchase.goods in PLANES:
        return lambda sector: craft.free_places(turn, nation, sector) >= purchase.count
    if purchase.goods == Goods.GLIDER:
        return lambda sector: not craft.no_airfield(turn, nation, sector)
    if purchase.goods in BOATS:
        return lambda sector: not craft.no_port(turn, nation, sector)
    if purchase.service == Service.MILITIA:
        reached = not_cut_off(turn, nation)
        return lambda sector: sector.key in reached and militia.fits(turn, nation, sector, items)
    mechanised = sites.is_mechanised(turn, items, purchase.traction)
    return lambda sector: not sites.no_site(turn, nation, sector, mechanised)


def _site(turn: Turn, purchase: Purchase) -> str | None:
    """The chosen sector or, if that will no longer do, the nearest that will."""
    chosen = turn.get(Sector, purchase.place)
    if purchase.service == Service.MILITIA and chosen.nation == purchase.nation:
        return chosen.key  # It is raised on the spot, so no siege keeps it out.
    takes = _takes(turn, purchase)

    def will_do(sector: Sector) -> bool:
        return sector.nation == purchase.nation and takes(sector) and not besieged(turn, sector)

    if will_do(chosen):
        return chosen.key
    return nearest(turn, purchase.place, [s.key for s in turn.all(Sector) if will_do(s)])


def _raise(turn: Turn, purchase: Purchase) -> None:
    terms = Terms(purchase.experience, purchase.role, purchase.traction)
    items = [(turn.get(Item, key), count) for key, count in purchase.items.items()]
    values = [count * (quote(turn, item, terms).price or 1) for item, count in items]
    own = purchase.service == Service.PERSONAL
    guards, whose = (
        turn.scratch(PersonalForces),
        (purchase.nation, purchase.commander, purchase.place),
    )
    force, units = guards.get(whose, "") if own else "", []
    for (item, count), value in zip(items, values, strict=True):
        units += raise_units(
            turn,
            purchase.key,
            item,
            count,
            storable(Fraction(purchase.paid * value, sum(values))),
            f"Arrived at {turn.name(Sector, purchase.place)}",
            nation=purchase.nation,
            place=purchase.place,
            force=force,
            experience=purchase.experience,
            role=purchase.role,
            service=purchase.service,
        )
        force = units[0].force
    _fit_out(turn, purchase, units)
    formed = turn.get(Force, force)
    formed.commander = purchase.commander
    if own:
        guards[whose], formed.name = force, f"{personal.whose(turn, purchase.commander)}'s guard"


def _fit_out(turn: Turn, purchase: Purchase, units: list[Unit]) -> None:
    """Give the batteries their traction and spotters, and a spare HQ its new command."""
    level = purchase.hq_level
    for unit in units:
        held = Strength(turn, [unit])
        if held.count(Sort.BATTERY):
            unit.traction, unit.direct_fire = purchase.traction, purchase.direct_fire
            unit.spotters = book(turn).most_spotters
        if level and any(hq.level == level for hq, _ in held.items(Sort.HQ)):
            unit.hq_experience, level = purchase.hq_experience, ""


def _named(
    turn: Turn, model: type[Plane | Pilot | Boat], purchase: Purchase, noun: str
) -> dict[str, str]:
    """The first columns of a new plane, pilot or boat, which is numbered after the others."""
    names = (str(row).rpartition(" ")[2] for row in turn.of(model, purchase.nation))
    number = 1 + max((int(name) for name in names if name.isdecimal()), default=0)
    key = free_key(turn, model, purchase.key)
    return {"key": key, "nation": purchase.nation, "name": f"{noun} {number}"}


def _deliver_planes(turn: Turn, purchase: Purchase) -> None:
    veteran = turn.find(Pilot, purchase.pilot)
    for _ in range(purchase.count):
        named = _named(turn, Plane, purchase, Goods(purchase.goods).label)
        plane = Plane.make(
            **named, kind=purchase.goods, place=purchase.place, strike=purchase.strike
        )
        green = turn.add(Pilot.make(**_named(turn, Pilot, purchase, "Pilot")))
        flier = veteran if veteran and craft.is_free(turn, veteran) else green
        flier.plane = turn.add(plane).key


def _deliver_gliders(turn: Turn, purchase: Purchase) -> None:
    turn.post(Gliders.of(turn, purchase.nation, purchase.place), purchase.count, "Arrived")


def _deliver_boats(turn: Turn, purchase: Purchase) -> None:
    for _ in range(purchase.count):
        named = _named(turn, Boat, purchase, Goods(purchase.goods).label)
        turn.add(Boat.make(**named, kind=purchase.goods, place=purchase.place))


AT_A_SITE: dict[str, Callable[[Turn, Purchase], None]] = {
    Goods.UNITS: _raise,
    Goods.GLIDER: _deliver_gliders,
    **dict.fromkeys(PLANES, _deliver_planes),
    **dict.fromkeys(BOATS, _deliver_boats),
}


def _fit(turn: Turn, purchase: Purchase) -> str:
    """A spotter or a strike package joins what it was bought for, if that is still there."""
    plane, battery = turn.find(Plane, purchase.plane), turn.find(Unit, purchase.battery)
    if plane:
        plane.strike = purchase.strike
    elif battery:
        battery.spotters += purchase.count
        battery.radios += purchase.count if purchase.radio else 0
    else:
        what = Goods(purchase.goods).label
        working = f"{what} returned: what it was bought for is gone"
        turn.post(Treasury.of(turn, purchase.nation), purchase.paid, working)
        return f"{working}."
    return f"{purchase.what(turn)} has arrived."


def _land(turn: Turn, purchase: Purchase) -> tuple[str, str]:
    """How its news begins, which it may share with others, and what it is."""
    chosen, what = turn.name(Sector, purchase.place), purchase.what(turn)
    site = _site(turn, purchase) if in_play(turn) else purchase.place
    if site is None:
        purchase.due = turn.now + 2
        turn.add(purchase)
        return f"This must wait, since neither {chosen} nor any other site can take it", what
    instead = "" if site == purchase.place else f", since {chosen} cannot take it"
    purchase.place = site
    AT_A_SITE[purchase.goods](turn, purchase)
    return f"Arrived at {turn.name(Sector, site)}{instead}", what


@rule("purchase-arrival")
def arrive(turn: Turn, nation: str) -> None:
    landed: dict[str, list[str]] = {}
    for purchase in turn.of(Purchase, nation):
        if purchase.due > turn.now + 1:
            continue
        turn.remove(purchase)
        if purchase.goods == Goods.SPY:
            infiltrate(turn, purchase)
        elif purchase.goods in AT_A_SITE:
            where, what = _land(turn, purchase)
            landed.setdefault(where, []).append(what)
        else:
            turn.tell([nation], _fit(turn, purchase))
    for where, goods in landed.items() if in_play(turn) else ():
        turn.tell([nation], f"{where}: {listed(goods)}.")
