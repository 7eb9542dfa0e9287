"""Transfers between nations. Deals behind them are noted, and never enforced."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Generic, TypeVar

from django.db import models

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, Tick, not_owned
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, figure
from diplomacy.models import Treaty
from diplomacy.wars import war_between
from economy.deliveries import deliver
from economy.models import Condition, EconomyPoints, LocalAccount, MachineTools, Stock, Supply
from economy.paying import FromAccount, Need, allowed, ration
from military.models.map import Link
from rulesets.grand_strategy.choices import other_nation, own_goods
from rulesets.grand_strategy.economics.costs import NO_CREW, Crew, add_manpower, crew_of, pools
from rulesets.grand_strategy.foreign_policy import not_binding
from rulesets.grand_strategy.models import City, Design, Equipment, Munitions, Nation
from rulesets.grand_strategy.models.equipment import Source
from rulesets.grand_strategy.research.designs import give_design
from rulesets.grand_strategy.transport.hauls import lift_for_one, lift_in_words, require_suitable
from rulesets.grand_strategy.transport.shipments import shipment_needs

Goods = TypeVar("Goods", bound=LocalAccount)


class Receipts(list[Callable[[], None]]):
    """What nations receive in this phase. It is held back so that all can send only what they had
    in hand, whichever nation's sheet is read first."""


@rule("transfers-between-nations")
def book_receipts(turn: Turn) -> None:
    for receive in turn.scratch(Receipts):
        receive()


class Transfer(Order):
    rule = "transfers-between-nations"

    receiver = other_nation("To")
    deal = Maybe(Pick("Under the deal", Treaty, not_binding))

    def check(self, world: World) -> None:
        if self.deal and self.receiver.key not in self.deal.parties:
            raise Refusal(f"{self.receiver.name} is not a party to that deal.", field="deal")

    def sender(self, world: World) -> str:
        return world.name(Nation, self.nation) + (f", under “{self.deal}”" if self.deal else "")


class SendFunds(Transfer):
    """Send economy points from your reserves, before this month's income. The receiver can spend
    them this month."""

    title = "Send economy points"
    wording = ("Send {amount} EP to {receiver}", " under “{deal}”")

    amount = Count("Economy points")

    def carry_out(self, turn: Turn) -> None:
        treasury, to = EconomyPoints.of(turn, self.nation), self.receiver
        sent = ration(turn, self.amount, f"EP to {to.name}", [FromAccount(turn, 1, "", treasury)])
        theirs, sender = EconomyPoints.of(turn, to.key), self.sender(turn)
        turn.scratch(Receipts).append(partial(turn.post, theirs, sent, f"From {sender}"))
        turn.tell([to.key], f"{sent:,} EP came from {sender}.")


class SendDesign(Transfer):
    """Let another nation build one of your types. You keep the design, and its tools cost them
    half as much again."""

    title = "Send a design"
    wording = ("Send the design of the {design} to {receiver}", " under “{deal}”")

    design = Pick("Design", Design, not_owned)

    def carry_out(self, turn: Turn) -> None:
        to, design = self.receiver.key, self.design
        receive = partial(give_design, turn, to, design.equipment, Source.BOUGHT)
        turn.scratch(Receipts).append(receive)
        turn.tell([to], f"The design of the {design.label(turn)} came from {self.sender(turn)}.")


class Route(models.TextChoices):
    RAIL = "rail"
    ROAD = "road"
    SEA = "sea"
    AIR = "air"


class AllowShipment(Question):
    """The route and the lift have been found, unless the campaign has no map. Say whether
    anything else stops the goods, such as a blockade. Equipment also takes its crews from the
    receiver's manpower, so there is a suggestion only where the receiver has shown that it wants
    them: by a signed deal, or by sending something back this month."""

    rule = "transfers-between-nations"

    allowed = Tick("The goods get through, and are accepted")


@dataclass
class TheirManpower(FromAccount):
    def shortfall(self, wanted: Number) -> Refusal:
        receiver = self.turn.name(Nation, self.account.nation)
        return Refusal(f"{receiver} cannot man any more.", self.rule)


def not_foreign(world: World, nation: str, city: City) -> Refusal | None:
    return Refusal(f"{city.name} is your own city.") if city.nation == nation else None


def holder(world: World, nation: str, city: City) -> str:
    return world.name(Nation, city.nation)


