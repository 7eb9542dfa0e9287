"""What a projection takes for granted, and where that may not hold."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from campaign.engine.turn import Turn


class LooseEnd(NamedTuple):
    """What a forecast passed over, and later turns hang on."""

    reason: str
    moves_figures: bool = False
    """If not, it touches only forces, and the key figures stay sure until an order is given."""
    wait: int = 0
    """The further turns that are still free of it."""


@dataclass(frozen=True)
class Assumptions:
    text: str
    loose_ends: Callable[[Turn, str], Iterable[LooseEnd]] = lambda forecast, stage: ()
    """Found in a turn's forecast, which ran from that stage or, with none, from the start."""
    doubt_them: Callable[[Turn, str], None] = lambda forecast, stage: None
    """A sheet's own forecast assumes none of this, and so marks the figures that hang on it."""


NO_BATTLES = Assumptions("No battle is fought.")
