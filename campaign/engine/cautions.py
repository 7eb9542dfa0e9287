"""What a ruleset warns a nation of, having seen its forecast."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from campaign.engine.orders import Order
from campaign.engine.turn import Turn, keys_named
from campaign.figures import Number, from_millionths
from campaign.models.state import Account


@dataclass(frozen=True)
class Caution:
    """It is shown only while the order that mends it can still run in this turn."""

    text: str
    order: type[Order]
    values: Mapping[str, object] = field(default_factory=dict)
    """What that order's form begins with."""
    urgent: bool = False
    """Something will be lost, and not merely left unused."""


def on_the_sheet(turn: Turn, nation: str) -> set[str]:
    """The keys that a nation's lines name."""
    return {key for line in turn.sheets.get(nation, ()) for key in keys_named(line)}


def booked(turn: Turn, nation: str, ledger: type[Account], rule: str) -> list[Number]:
    """The amounts that one rule has entered in one of a nation's ledgers."""
    wanted = nation, ledger.table().name, rule
    entries = (one for one in turn.entries if (one["nation"], one["ledger"], one["rule"]) == wanted)
    return [from_millionths(entry["amount"]) for entry in entries]
