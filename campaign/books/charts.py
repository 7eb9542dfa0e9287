"""Where a line chart's marks go, in hundredths of its width and height from the top left."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import count
from math import ceil, floor, log10

from campaign.figures import Number

MOST_BANDS = 4


def round_steps(low: Number, high: Number) -> list[Number]:
    """A few evenly spaced round figures that enclose a range."""
    if low == high:
        low, high = 0, high or 1
    finest = max(-6, floor(log10(abs(float(high - low)))) - 1)
    steps = (Fraction(10) ** power * size for power in count(finest) for size in (1, 2, 5))
    step = next(one for one in steps if ceil(high / one) - floor(low / one) <= MOST_BANDS)
    return [step * n for n in range(floor(low / step), ceil(high / step) + 1)]


@dataclass(frozen=True)
class Plot:
    levels: Sequence[Number]
    scale: Sequence[Number]
    """Ascending. It runs from the foot of the chart to its top."""

    @classmethod
    def ruled(cls, levels: Sequence[Number], others: Sequence[Number] = ()) -> Plot:
        """`others` are the levels of further lines, which must fit too."""
        return cls(levels, round_steps(min([*levels, *others]), max([*levels, *others])))

    @classmethod
    def bare(cls, levels: Sequence[Number]) -> Plot:
        return cls(levels, [min(levels), max(levels)])

    def x(self, index: int) -> float:
        return round(100 * index / (len(self.levels) - 1), 2) if len(self.levels) > 1 else 50

    @cached_property
    def _ends(self) -> tuple[float, float]:
        return float(self.scale[0]), float(self.scale[-1])

    def y(self, level: Number) -> float:
        low, high = self._ends
        return round(100 * (high - float(level)) / (high - low), 2) if high > low else 50

    @cached_property
    def points(self) -> list[tuple[float, float]]:
        return [(self.x(n), self.y(level)) for n, level in enumerate(self.levels)]

    @property
    def line(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)

    @property
    def dated(self) -> list[int]:
        """The points whose dates are written along the foot: few enough for a phone."""
        last = len(self.levels) - 1
        ends = {0, last}
        return sorted(ends | {last // 2} if last >= 4 else ends)
