"""What units have lost, and bringing them back up to their templates."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from campaign.engine.orders import Intent
from campaign.engine.world import World
from economy.models import Condition, Stock
from rulesets.grand_strategy.forces.depots import held_by, within_reach
from rulesets.grand_strategy.forces.reorganising import Reorganise
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.forces import Icon, Service, Template, Unit
from rulesets.grand_strategy.settings import book

WORTH_ADDING = Fraction(1, 10)
"""The least share of its template that is worth a unit's weeks of adjusting."""
UNITS_A_MONTH = 12


def losses(world: World, nation: str) -> Counter[str]:
    """What its units lack of their templates, beyond what it has in stock to give them."""
    units, lacking = world.of(Unit, nation), Counter[str]()
    for key, count in Counter(unit.template for unit in units).items():
        if template := world.find(Template, key):
            lacking.update({item: each * count for item, each in template.equipment.items()})
    lacking.subtract(held_by(units))
    for stock in world.of(Stock, nation):
        lacking[stock.equipment] -= int(stock.amount)
    return +lacking


def _at_rest(world: World, unit: Unit) -> bool:
    """Those that need an airfield, crews or special training for more equipment are left alone."""
    special = unit.skills or unit.icon == Icon.AIR or unit.service == Service.STATIC_AA
    last, base = unit.reorganised, world.get(City, unit.place)
    settled = last is None or world.now - last >= book(world).settling_months
    at_home = base.nation == unit.nation and base.theatre == unit.theatre
    return settled and at_home and not (special or unit.committed or unit.duty)


def rebuild_units(world: World, nation: str) -> Iterator[Intent]:
    """Give the units that lack most what is in stock near them, from half of each pile."""
    if world.get(Nation, nation).mobilised is None:
        return
    gaps = [
        (gap, sum(template.equipment.values()), unit)
        for unit in world.of(Unit, nation)
        if (template := world.find(Template, unit.template)) and _at_rest(world, unit)
        if (gap := Counter(template.equipment) - Counter(unit.equipment))
    ]
    piles = [pile for pile in world.of(Stock, nation) if pile.kind == Condition.READY]
    depots: dict[str, Counter[str]] = {}
    reach = {place: within_reach(world, nation, place) for place in {u.place for *_, u in gaps}}
    rebuilt = 0
    for gap, full, unit in sorted(gaps, key=lambda one: -one[0].total()):
        if (area := min(cities := reach[unit.place])) not in depots:
            depots[area] = Counter()
            for pile in piles:
                depots[area][pile.equipment] += pile.amount // 2 if pile.place in cities else 0
        added = gap & depots[area]
        if rebuilt < UNITS_A_MONTH and added.total() >= full * WORTH_ADDING:
            depots[area] -= added
            rebuilt += 1
            yield Reorganise, {"units": [unit.key], "add": dict(added)}
