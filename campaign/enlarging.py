"""Copies of a position's rows, for simulations of a larger campaign."""

from campaign.engine.turn import Turn
from campaign.engine.world import R
from campaign.models import Account


def add_twin(turn: Turn, row: R, copy: int, *references: str) -> R:
    """A row for another copy of the map. The columns named point at rows that are copied too."""
    twin = row.clone()
    for column in ("key", *references):
        if value := getattr(row, column):
            setattr(twin, column, f"{value}-{copy}")
    if name := getattr(row, "name", ""):
        vars(twin)["name"] = f"{name} {copy}"
    turn.add(twin)
    if isinstance(twin, Account):
        amount, twin.amount = twin.amount, 0
        turn.post(twin, amount, "Opening position")
    return twin
