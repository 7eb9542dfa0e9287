"""Copies of a position's rows, for simulations of a larger campaign."""

from collections.abc import Iterable, Mapping

from campaign.engine.turn import Turn
from campaign.engine.world import R
from campaign.models import Account, HouseRule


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


def multiply_settings(turn: Turn, names: Iterable[str], times: int) -> None:
    """By house rules. Each setting is one figure, or a table of them."""
    for name in names:
        value = getattr(turn.settings, name)
        if isinstance(value, Mapping):
            value = {row: cell * times for row, cell in value.items()}
        else:
            value *= times
        house_rule = turn.find(HouseRule, name) or turn.add(HouseRule(setting=name))
        house_rule.value = turn.settings.declared()[name].write(value)
