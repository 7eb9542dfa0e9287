"""Plain purchases for a nation without orders: green troops, sent where the enemy is nearest."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import cycle, islice
from math import floor

from campaign.engine.orders import Intent
from campaign.engine.world import World
from campaign.figures import Number
from campaign.models.state import Commander
from diplomacy.wars import enemies
from rulesets.island_war.calendar import in_play
from rulesets.island_war.forces.strength import is_battery
from rulesets.island_war.intelligence.spies import BuySpy
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.intelligence import Spy
from rulesets.island_war.models.map import Nation, Sector, Terrain
from rulesets.island_war.models.price_list import ON_FOOT, Experience, Item, Level, Sort
from rulesets.island_war.models.support import Plane
from rulesets.island_war.models.treasury import Arm, Treasury
from rulesets.island_war.price_list import list_price
from rulesets.island_war.purchases import catalogue, craft, income, personal, sites
from rulesets.island_war.purchases.batteries import BuyBatteries, BuySpotter
from rulesets.island_war.purchases.forts import BuyFortifications
from rulesets.island_war.purchases.personal import RaisePersonalForce
from rulesets.island_war.purchases.prices import Quote, Share, Terms, parts, quote
from rulesets.island_war.purchases.troops import MOST_ON_A_LINE, BuyUnits
from rulesets.island_war.settings import book
from rulesets.island_war.territory import besieged, spreading

FRONT = 6
"""The sectors over which a set-up is spread."""
PLANES_KEPT = 6
BAD_GOING = (Terrain.ROUGH, Terrain.SWAMP)


@dataclass
class Purse:
    left: Number

    def take(self, price: int, most: Number | None = None) -> int:
        """As many as it pays for, within `most` points."""
        spent = self.left if most is None else min(most, self.left)
        count = min(spent // price, MOST_ON_A_LINE) if price else 0
        self.left -= count * price
        return count

    def take_one(self, price: int) -> bool:
        return bool(self.take(price, price))


@dataclass
class Buyer:
    world: World
    nation: str

    @cached_property
    def quotes(self) -> list[tuple[Item, Quote]]:
        """Ordinary green troops, the dearest first."""
        world = self.world
        found = [
            (item, quote(world, item, Terms()))
            for item in catalogue.on_sale(world, self.nation, catalogue.TROOPS)
            if list_price(world, item, Experience.GREEN)
            and not catalogue.flagged(world, item, _is_special)
        ]
        return sorted(found, key=lambda pair: -pair[1].price)

    def ranked(self, sectors: Sequence[Sector]) -> list[Sector]:
        """Nearest the enemy first or, in peace, nearest any other nation."""
        others = enemies(self.world, self.nation) or set(self.world.rows(Nation)) - {self.nation}
        theirs = {sector.key for sector in self.world.all(Sector) if sector.nation in others}
        far = spreading(self.world, theirs, self.world.rows(Sector))
        return sorted(sectors, key=lambda sector: (far.get(sector.key, len(far)), sector.number))

    @cached_property
    def sites(self) -> list[Sector]:
        world, own = self.world, self.world.of(Sector, self.nation)
        open_to_all = (s for s in own if not sites.no_site(world, self.nation, s, mechanised=True))
        good = [s for s in open_to_all if not besieged(world, s) and s.terrain not in BAD_GOING]
        return self.ranked(good)[: 1 if in_play(world) else FRONT]

    def spend(
        self, purse: Purse, wanted: Callable[[Item, Quote], bool], most: Number | None = None
    ) -> Iterator[Intent]:
        """On the dearest kind of which each site can have one, or else on the cheapest."""
        choices = [(item, one) for item, one in self.quotes if wanted(item, one)]
        if not choices:
            return
        each = (purse.left if most is None else min(most, purse.left)) / Fraction(len(self.sites))
        item, one = next((pair for pair in choices if pair[1].price <= each), choices[-1])
        shares = Counter(islice(cycle(s.key for s in self.sites), purse.take(one.price, most)))
        for place, count in shares.items():
            kind = BuyBatteries if item.kind == Sort.BATTERY else BuyUnits
            yield kind, {"item": item.key, "count": count, "sector": place}

    def infantry(self, level: Level, *, pioneers: bool = False) -> Callable[[Item, Quote], bool]:
        def wanted(item: Item, _: Quote) -> bool:
            held = [part for part, _ in parts(self.world, item)]
            squads = {part.pioneer for part in held if part.kind == Sort.SQUAD}
            on_foot = all(part.kind in ON_FOOT for part in held)
            return item.level == level and squads == {pioneers} and on_foot

        return wanted

    def planes(self, purse: Purse, most: Number) -> Iterator[Intent]:
        world, nation = self.world, self.nation
        packages = catalogue.on_sale(world, nation, [Sort.STRIKE])
        strike = next((one for one in packages if catalogue.regular_price(world, one)), None)
        price = book(world).aircraft_price + (
            catalogue.regular_price(world, strike) if strike else 0
        )
        fields = [s for s in world.of(Sector, nation) if craft.free_places(world, nation, s)]
        for field in self.ranked([s for s in fields if not besieged(world, s)])[:1]:
            if count := purse.take(
                price, min(most, price * craft.free_places(world, nation, field))
            ):
                values = {"count": count, "airfield": field.key, "strike": strike and strike.key}
                yield craft.BuyAircraft, values


def _is_special(item: Item) -> bool:
    return item.airborne or item.mountain or item.ski or item.super_heavy


def _of(*sorts: Sort, without: Share | None = None) -> Callable[[Item, Quote], bool]:
    return lambda item, one: item.kind in sorts and not (without and one.shares[without])


def _guards(buyer: Buyer) -> Iterator[Intent]:
    world, nation, platoon = buyer.world, buyer.nation, buyer.infantry(Level.PLATOON)
    choices = [pair for pair in buyer.quotes if platoon(*pair)]
    if not (choices and book(world).personal_forces_free):
        return
    (item, one), served = choices[-1], set(personal.fielded(world, nation))
    posts = ["", *(commander.key for commander in world.of(Commander, nation))]
    for post, site in zip(posts, cycle(buyer.sites)):
        count = personal.allowance(world, post) // one.price
        if count and post not in served and not personal.too_many(world, {post, *served}):
            served.add(post)
            values = {"items": {item.key: count}, "sector": site.key, "commander": post or None}
            yield RaisePersonalForce, values


def _forts(buyer: Buyer, purse: Purse) -> Iterator[Intent]:
    world = buyer.world
    items = catalogue.on_sale(world, buyer.nation, [Sort.FORTIFICATION])
    prices = {item.key: catalogue.regular_price(world, item) for item in items}
    each = Fraction(purse.left, len(buyer.sites) * len(items) or 1)
    for site in buyer.sites:
        if bought := {key: n for key, price in prices.items() if (n := purse.take(price, each))}:
            yield BuyFortifications, {"items": bought, "sector": site.key}


def _set_up(buyer: Buyer) -> Iterator[Intent]:
    world, figures = buyer.world, book(buyer.world)
    budgets = income.starting_budgets(world, buyer.nation)
    infantry, armour, support, artillery, forts, other = (Purse(budgets[arm]) for arm in Arm.values)
    yield from buyer.spend(
        infantry, buyer.infantry(Level.COMPANY, pioneers=True), infantry.left // 7
    )
    yield from buyer.spend(infantry, buyer.infantry(Level.COMPANY))
    yield from buyer.spend(infantry, buyer.infantry(Level.PLATOON))
    share, before = Fraction(figures.light_armour_percent, 100), armour.left
    light = _of(Sort.TANK, Sort.ARMOURED_CAR, without=Share.NOT_LIGHT)
    yield from buyer.spend(armour, light, armour.left * (share + Fraction(1, 20)))
    most = (before - armour.left) * (1 / share - 1) if share else None
    yield from buyer.spend(armour, _of(Sort.TANK, without=Share.HEAVY_ARMOUR), most)
    yield from buyer.spend(support, _of(Sort.GUN, without=Share.HEAVY_GUNS), support.left * 2 // 3)
    yield from buyer.spend(support, _of(Sort.MACHINE_GUN))
    yield from buyer.spend(artillery, _of(Sort.BATTERY))
    yield from _forts(buyer, forts)
    rank = Experience.REGULAR.value
    if not world.of(Spy, buyer.nation) and other.take_one(floor(figures.spy_prices[rank])):
        yield BuySpy, {"code_name": "Heron", "rank": rank, "sector": buyer.sites[0].key}
    yield from buyer.planes(other, other.left * 4 // 5)
    yield from buyer.spend(other, _of(Sort.TRUCK))
    yield from _guards(buyer)


def _reinforce(buyer: Buyer) -> Iterator[Intent]:
    world, nation, figures = buyer.world, buyer.nation, book(buyer.world)
    earned = income.income(world, nation, income.earning(world, nation))
    purse = Purse(Treasury.of(world, nation).amount + earned)
    for unit in world.of(Unit, nation):
        short = is_battery(unit) and unit.spotters < figures.most_spotters
        if short and purse.take_one(figures.spotter_price):
            yield BuySpotter, {"battery": unit.key}
    if len(world.of(Plane, nation)) < PLANES_KEPT:
        yield from buyer.planes(purse, purse.left // 5)
    if world.now % 3 == 0:
        yield from buyer.spend(purse, _of(Sort.BATTERY), purse.left // 6)
    if world.now > figures.armour_mix_until:
        tanks = _of(Sort.TANK, without=Share.HEAVY_ARMOUR)
        yield from buyer.spend(purse, tanks, purse.left // 3)
    yield from buyer.spend(purse, buyer.infantry(Level.COMPANY))


def give_orders(world: World, nation: str) -> Iterator[Intent]:
    if (buyer := Buyer(world, nation)).sites:
        yield from _reinforce(buyer) if in_play(world) else _set_up(buyer)
