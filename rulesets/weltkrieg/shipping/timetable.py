"""When things are free within the month, so that one line can use what an earlier one delivers."""

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.models import Account
from rulesets.weltkrieg.calendar import number_of
from rulesets.weltkrieg.clocks import board_turns, first_impulse, impulses, turn_of


class Freed(dict[tuple[type[Account], str], dict[int, int]]):
    """The part of each account that comes during the month, by the impulse from which it counts."""


class Ashore(dict[str, int]):
    """The board turn from which each unit that is unloaded this month can sail again."""


def _freed(turn: Turn, account: Account) -> dict[int, int]:
    return turn.scratch(Freed).setdefault((type(account), account.key), {})


def next_impulse(turn: Turn, board_turn: int) -> int:
    """The first impulse of the turn after this one."""
    return first_impulse(turn, board_turns(turn).after(board_turn, 1))


def on_hand(turn: Turn, account: Account, impulse: int) -> int:
    later = (points for ready, points in _freed(turn, account).items() if ready > impulse)
    return int(account.amount) - sum(later)


def lacking(turn: Turn, account: Account, needed: int, impulse: int) -> Refusal:
    there = on_hand(turn, account, impulse)
    reason = f"{account.label(turn)} on turn {number_of(turn_of(turn, impulse))}: "
    reason += f"{needed:,} needed, {there:,} there."
    for ready in sorted(_freed(turn, account)):
        if on_hand(turn, account, ready) >= needed:
            usable = board_turns(turn).after(turn_of(turn, impulses(turn).after(ready, -1)), 1)
            return Refusal(f"{reason} There are enough by {board_turns(turn).date(usable)}.")
    return Refusal(reason)


def draw(turn: Turn, account: Account, points: int, impulse: int, working: str) -> None:
    """Take the latest arrivals first, which leaves the most for a line with an earlier turn."""
    if points > on_hand(turn, account, impulse):
        raise lacking(turn, account, points, impulse)
    turn.post(account, -points, working)
    freed = _freed(turn, account)
    for ready in sorted((ready for ready in freed if ready <= impulse), reverse=True):
        taken = min(points, freed[ready])
        freed[ready], points = freed[ready] - taken, points - taken


def release(turn: Turn, account: Account, points: int, impulse: int, working: str) -> None:
    turn.post(account, points, working)
    freed = _freed(turn, account)
    freed[impulse] = freed.get(impulse, 0) + points
