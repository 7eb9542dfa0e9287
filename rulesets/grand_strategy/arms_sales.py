"""Transfers that one nation orders by itself. Treaties behind them are noted, never enforced."""

from functools import partial
from typing import Generic, TypeVar

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from diplomacy.choices import other_nation
from diplomacy.models import Treaty
from diplomacy.treaties import not_binding
from diplomacy.wares import TRANSFERS, Receipts
from economy.models import EconomyPoints, LocalAccount, MachineTools, Stock, Supply
from economy.paying import FromAccount, allowed, ration
from rulesets.grand_strategy.choices import holder, own_goods
from rulesets.grand_strategy.consignments import Consignment, Route
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.models import City, Design, Munitions, Nation
from rulesets.grand_strategy.models.equipment import Source
from rulesets.grand_strategy.research.designs import give_design
from rulesets.grand_strategy.transport.hauls import require_suitable

Goods = TypeVar("Goods", bound=LocalAccount)


class Transfer(Order):
    rule = TRANSFERS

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
    {foreign_surcharge:%} more."""

    title = "Send a design"
    wording = ("Send the design of the {design} to {receiver}", " under “{deal}”")

    design = Pick("Design", Design, not_owned)

    def carry_out(self, turn: Turn) -> None:
        to, design = self.receiver.key, self.design
        receive = partial(give_design, turn, to, design.equipment, Source.BOUGHT)
        turn.scratch(Receipts).append(receive)
        turn.tell([to], f"The design of the {design.label(turn)} came from {self.sender(turn)}.")


def not_foreign(world: World, nation: str, city: City) -> Refusal | None:
    return Refusal(f"{city.name} is your own city.") if city.nation == nation else None


class Shipment(Transfer, Generic[Goods]):
    wording = ("Send {count} × {goods} to {receiver} at {city}, by {route}", ", under “{deal}”")

    goods: Pick[Goods]
    count = Count("How many")
    city = Pick("Deliver to", City, not_foreign, detail=holder)
    route = OneOf("By", Route)
    leading = ("goods", "count", "receiver", "city", "route")

    def check(self, world: World) -> None:
        super().check(world)
        if self.city.nation != self.receiver.key:
            raise Refusal(f"{self.receiver.name} does not hold {self.city.name}.", field="city")
        require_suitable(world, self.goods, self.route, "route")

    def carry_out(self, turn: Turn) -> None:
        cargo = Consignment(turn, self.goods, self.city, self.route)
        needs, manned = cargo.needs(self.count), any(cargo.crew)
        most, binding = allowed(self.count, needs)
        turn.doubt(
            "The GM rules on the shipment." + (" The receiver must man it." if manned else ""),
            self.goods,
            *(pool for pool, n in zip(pools(turn, self.nation), cargo.crew, strict=True) if n),
        )
        if binding and not most:
            raise binding.shortfall(self.count)
        returns = turn.sheets.get(self.receiver.key, ())
        paid = any(
            line["type"].startswith("send-") and line["values"].get("receiver") == self.nation
            for line in returns
        )
        cargo.require_leave(most, self.key, str(self.deal or ""), paid=paid)
        count = ration(turn, self.count, cargo.working, [*needs, *cargo.manning()])
        cargo.dispatch(count, self.sender(turn))


class SendEquipment(Shipment[Stock]):
    """Send equipment or transport from your stockpile. The receiver hands you its crews' worth of
    manpower, and can use it from next month."""

    title = "Send equipment or transport"

    goods = own_goods("Equipment", Stock)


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
