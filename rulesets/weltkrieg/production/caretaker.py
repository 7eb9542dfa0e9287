"""Plain builds. It spends only what is already in hand, so a bad month refuses nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from rulesets.weltkrieg.economy.survey import Country, Survey
from rulesets.weltkrieg.models.economy import Build, ForcePool, Goods, Manpower, ProductionPoints
from rulesets.weltkrieg.models.forces import Arm, Size, Unit, Whereabouts
from rulesets.weltkrieg.models.map import Product
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.models.shipping import Lift
from rulesets.weltkrieg.nations import BRITAIN, OTTOMANS, SERBIA
from rulesets.weltkrieg.production import allies
from rulesets.weltkrieg.production.builds import BuildLift, BuildUnit, RebuildUnit
from rulesets.weltkrieg.production.costs import Price, price
from rulesets.weltkrieg.production.replacements import BuildRpl, BuildSupply, SendThroughRomania
from rulesets.weltkrieg.production.special_units import check_rebuild
from rulesets.weltkrieg.settings import book

RPL_KEPT, LIFT_KEPT, LIFT_AT_A_TIME, DIVISIONS_A_MONTH = 12, 12, 2, 2
GREAT_DIVISION, LESSER_DIVISION = 6, 4


@dataclass
class Purse:
    weaponry: int
    manpower: int

    def pays(self, cost: Price) -> bool:
        if cost.weaponry > self.weaponry or cost.manpower > max(0, self.manpower):
            return False
        self.weaponry -= cost.weaponry
        self.manpower -= cost.manpower
        return True


def _short_of_rpl(view: World, nation: str) -> bool:
    held = sum(unit.strength for unit in view.of(Unit, nation) if unit.arm == Arm.RPL)
    return held < RPL_KEPT


def _patron(view: World, nation: str) -> str:
    return next((key for key in view.rows(Power) if allies.builds_for(view, key, nation)), "")


def _rebuild(view: World, nation: str, purse: Purse) -> Iterator[Intent]:
    for unit in view.of(Unit, nation):
        if unit.status == Whereabouts.DEAD and unit.arm != Arm.RPL:
            cost = price(view, unit.arm, unit.full, rebuilt=True)
            try:
                check_rebuild(view, unit, cost.months)
            except Refusal:
                continue
            if purse.pays(cost):
                yield RebuildUnit, {"unit": unit.key}


def _for_allies(country: Country, purse: Purse) -> Iterator[Intent]:
    view, points = country.world, book(country.world).full_rpl
    cost = price(view, Arm.RPL, points)
    for ally in allies.PATRONS:
        if (
            _patron(view, ally) == country.key
            and _short_of_rpl(view, ally)
            and Manpower.of(view, ally).amount >= cost.manpower
            and (ally != SERBIA or allies.reaches_serbia(country))
            and purse.pays(replace(cost, manpower=0))
        ):
            if ally == OTTOMANS and not allies.transit_bar(country):
                yield SendThroughRomania, {"units": 1}
            else:
                yield BuildRpl, {"points": points, "receiver": ally}


def _for_itself(view: World, nation: str, purse: Purse) -> Iterator[Intent]:
    points = book(view).full_rpl
    if _short_of_rpl(view, nation) and purse.pays(price(view, Arm.RPL, points)):
        yield BuildRpl, {"points": points}
    lift = Lift.of(view, nation).amount
    lift += sum(build.points for build in view.of(Build, nation) if build.goods == Goods.LIFT)
    if nation == BRITAIN and lift < LIFT_KEPT and purse.pays(price(view, "lift", LIFT_AT_A_TIME)):
        yield BuildLift, {"points": LIFT_AT_A_TIME}
    if not view.find(ForcePool, f"{nation}:{Arm.INFANTRY}:{Size.DIVISION}"):
        strength = GREAT_DIVISION if view.get(Power, nation).great else LESSER_DIVISION
        cost = price(view, Arm.INFANTRY, strength)
        if count := sum(purse.pays(cost) for _ in range(DIVISIONS_A_MONTH)):
            yield BuildUnit, {"arm": Arm.INFANTRY.value, "strength": strength, "count": count}


def build(view: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    """Only in a simulation does it lend manpower, or count on an ally to."""
    country = Survey(view)[nation]
    makes = {factory.kind for factory in country.network}
    weaponry, supply = (
        int(ProductionPoints.of(view, nation, kind.value).amount) if kind in makes else 0
        for kind in (Product.WEAPONRY, Product.SUPPLY)
    )
    purse = Purse(weaponry, int(Manpower.of(view, nation).amount))
    if chance and (builder := _patron(view, nation)):
        lent = max(1, price(view, Arm.RPL, book(view).full_rpl).manpower)
        purse.manpower -= lent
        yield allies.AllowReplacements, {"builder": builder, "manpower": lent}
    yield from _rebuild(view, nation, purse)
    yield from _for_allies(country, purse) if chance else ()
    yield from _for_itself(view, nation, purse)
    if batches := supply // book(view).supply_batch_cost:
        yield BuildSupply, {"batches": batches}
