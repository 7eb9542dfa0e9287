"""What the other chapters need to know of a unit, and how an order names units."""

from collections.abc import Callable, Collection, Iterable, Iterator

from django import forms

from campaign.engine.inputs import Input, Many
from campaign.engine.refusals import Refusal, Unlisted
from campaign.engine.world import World
from campaign.figures import some_of
from campaign.models import GM
from campaign.spelling import near
from military.models.map import Theatre
from rulesets.grand_strategy.forces.hierarchy import Tree
from rulesets.grand_strategy.models import City, Equipment, Nation
from rulesets.grand_strategy.models.forces import Duty, Formation, Level, Service, Unit
from rulesets.grand_strategy.models.transport import ForceSupply


def count_of(world: World, units: Iterable[Unit], categories: Collection[str]) -> int:
    """How many items of some classes these units hold."""
    types = world.rows(Equipment)
    held = (item for unit in units for item in unit.equipment.items())
    return sum(count for key, count in held if types[key].category in categories)


def force_supply(world: World, unit: Unit) -> int:
    given = world.find(ForceSupply, f"{unit.nation}:{unit.theatre}")
    return given.level if given else 0


def is_called_up(world: World, unit: Unit) -> bool:
    return unit.service != Service.RESERVE or world.get(Nation, unit.nation).mobilised is not None


def require_free(world: World, units: Iterable[Unit]) -> None:
    """Refuse units that have another duty this month, or that are reserves not yet called up."""
    for unit in units:
        if unit.duty:
            raise Refusal(f"{unit.label(world)} has another duty: {Duty(unit.duty).label.lower()}.")
        if not is_called_up(world, unit):
            reason = f"{unit.label(world)} is a reserve, and cannot be used until you mobilise."
            raise Refusal(reason, "peacetime-army-limit")


def units_under(world: World, formation: Formation) -> list[Unit]:
    keys, formations = {formation.key}, world.of(Formation, formation.nation)
    while more := {one.key for one in formations if one.parent in keys} - keys:
        keys |= more
    return [unit for unit in world.of(Unit, formation.nation) if unit.formation in keys]


class UnitOrFormation(Input[list[Unit]]):
    control = "select"

    def load(self, world: World, nation: str, stored: str) -> list[Unit]:
        if (unit := world.find(Unit, stored)) and nation in (unit.nation, GM):
            return [unit]
        if (formation := world.find(Formation, stored)) and nation in (formation.nation, GM):
            return units_under(world, formation)
        offer = near(stored, self.options(world, nation))
        raise Unlisted(f"You have no unit or formation “{stored}”.{offer}", "unit or formation")

    def show(self, world: World, stored: str) -> str:
        return world.mention(Formation if world.find(Formation, stored) else Unit, stored)

    def options(self, world: World, nation: str) -> dict[str, str]:
        return {
            row.key: row.label(world) if isinstance(row, Unit) else f"All of {row.name}"
            for _, row in _tree(world, nation)
        }


def _tree(world: World, nation: str) -> Iterator[tuple[int, Formation | Unit]]:
    for key in world.rows(Nation) if nation == GM else [nation]:
        yield from Tree(world, key).walk()


def _whereabouts(world: World, unit: Unit) -> str:
    base = world.get(City, unit.place)
    away = unit.theatre and unit.theatre != base.theatre
    return f"{base.name}, serving in {world.name(Theatre, unit.theatre)}" if away else base.name


def still_there(world: World, keys: Iterable[str]) -> list[str]:
    """For a standing order: those of its units and formations that have not left the books."""
    return [key for key in keys if world.find(Unit, key) or world.find(Formation, key)]


class Units(Input[list[Unit]]):
    """Any of a nation's units. A formation stands for all the units under it.

    With `suits`, only such units are offered, and a formation stands for just those. On the GM's
    sheet it takes those of any nation.
    """

    control = "tree"
    json_type = "array"
    NAMED = 4

    def __init__(
        self,
        label: str = "Units",
        *,
        help: str = "",
        required: bool = True,
        suits: Callable[[World, Unit], bool] | None = None,
    ) -> None:
        super().__init__(label, help=help, default=None if required else [])
        self.suits = suits
        self.inner = UnitOrFormation(label)
        self.many = Many(self.inner, required=required)

    def field(self) -> forms.Field:
        return self.many.field()

    def load(self, world: World, nation: str, stored: list[str]) -> list[Unit]:
        # Where none suits, all are passed on, for the rule to say what is wrong with them.
        named = self.many.load(world, nation, stored)
        found = (self._suited(world, units) or units for units in named)
        return list({unit.key: unit for units in found for unit in units}.values())

    def show(self, world: World, stored: list[str]) -> str:
        return some_of((self.inner.show(world, key) for key in stored), self.NAMED)

    def options(self, world: World, nation: str) -> dict[str, str]:
        offered: set[str] = set()
        above: list[str] = []
        for depth, row in _tree(world, nation) if self.suits else ():
            above[depth:] = [row.key]
            if isinstance(row, Unit) and self._suited(world, [row]):
                offered.update(above)
        every = self.many.options(world, nation).items()
        return {key: label for key, label in every if not self.suits or key in offered}

    def remaining(self, world: World, stored: list[str]) -> list[str]:
        """With none left the line stays as it is, so that a report tells of its end."""
        return still_there(world, stored) or stored

    def name_of(self, world: World, key: str) -> str:
        return self.inner.show(world, key)

    def _suited(self, world: World, units: list[Unit]) -> list[Unit]:
        return [unit for unit in units if not self.suits or self.suits(world, unit)]

    def branches(self, world: World, nation: str) -> Iterator[tuple[str, int, str, str]]:
        for depth, row in _tree(world, nation):
            remark = _whereabouts(world, row) if isinstance(row, Unit) else Level(row.level).label
            if nation == GM:
                remark += f", {world.name(Nation, row.nation)}"
            yield row.key, depth, row.label(world), remark
