"""The base of every order type."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from campaign.engine.forms import Filled, Values
from campaign.engine.world import World

if TYPE_CHECKING:
    from campaign.engine.turn import Turn


@lru_cache(maxsize=1000)
def _sentence(wording: tuple[str, ...], empty: tuple[str, ...]) -> str:
    return "".join(part for part in wording if not any(f"{{{name}}}" in part for name in empty))


class Order(Filled):
    """Declare inputs as class attributes. The docstring is the help that the player reads."""

    name: ClassVar[str]
    title: ClassVar[str]
    rule: ClassVar[str]
    wording: ClassVar[tuple[str, ...]]
    """The order in words. A part is left out when an input that it names is empty."""
    standing: ClassVar[bool] = False
    """It repeats until changed."""
    single: ClassVar[bool] = False
    """Only the first on a sheet counts."""
    by_gm: ClassVar[bool] = False
    """It belongs on the GM's own sheet."""
    incidental: ClassVar[bool] = False
    """It is no part of a nation's plan for the turn, so it does not keep the caretaker away."""
    attachment: ClassVar[str] = ""
    """The label of a file that its line may carry, if it may."""
    foreseen: ClassVar[bool] = False
    """A line of the GM's that records what everyone knows, so every forecast takes it in."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.name = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()

    def __init__(self, world: World, nation: str, values: Mapping[str, Any], number: int = 0):
        super().__init__(world, nation, values)
        self.key = f"{world.now}-{nation}-{number}"
        """The key for anything private that this order makes. It is the same on every run."""

    def carry_out(self, turn: Turn) -> None:
        raise NotImplementedError

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        """Whether a sheet's list of orders shows it now."""
        return all(one.can_be_filled(world, nation) for one in cls.inputs.values() if one.required)

    @classmethod
    def describe(cls, world: World, values: Mapping[str, Any]) -> str:
        shown = {
            name: declared.show(world, values.get(name, declared.default))
            for name, declared in cls.inputs.items()
        }
        empty = tuple(name for name, text in shown.items() if not text)
        return _sentence(cls.wording, empty).format_map(shown)

    @classmethod
    def repeats(cls, values: Mapping[str, Any]) -> bool:
        return cls.standing

    @classmethod
    def carried_over(cls, world: World, nation: str, values: Values) -> Values | None:
        """What stands on the next sheet, given the world as the turn left it."""
        return values if cls.repeats(values) else None


Intent = tuple[type[Order], dict[str, Any]]
"""An order as a program gives it: its type, and its values as they would be typed."""
