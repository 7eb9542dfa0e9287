"""The base of the orders that buy: paying from the treasury or a budget, and ordering the goods."""

from collections.abc import Sequence
from typing import Any

from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from economy.paying import FromAccount
from rulesets.island_war.calendar import in_play
from rulesets.island_war.models.treasury import Budget, Goods, Purchase, Treasury
from rulesets.island_war.purchases.prices import Quote, Tally

Bill = Sequence[tuple[str, int, Quote]]
"""For each thing on a line: its name, how many, and the quote for one."""


class Tallies(dict[str, Tally]):
    """What each line has spent this turn, by its order's key."""


class Barred(dict[str, Refusal]):
    """The lines that a broken limit covers, by their order's key."""


def total(bill: Bill) -> int:
    return sum(count * quote.price for _, count, quote in bill)


def on_order(world: World, nation: str, *goods: Goods) -> list[Purchase]:
    return [purchase for purchase in world.of(Purchase, nation) if purchase.goods in goods]


def require_funds(turn: Turn, nation: str, price: int, count: int = 1) -> None:
    """A line is paid for whole or not at all."""
    treasury = Treasury.of(turn, nation)
    if price * count > treasury.amount:
        reason = FromAccount(turn, price, "treasury", treasury).shortfall(count).reason
        if fewer := treasury.amount // price:
            reason += f" That would pay for {figure(fewer)}."
        raise Refusal(reason, "treasury")


class Buy(Order):
    def pay(self, turn: Turn, bill: Bill) -> None:
        """Pay for all of a bill, or refuse the line."""
        for name, _, quote in bill:
            if quote.working:
                which = f"{name}, " if len(bill) > 1 else ""
                turn.note(f"{which}{figure(quote.price)} each. {quote.working}.")
        if refusal := turn.scratch(Barred).get(self.key):
            reason = f"{refusal.reason} This line would cost {figure(total(bill))}."
            raise Refusal(reason, refusal.rule)
        if in_play(turn):
            alike = bill[0][1] if len(bill) == 1 else 1
            require_funds(turn, self.nation, total(bill) // alike, alike)
        tally = turn.scratch(Tallies)[self.key] = Tally()
        for name, count, quote in bill:
            budget = Budget.of(turn, self.nation, quote.arm.value)
            purse = Treasury.of(turn, self.nation) if in_play(turn) else budget
            working = f"{figure(count)} × {name}, at {figure(quote.price)}"
            working += f". {quote.working}" if quote.working else ""
            turn.post(purse, -count * quote.price, working)
            tally[quote.arm] += count * quote.price
            tally.add(quote.shares, count)

    def order(self, turn: Turn, bill: Bill, **columns: Any) -> None:
        """Have the goods arrive as the turn ends."""
        made = {"key": self.key, "nation": self.nation, "due": turn.now + 1, "paid": total(bill)}
        turn.add(Purchase.make(**made, **columns))

    def buy(self, turn: Turn, name: str, count: int, quote: Quote, **columns: Any) -> None:
        """Pay for, and order, so many of one thing."""
        bill = [(name, count, quote)]
        self.pay(turn, bill)
        self.order(turn, bill, count=count, **columns)


class InPlay(Order):
    """An order that means nothing at the set-up."""

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return in_play(world)

    def check(self, world: World) -> None:
        if not in_play(world):
            raise Refusal(f"This order can be given from {world.date(1)}, after the set-up.")
