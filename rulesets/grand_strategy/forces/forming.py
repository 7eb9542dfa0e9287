"""The orders that form units, and the templates that they are formed to."""

from collections.abc import Iterator

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, Tick, Words, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.forces.composition import (
    by_key,
    check_equipment,
    equipment_list,
    from_stock,
)
from rulesets.grand_strategy.forces.depots import Crews
from rulesets.grand_strategy.forces.hierarchy import formation_called
from rulesets.grand_strategy.forces.raising import Raising
from rulesets.grand_strategy.forces.units import Units
from rulesets.grand_strategy.hexes import as_hex, check_hex
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.equipment import AIRCRAFT
from rulesets.grand_strategy.models.forces import Formation, Icon, Service, Size, Template, Unit
from rulesets.grand_strategy.territory import not_held

MOST_AT_ONCE = 100


def _manpower(world: World, nation: str, template: Template) -> str:
    return f"{figure(Crews(world).heads(template.equipment))} manpower"


def own_template(label: str = "Template") -> Maybe[Template]:
    return Maybe(Pick(label, Template, not_owned, detail=_manpower))


def own_formation(label: str = "Formation") -> Maybe[Formation]:
    return Maybe(Pick(label, Formation, not_owned))


def no_pool(world: World, nation: str, origin: Nation) -> Refusal | None:
    in_pools = any(pool.amount for pool in pools(world, nation, origin.key))
    if origin.key != nation and (
        in_pools or any(unit.origin == origin.key for unit in world.of(Unit, nation))
    ):
        return None
    return Refusal(f"You have no foreign manpower from {origin.name}.", "foreign-manpower")


class DefineTemplate(Order):
    """Keep a list of equipment under a name, to form or reorganise units to from next month. One
    of the same name is replaced, which changes no unit."""

    title = "Define a template"
    rule = "forming-units"
    wording = ("Define the template “{template_name}”: {equipment}",)

    template_name = Words("Name")
    icon = OneOf("Icon", Icon)
    size = OneOf("Size", Size, default=Size.DIVISION.value)
    equipment = equipment_list("Equipment", required=True)

    def check(self, world: World) -> None:
        check_equipment(world, self.icon, Service.REGULAR, by_key(self.equipment))

    def carry_out(self, turn: Turn) -> None:
        name = self.template_name
        same = (
            one for one in turn.of(Template, self.nation) if one.name.casefold() == name.casefold()
        )
        template = next(same, None) or turn.add(Template(key=self.key, nation=self.nation))
        template.name, template.icon, template.size = name, self.icon, self.size
        template.equipment = by_key(self.equipment)
        turn.note(f"{_manpower(turn, self.nation, template)}.")


def numbered(world: World, nation: str, name: str, count: int) -> list[str]:
    """“#” in a name takes the lowest numbers that are free. Several units always get numbers."""
    if "#" not in name:
        if count == 1:
            return [name]
        name += " #"
    taken = {unit.name for unit in world.of(Unit, nation)}
    names: Iterator[str] = (name.replace("#", str(n), 1) for n in range(1, len(taken) + count + 1))
    return [one for one in names if one not in taken][:count]


class Placing(Order):
    """What forming and reconstituting have in common."""

    city = Pick("Where", City, not_held, help="It draws on that theatre's stocks, by land.")
    equipment = from_stock("Equipment of each", "In place of a template's.")
    rush = Tick("Rush into action", reads="at once", help="It stays longer at low readiness.")
    template = own_template()
    formation = own_formation()
    new_formation = Maybe(Words("Or a new formation", help="The name that an earlier line gives."))
    hex = Maybe(Words("Hex", help="For an air unit, its airfield. Empty: the city's own."))

    def check(self, world: World) -> None:
        if self.formation and self.new_formation:
            raise Refusal("Choose a formation or name a new one, not both.", field="new_formation")
        check_hex(self.hex)

    def pattern(self) -> Unit:
        return Unit(
            key=self.key,
            nation=self.nation,
            place=self.city.key,
            theatre=self.city.theatre,
            position=as_hex(self.hex or ""),
            template=self.template.key if self.template else "",
            equipment=by_key(self.equipment) or (self.template.equipment if self.template else {}),
            committed=self.rush,
        )

    def command(self, turn: Turn, otherwise: str) -> Formation | None:
        if self.new_formation:
            return formation_called(turn, self.nation, self.new_formation)
        return self.formation or turn.find(Formation, otherwise)


class FormUnit(Placing):
    """Form one unit, or many alike, from stock, from existing units or from both. They appear after
    {forming_turns:half-week turn} at {new_readiness}% readiness, and are fully ready after
    {working_up_months:month} unless they fight."""

    title = "Form units"
    rule = "forming-units"
    wording = (
        "Form {count} × “{unit_name}” at {city}",
        " as {service}",
        " to the template {template}",
        " with {equipment}",
        " out of {units}",
        ", with men from {pool}",
        ", in {formation}",
        ", in {new_formation}",
        ", to fight {rush}",
    )

    leading = ("unit_name", "count", "template", "city", "formation", "service", "equipment")
    unit_name = Words("Name", help="# stands for the next free number.")
    count = Count("How many", 1, MOST_AT_ONCE, default=1)
    service = OneOf("Service", Service, default=Service.REGULAR.value)
    units = Units("Out of these units", help="Stock makes up the rest.", required=False)
    share = Count("Share of each that they give up, %", 1, 100, default=100)
    icon = Maybe(OneOf("Icon", Icon, help="Empty: that of the template or the first unit."))
    size = Maybe(OneOf("Size", Size))
    pool = Maybe(Pick("Foreign manpower", Nation, no_pool, help="For an expatriate unit."))

    def check(self, world: World) -> None:
        super().check(world)
        if not (self.template or self.equipment or self.units):
            raise Refusal("Give a template, a list of equipment, or units to form it out of.")

    def carry_out(self, turn: Turn) -> None:
        unit, first = self.pattern(), self.units[0] if self.units else None
        model = self.template or first
        unit.name, unit.service = self.unit_name, self.service
        unit.icon = self.icon or (model.icon if model else self._plain_icon())
        unit.size = self.size or (model.size if model else self._plain_size(unit.icon))
        unit.origin = self.pool.key if self.pool else first.origin if first else ""
        names = numbered(turn, self.nation, self.unit_name, self.count)
        formation = self.command(turn, first.formation if first else "")
        Raising(turn, unit, self.units, self.share).carry_out(names, formation)

    def _plain_icon(self) -> str:
        if self.service == Service.STATIC_AA:
            return Icon.ANTI_AIRCRAFT.value
        flies = any(item.category in AIRCRAFT for item, _ in self.equipment)
        return (Icon.AIR if flies else Icon.INFANTRY).value

    @staticmethod
    def _plain_size(icon: str) -> str:
        small = icon in (Icon.AIR, Icon.HQ, Icon.ANTI_AIRCRAFT)
        return (Size.REGIMENT if small else Size.DIVISION).value
