"""Mending, refitting and converting what is in the stockpile."""

from django.db import models

from campaign.engine.inputs import Count, OneOf, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure
from campaign.models import Account
from economy.deliveries import deliver
from economy.models import Condition, EconomyPoints, Stock
from economy.paying import FromAccount, Need, ration
from rulesets.grand_strategy.choices import amount_held
from rulesets.grand_strategy.economics.costs import (
    Crew,
    add_manpower,
    base_cost,
    cost_parts,
    crew_of,
    manning,
    pools,
    priced,
)
from rulesets.grand_strategy.economics.prices import points
from rulesets.grand_strategy.economics.production import not_equipment
from rulesets.grand_strategy.models import Category, City, Equipment, Nation
from rulesets.grand_strategy.models.equipment import LIFT, NOT_MANUFACTURED
from rulesets.grand_strategy.research.designs import has_design, standard_type
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import not_held


def _workshop(turn: Turn, stock: Stock, each: Number) -> list[Need]:
    city = turn.get(City, stock.place)
    if refusal := not_held(turn, stock.nation, city):
        raise refusal
    return points(turn, city, each)


def _return_to_stock(turn: Turn, old: Stock, item: Equipment, count: int) -> None:
    stock = Stock.of(turn, old.nation, old.place, item.key, Condition.READY.value)
    turn.note(f"{figure(count)} × {item.name} in stock from {deliver(turn, stock, count, 1)}.")


def _convert(
    turn: Turn, stock: Stock, wanted: int, what: str, crew: Crew, needs: list[Need]
) -> int:
    """Take items out of stock to make others that need `crew` each, and settle the difference."""
    old = crew_of(turn, turn.get(Equipment, stock.equipment))
    more_crew = manning(turn, stock.nation, crew.beyond(old))
    count = ration(turn, wanted, what, [FromAccount(turn, 1, "", stock), *needs, *more_crew])
    add_manpower(turn, stock.nation, old.beyond(crew).times(count), f"Spare crews: {what}")
    return count


class Mending(models.TextChoices):
    REPAIR = "repair", "For points"
    CANNIBALISE = "cannibalise", "By making one out of two"


def not_damaged(world: World, nation: str, stock: Stock) -> Refusal | None:
    return None if stock.kind == Condition.DAMAGED else Refusal("These are not damaged.")


