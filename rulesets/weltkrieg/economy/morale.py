"""Shaken morale and economic collapse, which the GM confirms."""

from math import ceil

from campaign.engine.inputs import OneOf, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import figure
from rulesets.weltkrieg.economy.settings import ANY_OTHER
from rulesets.weltkrieg.models.economy import Demoralization, ProductionPoints
from rulesets.weltkrieg.models.map import Product
from rulesets.weltkrieg.models.politics import Morale, Power
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import NEUTRAL

NEWS = {
    Morale.STEADY: "{}'s morale is steady again.",
    Morale.SHAKEN: "{}'s morale is shaken.",
    Morale.COLLAPSED: "{}'s economy has collapsed.",
}


def shaken_at(world: World, nation: str) -> int:
    figures = book(world).shaken_at
    return figures.get(nation, figures[ANY_OTHER])


def collapse_at(world: World, nation: str) -> int:
    return ceil(shaken_at(world, nation) * book(world).collapse_at)


def _become(turn: Turn, power: Power, morale: Morale) -> None:
    power.morale = morale.value
    turn.tell(None, NEWS[morale].format(power.name))


class ConfirmShaken(Question):
    """Its factories lose output from this month, until you lift it with “Rule on morale”."""

    rule = "shaken-morale"

    shaken = Tick("Its morale is shaken")


class ConfirmCollapse(Question):
    """Its factories run at a fraction of their level from this month. A nation that leaves the war
    turns neutral at once."""

    rule = "economic-collapse"

    collapses = Tick("Its economy collapses")
    leaves = Tick("It also leaves the war")


def _facts(turn: Turn, power: Power, limit: int) -> dict[str, str] | None:
    """What the GM is told, if the nation's DM has reached a limit."""
    total = Demoralization.of(turn, power.key).amount
    if total < limit:
        return None
    pools = (ProductionPoints.of(turn, power.key, kind) for kind in Product.values)
    turn.doubt(f"With {figure(total)} DM, the GM will rule on your morale.", *pools)
    return {"DM": figure(total), "Limit": figure(limit)}


@rule("economic-collapse")
def check_for_collapse(turn: Turn, nation: str) -> None:
    power = turn.get(Power, nation)
    if power.morale != Morale.COLLAPSED and (
        facts := _facts(turn, power, collapse_at(turn, nation))
    ):
        text = f"Does {power.name}'s economy collapse?"
        suggestion = {"collapses": True, "leaves": False}
        answer = turn.ask(ConfirmCollapse, nation, nation, text, facts, suggestion)
        if answer and answer.collapses:
            _become(turn, power, Morale.COLLAPSED)
        if answer and answer.leaves:
            power.side, power.left = NEUTRAL, turn.now
            turn.tell(None, f"{power.name} leaves the war.")


@rule("shaken-morale")
def check_for_shock(turn: Turn, nation: str) -> None:
    power = turn.get(Power, nation)
    if not power.shaken and (facts := _facts(turn, power, shaken_at(turn, nation))):
        text = f"Is {power.name}'s morale shaken?"
        answer = turn.ask(ConfirmShaken, nation, nation, text, facts, {"shaken": True})
        if answer and answer.shaken:
            _become(turn, power, Morale.SHAKEN)


class RuleOnMorale(Order):
    """Lift or impose shaken morale or a collapse, from this month's production."""

    title = "Rule on morale"
    rule = "shaken-morale"
    wording = ("Rule that {power} is {morale}",)
    by_gm = True

    power = Pick("Nation", Power)
    morale = OneOf("It is now", Morale)

    def carry_out(self, turn: Turn) -> None:
        nation = self.power.key
        if self.power.morale != self.morale:
            _become(turn, self.power, Morale(self.morale))
        limit = (collapse_at if self.power.shaken else shaken_at)(turn, nation)
        if self.morale != Morale.COLLAPSED and Demoralization.of(turn, nation).amount >= limit:
            turn.warn(f"Unless you lower its DM below {limit:,}, you are asked again next month.")
