"""Militia: cheap conscripts who are raised where they will stand."""

from collections import Counter
from collections.abc import Mapping
from math import floor

from campaign.engine.inputs import Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, figure
from economy.paying import fall_short
from rulesets.island_war.choices import own_sector
from rulesets.island_war.models.forces import Service, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Experience, Item, Sort
from rulesets.island_war.models.treasury import Goods
from rulesets.island_war.price_list import list_price, unpacked
from rulesets.island_war.purchases import catalogue, sites, troops
from rulesets.island_war.purchases.paying import on_order
from rulesets.island_war.purchases.prices import Terms, parts, quote
from rulesets.island_war.settings import book

TERMS = Terms(Experience.CONSCRIPT.value, militia=True)
TEAMS = (Sort.MACHINE_GUN, Sort.ANTI_TANK_RIFLE, Sort.SHARPSHOOTER)


def _size(world: World, counts: Mapping[str, int]) -> Counter[str]:
    size = Counter[str]()
    for key, count in unpacked(world, counts).items():
        if (kind := world.get(Item, key).kind) != Sort.HQ:
            size["weapon team" if kind in TEAMS else "squad"] += count
    return size


def _room(world: World, nation: str, sector: Sector) -> dict[str, int]:
    """The squads and weapon teams that a sector can still take, with those on order counted."""
    figures, held = book(world), Counter[str]()
    for unit in world.of(Unit, nation):
        if unit.service == Service.MILITIA and unit.place == sector.key:
            held.update(unit.equipment)
    for purchase in on_order(world, nation, Goods.UNITS):
        if purchase.service == Service.MILITIA and purchase.place == sector.key:
            held.update(purchase.items)
    caps, there = figures.militia_companies, _size(world, held)
    companies = caps.get(sector.terrain, caps["elsewhere"])
    company = {
        "squad": figures.company_platoons * figures.platoon_squads,
        "weapon team": figures.militia_teams,
    }
    return {kind: max(0, floor(companies * n) - there[kind]) for kind, n in company.items()}


def fits(world: World, nation: str, sector: Sector, items: Mapping[str, int]) -> bool:
    room = _room(world, nation, sector)
    return all(count <= room[kind] for kind, count in _size(world, items).items())


def _not_militia(world: World, nation: str, item: Item) -> Refusal | None:
    if refusal := catalogue.not_on_sale(world, nation, item, catalogue.TROOPS, militia=True):
        return refusal
    plain = (Sort.SQUAD, Sort.HQ, *TEAMS)
    if any(part.kind not in plain or part.pioneer for part, _ in parts(world, item)):
        return Refusal(
            "Militia is plain infantry, machine guns, anti-tank rifles and sharpshooters."
        )
    if not list_price(world, item, TERMS.experience):
        return Refusal(f"{item.name} has no conscript price.")
    return None


def _price(world: World, nation: str, item: Item) -> str:
    return figure(quote(world, item, TERMS).price)


class RaiseMilitia(troops.BuyTroops):
    """Conscripts at a cut price, who never leave their sector. Any sector of yours that is not cut
    off takes some, and a town, city or capital takes more."""

    title = "Raise militia"
    rule = "militia-purchase"
    wording = ("Raise {count} × {item} as militia in {sector}",)

    item = Pick("Item", Item, _not_militia, detail=_price)
    count = troops.how_many()
    sector = own_sector()

    def carry_out(self, turn: Turn) -> None:
        item, where = self.item, self.sector.label(turn)
        if self.sector.key not in sites.supplied(turn, self.nation):
            raise Refusal(f"{where} is cut off. Raise militia in a sector that is in supply.")
        room, each = _room(turn, self.nation, self.sector), _size(turn, {item.key: 1})
        count, kind = min(
            [(self.count, ""), *((room[kind] // n, kind) for kind, n in each.items())]
        )
        if kind:
            reason = f"{where} has room for {counted(room[kind], f'more militia {kind}')}."
            fall_short(turn, count, [Refusal(reason)])
        bill = [(item.name, count, quote(turn, item, TERMS))]
        self.pay(turn, bill)
        self.muster(turn, bill, {item.key: count}, TERMS, service=Service.MILITIA.value)
