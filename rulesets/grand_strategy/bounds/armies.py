"""Units, airfields and the chain of command.

No check is needed on proficiency, since `unit-proficiency` itself stops at the cap.
"""

from collections.abc import Iterator

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import listed
from rulesets.grand_strategy.forces.composition import check_equipment, check_icon, engines_at
from rulesets.grand_strategy.forces.formations import check_parent
from rulesets.grand_strategy.forces.hierarchy import Tree, check_member, lacks_hq
from rulesets.grand_strategy.forces.span import load_of
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.forces import Formation, Icon, Unit
from rulesets.grand_strategy.settings import book


def units_could_be_formed(world: World, nation: Nation) -> Iterator[str]:
    for unit in world.of(Unit, nation.key):
        try:
            check_equipment(world, unit.icon, unit.service, unit.equipment)
            check_icon(unit.icon, unit.skills)
            check_member(unit, world.find(Formation, unit.formation))
        except Refusal as refusal:
            yield f"{nation.name} could not form {unit.label(world)} as it stands. {refusal}"


def airfields_have_room(world: World, nation: Nation) -> Iterator[str]:
    air = (unit for unit in world.of(Unit, nation.key) if unit.icon == Icon.AIR)
    fields = {(unit.place, unit.position) for unit in air}
    fields |= {(city.key, "") for city in world.of(City, nation.key)}
    most = book(world).airfield_engines
    for place, position in sorted(fields):
        if (count := engines_at(world, nation.key, place, position)) > most:
            where = f"hex {position}" if position else world.name(City, place)
            yield (
                f"{nation.name} has {count:,} engines at {where}; "
                f"an airfield should hold at most {most:,}."
            )


def commands_are_sound(world: World, nation: Nation) -> Iterator[str]:
    tree = Tree(world, nation.key)
    for formation in tree.formations.values():
        name = f"{formation.name} of {nation.name}"
        if lacks_hq(formation):
            yield f"{name} has no HQ; every ground formation should have one."
        if flags := list(load_of(world, tree, formation).flags()):
            yield f"{name} has {listed(flags)}; no HQ should start under strain."
        if parent := tree.formations.get(formation.parent):
            try:
                check_parent(formation, parent)
            except Refusal as refusal:
                yield f"{name} is out of place. {refusal}"
