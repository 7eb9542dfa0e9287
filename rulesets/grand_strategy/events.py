"""What the GM does outside the other rules: gifts and fines, broken treaties and intelligence."""

from campaign.engine.effects import as_far_as_it_goes
from campaign.engine.inputs import Pick, Prose
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, listed
from campaign.models import Account
from diplomacy.models import Intelligence, Standing, Treaty
from diplomacy.wars import war_between
from economy.models import EconomyPoints, Morale, ResearchProject, Stock, Supply
from military.models.fleets import GroupKind, Hull, NavalGroup
from rulesets.grand_strategy.choices import other_nation
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.economics.income import city_income
from rulesets.grand_strategy.foreign_policy import record_breach
from rulesets.grand_strategy.models import AtomicProject, Equipment, Nation
from rulesets.grand_strategy.morale import change_morale, morale_of


def adjust(turn: Turn, account: Account, change: int, why: str) -> Number:
    if isinstance(account, Morale):
        return change_morale(turn, account.nation, change, why, account.kind)
    return as_far_as_it_goes(turn, account, change, why)


def not_in_force(world: World, nation: str, treaty: Treaty) -> Refusal | None:
    return None if treaty.standing == Standing.IN_FORCE else Refusal("It is not in force.")


class FindBreach(Order):
    """Rule that a nation has broken a treaty by its deeds. You are then asked what that costs."""

    title = "Find a treaty broken"
    rule = "broken-treaties"
    wording = ("Rule that {breaker} has broken “{treaty}”",)
    by_gm = True

    treaty = Pick("Treaty", Treaty, not_in_force)
    breaker = Pick("Broken by", Nation)

    def check(self, world: World) -> None:
        if self.breaker.key not in self.treaty.parties:
            raise Refusal(f"{self.breaker.name} is not a party to it.", field="breaker")

    def carry_out(self, turn: Turn) -> None:
        record_breach(turn, self.breaker.key, self.treaty)


def true_figures(world: World, nation: str) -> dict[str, str]:
    ordinary, educated = pools(world, nation)
    groups = world.of(NavalGroup, nation)
    fleet = {kind: sum(g.amount for g in groups if g.kind == kind) for kind in GroupKind}
    stocks: dict[str, int] = {}
    for stock in world.of(Stock, nation):
        name = world.name(Equipment, stock.equipment)
        stocks[name] = stocks.get(name, 0) + int(stock.amount)
    work = [
        row for kind in (ResearchProject, AtomicProject, Hull) for row in world.of(kind, nation)
    ]
    reserves = figure(EconomyPoints.of(world, nation).amount)
    return {
        "Economy": f"{reserves} EP in reserve, income {city_income(world, nation):,}",
        "Manpower": f"{figure(ordinary.amount)}, and {figure(educated.amount)} educated",
        "Morale": figure(morale_of(world, nation).amount),
        "Supply": figure(sum(supply.amount for supply in world.of(Supply, nation))),
        "Naval groups": listed(f"{figure(size)} {kind.value}" for kind, size in fleet.items()),
        "Stockpile": listed(f"{count:,} {name}" for name, count in stocks.items()) or "Empty",
        "Under way": "; ".join(row.label(world) for row in work) or "Nothing",
    }


class AnswerIntelligence(Question):
    """Answer more fully in peace, and for a nation that asks few and narrow questions. It sees
    only what you write."""

    rule = "intelligence-questions"

    answer = Prose("What its agents report")


class AskIntelligence(Order):
    """Ask about another nation. Answers are fuller in peace, and when you ask few and narrow
    questions. They are kept with their date."""

    title = "Ask intelligence"
    rule = "intelligence-questions"
    wording = ("Ask about {target}: “{question}”",)

    target = other_nation("About")
    question = Prose("Question")

    def carry_out(self, turn: Turn) -> None:
        if turn.forecast_for:
            turn.doubt("The GM will answer.")
            return
        target, before = self.target, turn.before
        now = sum(line["type"] == self.name for line in turn.sheets[self.nation])
        earlier = len(before.of(Intelligence, self.nation))
        facts = {
            "Question": self.question,
            "The two are": "At war" if war_between(turn, self.nation, target.key) else "At peace",
            "Questions asked": f"{now} this month, {earlier} before",
            **true_figures(before, target.key),
        }
        text = f"{turn.name(Nation, self.nation)} asks about {target.name}."
        if found := turn.ask(AnswerIntelligence, self.nation, self.key, text, facts):
            turn.note(f"Answer: {found.answer}")
            turn.add(
                Intelligence(
                    key=self.key,
                    nation=self.nation,
                    target=target.key,
                    asked=turn.now,
                    question=self.question,
                    answer=found.answer,
                )
            )
