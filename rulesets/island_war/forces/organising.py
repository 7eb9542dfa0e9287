"""Grouping units into forces, parting them, and standing orders."""

from campaign.engine.inputs import Count, Many, Maybe, OneOf, Pick, Prose, Quantities, Tick, Words
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from campaign.models.state import Commander
from military.holdings import held_in
from military.models.forces import Fielded
from rulesets.island_war.choices import own_force, own_unit
from rulesets.island_war.forces import roster
from rulesets.island_war.models.forces import Force, Scouts, Service, StandingOrder, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Item

APART = (Service.MILITIA, Service.COMMANDO)


def not_fielded(world: World, nation: str, item: Item) -> Refusal | None:
    if world.find(Fielded, f"{nation}:{item.key}"):
        return None
    return Refusal(f"None of your units has a {item.name}.")


class Organise(Order):
    """Put forces and units that stand in one sector into one force: one that you name, or a new
    one. To move a new force this turn, make it in the first window; a move can also take just
    some units of a force."""

    title = "Organise a force"
    rule = "organising-forces"
    wording = (
        "Organise",
        " {into}",
        " “{force_name}”",
        " with {forces}",
        ", taking {units}",
        ", under {commander}",
    )

    into = Maybe(own_force("Force", help="If empty, a new one is made."))
    forces = Many(own_force("Forces that join it"), required=False)
    units = Many(own_unit("Units that join it"), required=False)
    force_name = Maybe(Words("Name"))
    commander = Maybe(Pick("Commander", Commander))

    def check(self, world: World) -> None:
        if not (self.forces or self.units or (self.into and (self.force_name or self.commander))):
            raise Refusal("Choose what is to join, or a force and its new name or commander.")

    def carry_out(self, turn: Turn) -> None:
        whole = [*([self.into] if self.into else []), *self.forces]
        members = [*(unit for force in whole for unit in roster.units_of(turn, force)), *self.units]
        units = list({unit.key: unit for unit in members}.values())
        self._require_fit(turn, units)
        entrenched = all(turn.get(Force, unit.force).entrenched for unit in units)
        force = self.into or roster.form_force(turn, self.key, units)
        roster.enlist(turn, force, units)
        force.name, force.entrenched = self.force_name or force.name, entrenched
        force.commander = self.commander.key if self.commander else force.commander
        roster.drop_empty_forces(turn)

    @staticmethod
    def _require_fit(world: World, units: list[Unit]) -> None:
        first = units[0]
        for unit in units:
            if unit.place != first.place:
                here, there = (world.name(Sector, one.place) for one in (first, unit))
                apart = f"{first.label(world)} is in {here} and {unit.label(world)} in {there}"
                raise Refusal(f"{apart}. Bring them together first.")
            if unit.service != first.service and {unit.service, first.service} & set(APART):
                raise Refusal("Militia and commandos keep to forces of their own kind.")
        roster.require_whole(world, units)
        if len({unit.force for unit in units if unit.service == Service.PERSONAL}) > 1:
            raise Refusal("Each personal force stays with its own commander.", "personal-forces")


class SplitUnit(Order):
    """Part some squads, teams, guns or vehicles off as a unit of their own."""

    title = "Split a unit"
    rule = "organising-forces"
    wording = ("Split {items} off {unit}", ", {alone}")

    unit = own_unit()
    items = Quantities(Pick("Items", Item, not_fielded, shortlist=held_in("unit")))
    alone = Tick("As a force of its own")

    def carry_out(self, turn: Turn) -> None:
        unit, counts = self.unit, {item.key: count for item, count in self.items}
        if unit.service == Service.PERSONAL:
            raise Refusal("A personal force is never split.", "personal-forces")
        for item, count in self.items:
            if count > (held := unit.equipment.get(item.key, 0)):
                raise Refusal(f"{unit.label(turn)} has {figure(held)} × {item.name}.")
        if counts == unit.equipment:
            raise Refusal("That is all of it. Leave something behind, or organise it whole.")
        part = roster.split(turn, unit, counts)
        if len(self.items) == 1:
            part.name = self.items[0][0].name
        if self.alone:
            roster.form_force(turn, self.key, [part])
        turn.note(f"The new unit is {part.label(turn)}.")


class StandingOrders(Order):
    """They hold until you give others, for one force or for all that have none of their own. With
    nothing filled in, they are withdrawn."""

    title = "Standing orders"
    rule = "recon-decision"
    wording = (
        "Standing orders",
        " for {force}",
        ", {scouts}",
        ", call off an attack above {call_off} points",
        ": “{text}”",
    )

    force = Maybe(own_force())
    scouts = Maybe(OneOf("Enemy scouts", Scouts))
    call_off = Maybe(Count("Call off if recon reckons the enemy above, points"))
    text = Maybe(Prose("Anything else"))

    def carry_out(self, turn: Turn) -> None:
        orders = StandingOrder.make(
            nation=self.nation,
            force=self.force.key if self.force else "",
            scouts=self.scouts or "",
            call_off=self.call_off or 0,
            text=self.text or "",
        )
        if earlier := turn.find(StandingOrder, orders.own_key()):
            turn.remove(earlier)
        if self.scouts or self.call_off or self.text:
            turn.add(orders)


def standing_orders(world: World, nation: str, force: str) -> StandingOrder:
    found = (world.find(StandingOrder, f"{nation}:{key}") for key in (force, ""))
    return next(filter(None, found), None) or StandingOrder.make()
