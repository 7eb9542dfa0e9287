"""National morale, which runs from 0 to a maximum that can itself fall."""

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, signed
from economy.models import Morale, MoraleKind
from rulesets.grand_strategy.settings import book


def morale_of(world: World, nation: str, kind: str = MoraleKind.CURRENT.value) -> Morale:
    return Morale.of(world, nation, kind)


def change_morale(
    turn: Turn, nation: str, change: Number, why: str, kind: str = MoraleKind.CURRENT.value
) -> Number:
    """Move morale or its maximum as far as the limits allow, and give the real change."""
    current, maximum = morale_of(turn, nation), morale_of(turn, nation, MoraleKind.MAXIMUM.value)
    account, ceiling = (
        (current, maximum.amount)
        if kind == MoraleKind.CURRENT
        else (maximum, book(turn).morale_ceiling)
    )
    moved = max(0, min(ceiling, account.amount + change)) - account.amount
    turn.post(account, moved, why if moved == change else f"{why}: {signed(change)}, to the limit")
    if current.amount > maximum.amount:
        turn.post(current, maximum.amount - current.amount, "Pulled down to the maximum")
    return moved
