"""What a ruleset uses to describe a picture."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from campaign.engine.orders import Order


@dataclass(frozen=True)
class Heading:
    title: str
    numeric: bool = True
    best: Literal["", "high", "low"] = ""
    """Which end a comparison marks."""
    listed: bool = True
    """If not, only a comparison shows it."""


@dataclass(frozen=True)
class Shortcut:
    """A link to an order's form, begun with some values."""

    order: type[Order]
    values: Mapping[str, object] = field(default_factory=dict)
    title: str = ""
