"""`purchase-catalogue` and `purchase-experience`: what is on sale to a nation, and as what."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from django.db import models

from campaign.engine.inputs import OneOf, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import figure, listed
from rulesets.island_war.calendar import TECH, in_play
from rulesets.island_war.models.forces import Role
from rulesets.island_war.models.map import Nation
from rulesets.island_war.models.price_list import (
    GUNS,
    ON_FOOT,
    VEHICLES,
    Experience,
    Item,
    Sort,
)
from rulesets.island_war.models.treasury import Arm
from rulesets.island_war.price_list import is_listed, list_price, tech_date
from rulesets.island_war.purchases.prices import Terms, arm_of, parts, quote

RULE = "purchase-catalogue"

TROOPS = (Sort.PACKAGE, *ON_FOOT, Sort.MOTORCYCLE, *GUNS, *VEHICLES)

RAW = (Experience.CONSCRIPT.value, Experience.GREEN.value)
UP_TO_REGULAR = (*RAW, Experience.REGULAR.value)
UP_TO_VETERAN = (*UP_TO_REGULAR, Experience.VETERAN.value)

Detail = Callable[[World, str, Item], str]


def flagged(world: World, item: Item, flag: Callable[[Item], bool]) -> bool:
    """A package is whatever any of its contents is."""
    return flag(item) or any(flagged(world, world.get(Item, key), flag) for key in item.contents)


def is_militia(world: World, item: Item) -> bool:
    return flagged(world, item, lambda one: one.militia)


def is_airborne(world: World, item: Item) -> bool:
    return flagged(world, item, lambda one: one.airborne)


def super_heavies(world: World, item: Item) -> int:
    return sum(n for part, n in parts(world, item) if part.super_heavy) or int(item.super_heavy)


def not_on_sale(
    world: World, nation: str, item: Item, sorts: Collection[str], *, militia: bool = False
) -> Refusal | None:
    kit = world.get(Nation, nation).kit
    if item.kind == Sort.TRP:
        return Refusal("TRPs are never sold. Batteries register them.", "starting-budgets")
    if item.kind not in sorts:
        return Refusal(f"{item.name} is bought with another order than this.", RULE)
    if item.kit and item.kit != kit:
        return Refusal(f"{item.name} is on the {item.kit} list. You buy from the {kit}.", RULE)
    if not is_listed(world, item):
        dates = f"from {TECH.date(item.first)} to {TECH.date(item.last)}"
        now = TECH.date(tech_date(world))
        return Refusal(f"{item.name} is listed {dates}, and the tech date is {now}.", RULE)
    if flagged(world, item, lambda one: one.captured):
        return Refusal(f"{item.name} is listed as captured. It can only be taken in battle.", RULE)
    if is_militia(world, item) != militia:
        why = "is not on the militia list" if militia else "is militia. Use “Raise militia”"
        return Refusal(f"{item.name} {why}.", "militia-purchase")
    if not any(list_price(world, item, grade) for grade in UP_TO_VETERAN):
        return Refusal(f"{item.name} has no price at this tech date.", RULE)
    return None


def on_sale(world: World, nation: str, sorts: Collection[str]) -> list[Item]:
    return [item for item in world.all(Item) if not not_on_sale(world, nation, item, sorts)]


def grades(world: World, role: str = "", *, personal: bool = False) -> tuple[str, ...]:
    """The experience at which troops are sold now."""
    if role in (Role.MARINE, Role.AIRBORNE):
        return (Experience.REGULAR.value,)
    return RAW if in_play(world) else UP_TO_REGULAR if personal else UP_TO_VETERAN


def require_terms(world: World, item: Item, terms: Terms, *, personal: bool = False) -> None:
    if is_airborne(world, item) != (terms.role == Role.AIRBORNE):
        why = "is not on the airborne list"
        if terms.role != Role.AIRBORNE:
            why = "is on the airborne list. Give it the role airborne, or leave that empty"
        raise Refusal(f"{item.name} {why}.", "special-troop-prices")
    if terms.experience not in (allowed := grades(world, terms.role, personal=personal)):
        if len(allowed) == 1:
            raise Refusal("Marines and airborne troops are always regular.", "purchase-experience")
        if in_play(world):
            reason = "After the set-up, troops are bought conscript or green."
            raise Refusal(reason, "purchase-experience")
        who = "A personal force is" if personal else "At the set-up, troops are"
        rule = "personal-forces" if personal else "starting-experience"
        raise Refusal(f"{who} {listed(allowed, 'or')}.", rule)
    if not list_price(world, item, terms.experience):
        sold = listed((grade for grade in UP_TO_VETERAN if list_price(world, item, grade)), "or")
        raise Refusal(f"{item.name} is sold only as {sold}.", RULE)


def prices(world: World, nation: str, item: Item, *, personal: bool = False) -> str:
    """Beside an item in a list: what one costs at each experience, and what limits it."""
    role = Role.AIRBORNE.value if is_airborne(world, item) else ""
    sold = (one for one in grades(world, role, personal=personal) if list_price(world, item, one))
    quotes = {grade: quote(world, item, Terms(grade, role)) for grade in sold}
    said = [", ".join(f"{grade} {figure(one.price)}" for grade, one in quotes.items()), role]
    if item.kind in VEHICLES:
        said.append(f"{figure(item.tons)} tons{', super-heavy' if item.super_heavy else ''}")
    return " · ".join(filter(None, said))


def regular_price(world: World, item: Item) -> int:
    """Of a strike package or a fortification."""
    return int(list_price(world, item, Experience.REGULAR))


def _price_alone(world: World, nation: str, item: Item) -> str:
    return figure(regular_price(world, item))


class ByArm(Pick[Item]):
    """Troops, under the names of the set-up's budgets."""

    def __init__(self, label: str, sorts: Collection[str], detail: Detail = prices) -> None:
        super().__init__(label, Item, partial(not_on_sale, sorts=sorts), detail=detail)

    def options(self, world: World, nation: str) -> dict[str, str]:
        labels = super().options(world, nation)
        arms = {key: arm_of(world, world.get(Item, key)) for key in labels}
        in_order = (key for arm in Arm for key in labels if arms[key] == arm)
        return {key: f"{arms[key].label}: {labels[key]}" for key in in_order}