class Shipment(Transfer, Generic[Goods]):
    wording = ("Send {count} × {goods} to {receiver} at {city}, by {route}", ", under “{deal}”")

    goods: Pick[Goods]
    count = Count("How many")
    city = Pick("Deliver to", City, not_foreign, detail=holder)
    route = OneOf("By", Route)

    def crew(self, world: World) -> Crew:
        return NO_CREW

    def check(self, world: World) -> None:
        super().check(world)
        if self.city.nation != self.receiver.key:
            raise Refusal(f"{self.receiver.name} does not hold {self.city.name}.", field="city")
        require_suitable(world, self.goods, self.route, "route")

    def carry_out(self, turn: Turn) -> None:
        goods, to, crew = self.goods, self.receiver, self.crew(turn)
        what, own_pools = goods.what(turn), pools(turn, self.nation)
        needs: list[Need] = [FromAccount(turn, 1, "", goods)]
        if turn.rows(Link):
            needs += shipment_needs(turn, goods, self.count, self.route, self.city)
        most, binding = allowed(self.count, needs)
        turn.doubt(
            "The GM rules on the shipment." + (" The receiver must man it." if any(crew) else ""),
            goods,
            *(pool for pool, each in zip(own_pools, crew, strict=True) if each),
        )
        if binding and not most:
            raise binding.shortfall(self.count)
        if not turn.forecast_for and not self._allowed(turn, most):
            raise Refusal("The GM rules that the goods do not get through.")
        for each, pool in zip(crew, pools(turn, to.key), strict=True):
            if turn.knows(to.key):
                needs.append(TheirManpower(turn, each, "arms-sale-manpower", pool))
        route = f"from {turn.name(Nation, self.nation)} to {to.name}"
        count = ration(turn, self.count, f"{what}, {route}", needs)

        identity = {name: getattr(goods, name) for name in goods.identity}
        theirs = type(goods).of(
            turn, *(identity | {"nation": to.key, "place": self.city.key}).values()
        )
        date = deliver(turn, theirs, count, 1) if turn.knows(to.key) else turn.date(turn.now + 1)
        working = f"From {to.name}, for the crews of {figure(count)} × {what}"
        turn.scratch(Receipts).append(
            partial(_take_crews, turn, self.nation, crew.times(count), working)
        )
        turn.note(lift_in_words(count * lift_for_one(turn, goods, self.route), self.route))
        news = (
            f"{count:,} × {theirs.label(turn)} came from {self.sender(turn)}, for use from {date}."
        )
        turn.tell([to.key], news)

    def _allowed(self, turn: Turn, count: int) -> bool:
        to = self.receiver.key
        returns = (line for line in turn.sheets.get(to, ()) if line["type"].startswith("send-"))
        paid = any(line["values"].get("receiver") == self.nation for line in returns)
        at_war = war_between(turn, self.nation, to) is not None
        facts = {
            "Goods": f"{figure(count)} × {self.goods.label(turn)}",
            "Route": f"By {self.route} to {self.city.name}",
            "Lift needed": f"{ceil(count * lift_for_one(turn, self.goods, self.route)):,}",
            "Deal": str(self.deal or "None"),
            "Sends something back": "Yes" if paid else "No",
        }
        wanted = self.deal or paid or not any(self.crew(turn))
        suggestion = {"allowed": not at_war} if wanted or at_war else None
        text = f"Does a shipment from {turn.name(Nation, self.nation)} reach {self.receiver.name}?"
        answer = turn.ask(AllowShipment, self.nation, self.key, text, facts, suggestion)
        return answer is None or answer.allowed


@rule("arms-sale-manpower")
def _take_crews(turn: Turn, nation: str, crew: Crew, working: str) -> None:
    add_manpower(turn, nation, crew, working)


class SendEquipment(Shipment[Stock]):
    """Send equipment or transport from your stockpile. The receiver hands you its crews' worth of
    manpower, and can use it from next month."""

    title = "Send equipment or transport"

    goods = own_goods("Equipment", Stock)

    def crew(self, world: World) -> Crew:
        crewed = self.goods.kind == Condition.READY
        return crew_of(world, world.get(Equipment, self.goods.equipment)) if crewed else NO_CREW


class SendTools(Shipment[MachineTools]):
    """Send tool sets or production lines. They are very heavy, and the receiver needs the design
    to run them."""

    title = "Send tools"

    goods = own_goods("Tools", MachineTools)


class SendSupply(Shipment[Supply]):
    """Send supply units from one of your stockpiles."""

    title = "Send supply"

    goods = own_goods("Stockpile", Supply)


class SendMunitions(Shipment[Munitions]):
    """Move part of a city's munitions industry to another nation."""

    title = "Send munitions industry"

    goods = own_goods("From", Munitions)
