"""A nation's forces as its player reads them: the tree, and the summary for the report."""

from collections import defaultdict
from collections.abc import Iterator
from math import floor
from typing import Any

from campaign.engine.inputs import Input
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import counted, figure
from campaign.pictures.parts import Heading, Shortcut
from economy.models import Stock
from military.models.fleets import GroupKind, NavalGroup
from military.models.map import SeaZone, Theatre
from military.order_of_battle.feature import Entry, OrderOfBattle
from rulesets.grand_strategy.atlas.armies import piece_of
from rulesets.grand_strategy.atlas.fleets import sea
from rulesets.grand_strategy.forces.composition import handicaps
from rulesets.grand_strategy.forces.depots import Crews, held_by, standing_army
from rulesets.grand_strategy.forces.formations import FormFormation
from rulesets.grand_strategy.forces.forming import FormUnit
from rulesets.grand_strategy.forces.hierarchy import Tree, lacks_hq
from rulesets.grand_strategy.forces.proficiency import (
    force_proficiency,
    mean_proficiency,
    proficiencies,
)
from rulesets.grand_strategy.forces.readiness import FULL, from_when, turns_to_wait
from rulesets.grand_strategy.forces.span import load_of
from rulesets.grand_strategy.forces.units import Units, is_called_up
from rulesets.grand_strategy.models import City, Equipment, Nation
from rulesets.grand_strategy.models.forces import (
    Duty,
    Formation,
    Icon,
    Level,
    PeacetimeArmy,
    Service,
    Skill,
    Template,
    Unit,
)


class Formations(OrderOfBattle):
    headings = (
        Heading("Code", numeric=False),
        *map(Heading, ("Manpower", "Strength", "Training", "Proficiency", "Readiness")),
    )
    ordered = Unit
    shortcuts = (Shortcut(FormUnit), Shortcut(FormFormation))
    related = (Template, Stock)

    def picker(self) -> Units:
        return Units()

    def takes_ticks(self, declared: Input[Any]) -> bool:
        return isinstance(declared, Units)

    def note(self, view: World, nation: str) -> str:
        text = f"Force proficiency is {force_proficiency(view, nation)}."
        ceiling = view.find(PeacetimeArmy, nation)
        if ceiling and view.get(Nation, nation).mobilised is None:
            text += (
                f" Until you mobilise, your regular units may hold {figure(ceiling.manpower)}"
                f" manpower. They hold {figure(standing_army(view, nation))}."
            )
        return text

    def entries(self, view: World, nation: str) -> Iterator[Entry]:
        yield from _army(view, nation)
        if groups := [group for group in view.of(NavalGroup, nation) if group.amount]:
            yield Entry(0, "Navy", leads=True)
            yield from (_warships(view, group) for group in groups)


def _army(world: World, nation: str) -> Iterator[Entry]:
    tree, crews = Tree(world, nation), Crews(world)
    names = {item.key: item.name for item in world.all(Equipment)}
    full = {one.key: crews.heads(one.equipment) for one in world.of(Template, nation)}
    alike = proficiencies(world, world.of(Unit, nation))
    levels = {unit.key: floor(level) for level, units in alike for unit in units}
    for depth, row in tree.walk():
        if isinstance(row, Formation):
            yield _command(world, tree, depth, row)
            continue
        manpower, city = crews.heads(row.equipment), world.get(City, row.place)
        away = row.theatre != city.theatre
        place = world.name(Theatre, row.theatre) if away else city.name
        yield Entry(
            depth,
            row.name,
            row.key,
            about=", ".join(_description(world, row)),
            flags=list(_flags(world, row)),
            cells=[
                row.code,
                figure(0 if row.service == Service.STATIC_AA else manpower),
                f"{100 * manpower // full[row.template]}%" if full.get(row.template) else "",
                figure(row.training, 2),
                str(levels[row.key]),
                f"{row.readiness}%",
            ],
            place=f"{place} ({row.position})" if row.position else place,
            spot=row.place,
            piece=piece_of(row),
            state=_duty(world, row),
            detail=", ".join(f"{count:,} {names[key]}" for key, count in row.equipment.items()),
        )


def _warships(world: World, group: NavalGroup) -> Entry:
    return Entry(
        1,
        group.name,
        about=f"{GroupKind(group.kind).label}, {counted(group.amount, 'naval unit')}",
        place=world.mention(SeaZone, group.zone) or world.name(City, group.place),
        spot=sea(group.zone) if group.zone else group.place,
        state="At sea" if group.zone else "In port",
    )


def _command(world: World, tree: Tree, depth: int, formation: Formation) -> Entry:
    about = f"{Level(formation.level).label}, {formation.support} support"
    about += ", border force" if formation.border else ""
    flags = [*(["No HQ"] if lacks_hq(formation) else []), *load_of(world, tree, formation).flags()]
    if formation.penalty:
        flags.append(f"−{formation.penalty} formation proficiency")
    return Entry(depth, formation.name, formation.key, leads=True, about=about, flags=flags)


def _description(world: World, unit: Unit) -> Iterator[str]:
    yield f"{Icon(unit.icon).label} {unit.size}"
    if unit.service != Service.REGULAR:
        yield "reserve" if unit.service == Service.RESERVE else "static"
    if unit.origin:
        yield f"from {world.name(Nation, unit.origin)}"
    yield from (f"{Skill(one).label.lower()} training" for one in unit.skills if one != unit.icon)


def _flags(world: World, unit: Unit) -> Iterator[str]:
    if not unit.formation and unit.icon != Icon.AIR:
        yield "No formation"
    if unit.readiness < FULL:
        yield "Not fully ready"
    yield from (text.capitalize() for text in handicaps(world, unit))


def _duty(world: World, unit: Unit) -> str:
    if unit.duty:
        return str(Duty(unit.duty).label)
    if not is_called_up(world, unit):
        return "Not called up"
    if wait := turns_to_wait(world, unit):
        return f"Ready {from_when(world, wait)}"
    return "Committed" if unit.committed else ""


def summary(world: World, nation: str) -> Summary:
    groups: defaultdict[str, list[Unit]] = defaultdict(list)
    for unit in world.of(Unit, nation):
        arm = "air" if unit.icon == Icon.AIR else "ground"
        kind = "static AA" if unit.service == Service.STATIC_AA else f"{unit.service} {arm}"
        where = world.name(Theatre, unit.theatre)
        groups[f"{where}: {kind}" if where else kind[0].upper() + kind[1:]].append(unit)
    crews, force, rows = Crews(world), force_proficiency(world, nation), []
    for title, units in sorted(groups.items()):
        static = units[0].service == Service.STATIC_AA
        mean = mean_proficiency(world, units)
        unready = sum(u.readiness < FULL or turns_to_wait(world, u) > 0 for u in units)
        manpower = 0 if static else crews.heads(held_by(units))
        rows.append(
            [
                title,
                *(figure(n) for n in (len(units), floor(manpower), round(mean), force, unready)),
            ]
        )
    columns = [
        "Forces",
        "Units",
        "Manpower",
        "Mean proficiency",
        "Force proficiency",
        "Not fully ready",
    ]
    return Summary(title="Forces", columns=columns, rows=rows, rule="forming-units", source="units")
