"""Timed deliveries: what is paid for now and enters an account in a later turn."""

from campaign.engine.turn import Turn
from campaign.figures import Number, storable
from campaign.models import Account
from economy.models import Delivery


def deliver(turn: Turn, account: Account, amount: Number, turns: int, rule: str = "") -> str:
    """Have an amount usable so many turns from now, and give that date."""
    due = turn.now + turns
    delivery = Delivery.make(
        ledger=account.table().name,
        amount=storable(amount),
        due=due,
        rule=rule or turn.rule,
        **{name: getattr(account, name) for name in account.identity},
    )
    if twin := turn.find(Delivery, delivery.own_key()):
        twin.amount = storable(twin.amount + delivery.amount)
    elif delivery.amount:
        turn.add(delivery)
    return turn.date(due)


def hand_over(turn: Turn) -> None:
    """As a turn ends, book whatever is usable from the next."""
    for delivery in turn.all(Delivery):
        if delivery.due <= turn.now + 1:
            working = f"Arrived, for use from {turn.date(turn.now + 1)}"
            turn.post(delivery.account(turn), delivery.amount, working, delivery.rule)
            turn.remove(delivery)