class RepairArmour(Order):
    """With the design, each damaged vehicle is mended for points equal to its armour. With or
    without it, two wrecks make one working vehicle for nothing. You pay their crews now."""

    title = "Repair or cannibalise armour"
    rule = "armour-repair"
    wording = ("Mend {count} × {stock} {method}",)

    stock = Pick("Vehicles", Stock, not_damaged, detail=amount_held)
    count = Count("Damaged vehicles to use")
    method = OneOf("Method", Mending)

    def check(self, world: World) -> None:
        item = world.get(Equipment, self.stock.equipment)
        if self.method == Mending.REPAIR and not has_design(world, self.nation, item):
            reason = f"Without the design of the {item.name} you can only make one out of two."
            raise Refusal(reason, field="method")
        if self.method == Mending.CANNIBALISE and self.count < 2:
            raise Refusal("It takes two damaged vehicles to make one.", field="count")

    def carry_out(self, turn: Turn) -> None:
        item = turn.get(Equipment, self.stock.equipment)
        wrecks = 1 if self.method == Mending.REPAIR else 2
        needs = [
            FromAccount(turn, wrecks, "", self.stock),
            *(_workshop(turn, self.stock, item.armour) if wrecks == 1 else ()),
            *manning(turn, self.nation, crew_of(turn, item)),
        ]
        count = ration(turn, self.count // wrecks, f"{item.name} mended", needs)
        _return_to_stock(turn, self.stock, item, count)
        if self.count % wrecks:
            turn.note("The odd vehicle stays damaged.")


def refit_points(world: World, old: Equipment, new: Equipment) -> Number:
    """Never less than the rise in base cost, since a listed cost has no characteristics in it."""
    return max(_changed_parts(world, old, new), base_cost(world, new) - base_cost(world, old))


def _changed_parts(world: World, old: Equipment, new: Equipment) -> Number:
    """The new type's value in each characteristic that differs."""
    was, parts = cost_parts(world, old), cost_parts(world, new)
    if book(world).refit_pays_difference:
        return sum(max(0, value - was.get(name, 0)) for name, value in parts.items())

    def differs(name: str) -> bool:
        if name in new.specials:
            return name not in old.specials
        return bool(getattr(old, name) != getattr(new, name))

    return sum(value for name, value in parts.items() if differs(name))


class SimilarType(Question):
    """A refit to a type that is not a derivative needs your leave."""

    rule = "equipment-refit"

    allowed = Tick("The types are alike enough")


def not_refittable(world: World, nation: str, stock: Stock) -> Refusal | None:
    category = world.get(Equipment, stock.equipment).category
    if stock.kind != Condition.READY or category in LIFT | NOT_MANUFACTURED:
        return Refusal("Only working, crewed equipment can be refitted.")
    return None


class Refitting(Order):
    """What refits in the stockpile and in units have in common."""

    rule = "equipment-refit"

    equipment = Pick("New type", Equipment, not_equipment, detail=priced)

    def require_similar(self, turn: Turn, old: Equipment, each: Number, *at_stake: Account) -> None:
        new, nation = self.equipment, turn.name(Nation, self.nation)
        if new.parent == old.key:
            return
        facts = {
            "From": f"{old.name} ({Category(old.category).label})",
            "To": f"{new.name} ({Category(new.category).label})",
            "Points each": figure(each),
        }
        related = old.parent == new.key or (bool(old.parent) and old.parent == new.parent)
        text = f"{nation}: {turn.outcome['text']}?"
        at_stake += (EconomyPoints.of(turn, self.nation), *pools(turn, self.nation))
        turn.doubt("The GM must allow this refit.", *at_stake)
        turn.doubt_later_lines("It may hang on the GM's ruling on a refit.")
        suggestion = {"allowed": True} if related else None
        answer = turn.ask(SimilarType, self.nation, self.key, text, facts, suggestion)
        if answer and not answer.allowed:
            raise Refusal(f"The {new.name} is no derivative of the {old.name}, nor ruled alike.")


class Refit(Refitting):
    """Rebuild stockpiled equipment as a derivative, or as a similar type if the GM allows it. Each
    costs the new type's points for every characteristic that differs."""

    title = "Refit"
    wording = ("Refit {count} × {stock} as the {equipment}",)

    stock = Pick("Old type", Stock, not_refittable, detail=amount_held)
    count = Count("How many")

    def check(self, world: World) -> None:
        if self.equipment.key == self.stock.equipment:
            raise Refusal("They are of that type already.", field="equipment")

    def carry_out(self, turn: Turn) -> None:
        old, new = turn.get(Equipment, self.stock.equipment), self.equipment
        each = refit_points(turn, old, new)
        self.require_similar(turn, old, each, self.stock)
        what, needs = f"{old.name} refitted as the {new.name}", _workshop(turn, self.stock, each)
        count = _convert(turn, self.stock, self.count, what, crew_of(turn, new), needs)
        turn.note(f"{figure(each * count)} points.")
        _return_to_stock(turn, self.stock, new, count)


def not_convertible(world: World, nation: str, stock: Stock) -> Refusal | None:
    item = world.get(Equipment, stock.equipment)
    if stock.kind != Condition.READY or item.category != Category.BOMBER or item.engines < 2:
        return Refusal("Only working bombers with two or more engines can be converted.")
    return None


class ConvertBombers(Order):
    """Turn bombers into air transport, for nothing and for good: 1 point for each with two or
    three engines, and 2 for each with four. Spare aircrew return to the pool."""

    title = "Convert bombers"
    rule = "bomber-conversion"
    wording = ("Convert {count} × {stock} to air transport",)

    stock = Pick("Bombers", Stock, not_convertible, detail=amount_held)
    count = Count("How many")

    def carry_out(self, turn: Turn) -> None:
        bomber = turn.get(Equipment, self.stock.equipment)
        transport = standard_type(turn, Category.AIR_TRANSPORT)
        lift = 2 if bomber.engines >= 4 else 1
        crew = crew_of(turn, transport).times(lift)
        count = _convert(turn, self.stock, self.count, f"{bomber.name} converted", crew, [])
        _return_to_stock(turn, self.stock, transport, count * lift)
