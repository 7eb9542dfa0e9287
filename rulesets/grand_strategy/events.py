"""What the GM does outside the other rules: events, requests and intelligence."""

from django.db import models

from campaign.engine.inputs import MOST, Count, Many, OneOf, Pick, Prose, Words
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure, listed, signed
from campaign.models import Account
from diplomacy.models import Intelligence, Standing, Treaty
from diplomacy.wars import war_between
from economy.models import EconomyPoints, MoraleKind, ResearchProject, Stock, Supply
from military.models.fleets import GroupKind, Hull, NavalGroup
from rulesets.grand_strategy.choices import other_nation
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.economics.income import city_income
from rulesets.grand_strategy.foreign_policy import record_breach
from rulesets.grand_strategy.models import AtomicProject, Equipment, Nation
from rulesets.grand_strategy.morale import change_morale, morale_of


class Figure(models.TextChoices):
    ECONOMY_POINTS = "economy-points"
    MANPOWER = "manpower"
    EDUCATED = "educated", "Educated manpower"
    MORALE = "morale"
    MAXIMUM_MORALE = "maximum-morale"


def adjust(turn: Turn, nation: str, which: str, change: int, why: str) -> str:
    """Change one of a nation's figures as far as it can go, and say by how much."""
    if which in (Figure.MORALE, Figure.MAXIMUM_MORALE):
        kind = MoraleKind.CURRENT if which == Figure.MORALE else MoraleKind.MAXIMUM
        moved = change_morale(turn, nation, change, why, kind.value)
    else:
        accounts: dict[str, Account] = {
            Figure.ECONOMY_POINTS: EconomyPoints.of(turn, nation),
            **dict(zip((Figure.MANPOWER, Figure.EDUCATED), pools(turn, nation), strict=True)),
        }
        moved = max(change, -accounts[which].amount)
        turn.post(accounts[which], moved, why)
    limit = "" if moved == change else f", which is all that it could move of {signed(change)}"
    return f"{Figure(which).label}: {signed(moved)}{limit}."


class AnnounceEvent(Order):
    """Put a piece of news in some nations' reports, or in all."""

    title = "Announce an event"
    rule = "gm-discretion"
    wording = ("Announce “{text}”", " to {nations}")
    by_gm = True

    text = Prose("What happened")
    nations = Many(Pick("Who hears of it", Nation, help="Tick none for everyone."), required=False)

    def carry_out(self, turn: Turn) -> None:
        turn.tell([nation.key for nation in self.nations] or None, self.text)


class AdjustFigure(Order):
    """Give or take economy points, manpower or morale as the month opens. To change any other
    record, use its table in the admin."""

    title = "Give or take"
    rule = "gm-discretion"
    wording = ("Change the {figure} of {target} by {change}: {reason}",)
    by_gm = True

    target = Pick("Nation", Nation)
    figure = OneOf("Figure", Figure)
    change = Count("Change", -MOST, help="Below 0 to take.")
    reason = Words("Reason", help="The nation reads this in its ledger.")

    def carry_out(self, turn: Turn) -> None:
        why = f"The GM: {self.reason}"
        turn.note(adjust(turn, self.target.key, self.figure, self.change, why))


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


class AnswerRequest(Question):
    """Your decision stands. To turn a loose order into figures, also write them on that nation's
    sheet."""

    rule = "gm-discretion"

    reply = Prose("Your reply")
    economy_points = Count("Economy points to give or take", -MOST, default=0)
    manpower = Count("Manpower to give or take", -MOST, default=0)
    morale = Count("Morale change", -200, 200, default=0)


class Request(Order):
    """Anything that the rules do not cover: a scheme of your own, a loose order for the GM to put
    into figures, or an objection. The reply comes with your report."""

    title = "Request to the GM"
    rule = "gm-discretion"
    wording = ("Ask the GM: “{text}”",)

    text = Prose("Request")

    def carry_out(self, turn: Turn) -> None:
        turn.doubt("The GM will answer.")
        text = f"{turn.name(Nation, self.nation)} has a request."
        answer = turn.ask(AnswerRequest, self.nation, self.key, text, {"Request": self.text})
        if answer is None:
            return
        turn.note(f"The GM: {answer.reply}")
        for which, change in (
            (Figure.ECONOMY_POINTS, answer.economy_points),
            (Figure.MANPOWER, answer.manpower),
            (Figure.MORALE, answer.morale),
        ):
            if change:
                turn.note(adjust(turn, self.nation, which, change, "The GM's ruling on a request"))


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
