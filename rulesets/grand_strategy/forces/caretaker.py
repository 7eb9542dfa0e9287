"""The caretaker trains its idle regulars and, once mobilised, forms what its stockpile allows."""

from collections import Counter
from collections.abc import Collection, Iterator

from campaign.engine.inputs import MOST_IN_A_LIST
from campaign.engine.orders import Intent
from campaign.engine.world import World
from diplomacy.wars import enemies
from economy.models import Condition, Stock
from rulesets.grand_strategy.forces.composition import engines, engines_at
from rulesets.grand_strategy.forces.depots import Crews, within_reach
from rulesets.grand_strategy.forces.formations import FormFormation
from rulesets.grand_strategy.forces.forming import FormUnit
from rulesets.grand_strategy.forces.hierarchy import Tree
from rulesets.grand_strategy.forces.raising import times
from rulesets.grand_strategy.forces.span import with_room
from rulesets.grand_strategy.forces.training import Train
from rulesets.grand_strategy.forces.units import force_supply
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.forces import Icon, Level, Service, Template, Unit
from rulesets.grand_strategy.settings import book

RAISED = {Icon.INFANTRY, Icon.MOTORISED, Icon.ARMOUR, Icon.CAVALRY, Icon.ARTILLERY, Icon.AIR}
STOCK_FOR_ONE = 2
"""It forms a unit when it has the equipment for this many, and keeps the rest as replacements."""
UNITS_A_MONTH = 4
LEFT_TO_OTHER_WORK = {Icon.ENGINEERS, Icon.HQ}


def give_orders(world: World, nation: str, busy: Collection[str]) -> Iterator[Intent]:
    if world.get(Nation, nation).mobilised is not None and world.of(City, nation):
        yield from _form_units(world, nation)
    figures = book(world)
    # Training ties a unit down, so at war only the rawest are spared for it.
    enough = figures.indirect_fire_training if enemies(world, nation) else figures.training_ceiling
    idle = [
        unit.key
        for unit in world.of(Unit, nation)
        if unit.service == Service.REGULAR
        and unit.training < enough
        and unit.key not in busy
        and not (unit.committed or unit.duty or unit.icon in LEFT_TO_OTHER_WORK)
        and force_supply(world, unit) >= figures.training_supply
    ]
    if idle:
        yield Train, {"units": idle[:MOST_IN_A_LIST]}


def _form_units(world: World, nation: str) -> Iterator[Intent]:
    home = max(world.of(City, nation), key=lambda city: (city.income, city.key))
    cities, stock = within_reach(world, nation, home.key), Counter[str]()
    for pile in world.of(Stock, nation):
        if pile.kind == Condition.READY and pile.place in cities:
            stock[pile.equipment] += int(pile.amount)
    tree, crews = Tree(world, nation), Crews(world)
    templates = sorted(world.of(Template, nation), key=lambda one: -crews.heads(one.equipment))
    based = {city: engines_at(world, nation, city) for city in cities}
    formed = 0
    for template in templates:
        short = times(template.equipment, STOCK_FOR_ONE) - stock
        if (
            formed == UNITS_A_MONTH
            or template.icon not in RAISED
            or short
            or not template.equipment
        ):
            continue
        order = {"unit_name": f"{template.name[:70]} #", "template": template.key, "city": home.key}
        if template.icon == Icon.AIR:
            order["city"] = airfield = min(cities, key=based.__getitem__)
            based[airfield] += engines(world, template.equipment)
            if based[airfield] > book(world).airfield_engines:
                continue
        else:
            unit = Unit(icon=template.icon, size=template.size, theatre=home.theatre)
            if not (formation := with_room(world, tree, unit)):
                yield from _form_corps(tree, templates, stock, home)
                return
            tree.members[formation.key].append(unit)
            order["formation"] = formation.key
        stock -= Counter(template.equipment)
        formed += 1
        yield FormUnit, order


def _form_corps(
    tree: Tree, templates: list[Template], stock: Counter[str], home: City
) -> Iterator[Intent]:
    names = {one.name for one in tree.formations.values()}
    name = next(name for n in range(1, len(names) + 2) if (name := f"Corps {n}") not in names)
    armies = [one for one in tree.formations.values() if one.level == Level.ARMY and one.hq]
    parent = min(armies, key=lambda one: len(tree.children[one.key]), default=None)
    for template in reversed(templates):
        if template.icon == Icon.HQ and template.equipment and Counter(template.equipment) <= stock:
            order = {"formation_name": name, "city": home.key, "hq_template": template.key}
            under = {"parent": parent.key, "support": parent.support} if parent else {}
            yield FormFormation, order | under
            return
