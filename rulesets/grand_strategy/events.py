"""What the GM gives and takes, within the book's limits."""

from campaign.engine.effects import as_far_as_it_goes
from campaign.engine.turn import Turn
from campaign.figures import Number
from campaign.models import Account
from economy.models import Morale
from rulesets.grand_strategy.morale import change_morale


def adjust(turn: Turn, account: Account, change: int, why: str) -> Number:
    if isinstance(account, Morale):
        return change_morale(turn, account.nation, change, why, account.kind)
    return as_far_as_it_goes(turn, account, change, why)
