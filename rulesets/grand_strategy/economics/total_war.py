"""Total War: the GM's offer, its launch, and the irregulars that it allows."""

from fractions import Fraction
from math import floor

from campaign.engine.inputs import Count, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import figure, listed
from diplomacy.models import Act
from diplomacy.wars import declarations, enemies
from economy.deliveries import deliver
from economy.models import Condition, Stock
from economy.paying import FromAllowance, ration
from rulesets.grand_strategy.economics.costs import add_manpower, crew_of, manning, pools
from rulesets.grand_strategy.economics.income import base_recruits, with_educated
from rulesets.grand_strategy.models import Category, City, Nation
from rulesets.grand_strategy.models.nations import TotalWar
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.research.designs import standard_type
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import home_of, is_occupied, not_ruled


class OfferTotalWar(Question):
    """Total War is for a nation whose war is both desperate and popular. The suggestion takes a
    lost home city as desperate. The player then decides whether to launch it."""

    rule = "total-war-permission"

    offer = Tick("Offer Total War")


@rule("total-war-permission")
def offer_total_war(turn: Turn, key: str) -> None:
    nation, foes = turn.get(Nation, key), enemies(turn, key)
    if not foes and nation.total_war == TotalWar.OFFERED:
        nation.total_war = TotalWar.NO.value
        turn.tell([key], "You are at peace, so the offer of Total War has lapsed.")
    if not foes or nation.total_war != TotalWar.NO or turn.forecast_for:
        return
    if nation.defeated is not None:
        return
    morale = morale_of(turn, key).amount
    lost = [c.name for c in turn.all(City) if c.nation != key and home_of(turn, c) == key]
    drained = pools(turn, key)[0].amount < nation.opening_manpower * book(turn).drained_manpower
    new_war = any(
        act.act == Act.WAR and key in (act.nation, act.other) for act in declarations(turn)
    )
    if not (lost or drained or new_war):
        return
    facts = {
        "At war with": names_of(turn, foes),
        "Home cities lost": listed(lost) or "None",
        "Morale": figure(morale),
        "Manpower": figure(floor(pools(turn, key)[0].amount)),
    }
    suggestion = {"offer": bool(lost) and morale >= book(turn).popular_morale}
    text = f"May {nation.name} launch Total War?"
    answer = turn.ask(OfferTotalWar, key, key, text, facts, suggestion)
    if answer and answer.offer:
        nation.total_war = TotalWar.OFFERED.value
        turn.tell([key], "The GM rules that you may launch Total War.")


class LaunchTotalWar(Order):
    """Once the GM has offered it: your opening stock of manpower again, {total_war_factor} times
    the manpower income, irregular squads, and the choice to let domestic spending move maximum
    morale."""

    title = "Launch Total War"
    rule = "total-war-manpower"
    wording = ("Launch Total War",)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return world.get(Nation, nation).total_war == TotalWar.OFFERED

    def carry_out(self, turn: Turn) -> None:
        nation = turn.get(Nation, self.nation)
        if nation.total_war == TotalWar.NO:
            raise Refusal("The GM has not offered you Total War.", "total-war-permission")
        if nation.total_war != TotalWar.OFFERED:
            raise Refusal("Total War can be launched only once.", "total-war-permission")
        nation.total_war = TotalWar.LAUNCHED.value
        grant = with_educated(turn, nation.opening_manpower)
        add_manpower(turn, self.nation, grant, "Total War: the opening stock once more")
        turn.note(f"{figure(grant.ordinary)} manpower and {figure(grant.educated)} educated.")


def not_in_total_war(world: World, nation: str, other: Nation) -> Refusal | None:
    if other.total_war == TotalWar.LAUNCHED:
        return None
    return Refusal(f"{other.name} is not waging Total War.")


class EndTotalWar(Order):
    """End a nation's Total War as this month closes. It cannot be launched again."""

    title = "End Total War"
    rule = "total-war-permission"
    wording = ("End the Total War of {target}",)
    by_gm = True

    target = Pick("Nation", Nation, not_in_total_war)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(other.total_war == TotalWar.LAUNCHED for other in world.all(Nation))

    def carry_out(self, turn: Turn) -> None:
        self.target.total_war = TotalWar.ENDED.value
        turn.tell([self.target.key], "The GM rules that your Total War is over.")


def not_at_home(world: World, nation: str, city: City) -> Refusal | None:
    if refusal := not_ruled(world, nation, city):
        return refusal
    return Refusal(f"{city.name} is not a home city.") if is_occupied(world, city) else None


class RaiseIrregulars(Order):
    """In Total War, raise irregular squads at home for their manpower alone: up to one a month for
    every {income_per_irregular} of your usual manpower income."""

    title = "Raise irregulars"
    rule = "total-war-manpower"
    wording = ("Raise {count} irregular squads at {city}",)

    count = Count("Squads")
    city = Pick("City", City, not_at_home)

    def carry_out(self, turn: Turn) -> None:
        if turn.get(Nation, self.nation).total_war != TotalWar.LAUNCHED:
            raise Refusal("Irregulars can be raised only in Total War.")
        item, figures = standard_type(turn, Category.IRREGULARS), book(turn)
        most = floor(Fraction(base_recruits(turn, self.nation), figures.income_per_irregular))
        needs = [
            FromAllowance(turn, 1, "", ("irregulars", self.nation), "Squads this month", most),
            *manning(turn, self.nation, crew_of(turn, item)),
        ]
        count = ration(turn, self.count, item.name, needs)
        stock = Stock.of(turn, self.nation, self.city.key, item.key, Condition.READY.value)
        turn.note(f"In stock from {deliver(turn, stock, count, figures.production_months)}.")