def fitting(label: str, sort: Sort) -> Pick[Item]:
    """Something that has no experience of its own."""

    def objection(world: World, nation: str, item: Item) -> Refusal | None:
        unpriced = Refusal(f"{item.name} has no regular price.", RULE)
        refusal = not_on_sale(world, nation, item, [sort])
        return refusal or (None if regular_price(world, item) else unpriced)

    return Pick(label, Item, objection, detail=_price_alone)


class Offered(OneOf):
    """A choice whose list, and the words beside each, follow the state of the campaign."""

    def __init__(
        self,
        label: str,
        kinds: type[models.TextChoices],
        offer: Callable[[World], dict[str, str]],
        default: str | None = None,
        *,
        preset: bool = True,
        help: str = "",
    ) -> None:
        super().__init__(label, kinds, default=default, help=help)
        self.offer, self.preset = offer, preset

    def options(self, world: World, nation: str) -> dict[str, str]:
        offered = self.offer(world).items()
        return {key: " · ".join(filter(None, (self.labels[key], said))) for key, said in offered}


def experience(*, personal: bool = False) -> Offered:
    def offer(world: World) -> dict[str, str]:
        usual = dict.fromkeys(grades(world, personal=personal), "")
        return usual | {"regular": usual.get("regular", "marines and airborne only")}

    hint = "If empty, green, or regular for marines and airborne."
    return Offered("Experience", Experience, offer, Experience.GREEN.value, preset=False, help=hint)


def required_terms(world: World, keys: Iterable[str], role: str) -> dict[str, str]:
    """The role and the experience in which the rules leave no choice."""
    items = filter(None, (world.find(Item, key) for key in keys))
    role = role or (Role.AIRBORNE.value if any(is_airborne(world, one) for one in items) else "")
    sold, *others = grades(world, role)
    return {} if others else {"role": role, "experience": sold}
