"""An integer programme, and HiGHS to solve it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import inf
from typing import Any

from campaign.figures import Number

Terms = Mapping[int, Number]
"""Each column's coefficient."""

NEAR = 0.02
USEFUL_PAUSES = 60
OPTIONS: dict[str, Any] = {
    "output_flag": False,
    "threads": 1,
    "time_limit": 60.0,
    "mip_rel_gap": 0.0,
    "mip_feasibility_tolerance": 1e-8,
}


HASTE = {"mip_heuristic_run_rins": False, "mip_heuristic_run_root_reduced_cost": False}
"""Heuristics that may run for a second without a pause in which to stop them."""


SETTING_UP, AT_THE_ROOT, IN_THE_TREE = 3e-6, 6e-6, 2e-7
"""Usual seconds for each coefficient: to start, and between two of HiGHS's pauses."""


@dataclass
class Clock:
    """An allowance of seconds, reckoned from the work done and never read from a real clock.

    So a problem always gets the same plan, however fast or busy the server is.
    """

    left: float
    overtime: float = 0
    within: Clock | None = None
    """A longer one, which runs whenever this does."""
    hasty: bool = False

    def spend(self, seconds: float) -> None:
        self.left -= seconds
        if self.within:
            self.within.spend(seconds)

    def stops(self, gap: float) -> bool:
        """A search gets the overtime while its best answer may be far from the best there is."""
        return self.left + (0 if gap <= NEAR else self.overtime) <= 0

    def affords(self, size: int) -> bool:
        """Whether a search of a programme so large would get far enough to be of use."""
        return self.left >= size * AT_THE_ROOT * USEFUL_PAUSES

    @property
    def spent(self) -> bool:
        return self.left <= 0


@dataclass(frozen=True)
class Answer:
    values: Sequence[int] | None
    """The best that was found, if anything was."""
    bound: float
    """No solution costs less. It is infinite where there is proved to be none."""

    @property
    def impossible(self) -> bool:
        return self.bound == inf


@dataclass
class Programme:
    uppers: list[float] = field(default_factory=list)
    whole: list[bool] = field(default_factory=list)
    rows: list[tuple[Terms, Number]] = field(default_factory=list)

    def column(self, upper: float = inf, *, whole: bool = True) -> int:
        self.uppers.append(upper)
        self.whole.append(whole)
        return len(self.uppers) - 1

    @property
    def size(self) -> int:
        return sum(len(terms) for terms, _ in self.rows)

    def running(self, parts: Iterable[tuple[Terms, Number]]) -> None:
        """Keep a running total within each part's limit, in far fewer terms than its sums have."""
        before: Terms = {}
        for terms, limit in parts:
            self.at_most({**before, **terms, (total := self.column(whole=False)): -1}, 0)
            self.at_most(before := {total: 1}, limit)

    def loosen(self, columns: Iterable[int]) -> None:
        for column in columns:
            self.whole[column] = False

    def at_most(self, terms: Terms, limit: Number) -> None:
        self.rows.append((terms, limit))

    def exactly(self, terms: Terms, total: Number) -> None:
        self.at_most(terms, total)
        self.at_most({column: -each for column, each in terms.items()}, -total)

    def minimise(self, costs: Mapping[int, float], clock: Clock, gap: float = 0) -> Answer:
        """Search until nothing can be better by more than `gap`, or the time is spent."""
        if not self.uppers:
            return Answer([], 0) if all(limit >= 0 for _, limit in self.rows) else Answer(None, inf)
        import highspy  # With NumPy it takes memory that only a process that plans should pay.

        kinds, lp = highspy.HighsVarType, highspy.HighsLp()
        lp.num_col_, lp.num_row_ = len(self.uppers), len(self.rows)
        lp.col_cost_ = [costs.get(column, 0) for column in range(lp.num_col_)]
        lp.col_lower_, lp.col_upper_ = [0] * lp.num_col_, self.uppers
        lp.integrality_ = [kinds.kInteger if whole else kinds.kContinuous for whole in self.whole]
        lp.row_lower_ = [-inf] * lp.num_row_
        lp.row_upper_ = [float(limit) for _, limit in self.rows]
        matrix = lp.a_matrix_
        matrix.format_ = highspy.MatrixFormat.kRowwise
        matrix.start_ = [0, *accumulate(len(terms) for terms, _ in self.rows)]
        matrix.index_ = [column for terms, _ in self.rows for column in terms]
        matrix.value_ = [float(value) for terms, _ in self.rows for value in terms.values()]

        highs = highspy.Highs()  # type: ignore[no-untyped-call]
        options = OPTIONS | {"mip_abs_gap": float(gap)} | (HASTE if clock.hasty else {})
        for name, value in options.items():
            highs.setOptionValue(name, value)
        highs.passModel(lp)
        clock.spend((size := self.size) * SETTING_UP)

        def pause(at: Any) -> None:
            clock.spend(size * (IN_THE_TREE if at.data_out.mip_node_count else AT_THE_ROOT))
            at.interrupt(clock.stops(at.data_out.mip_gap))

        highs.cbMipInterrupt.subscribe(pause)
        highs.run()
        if highs.getModelStatus() == highspy.HighsModelStatus.kInfeasible:
            return Answer(None, inf)
        solution = highs.getSolution()
        values = [round(value) for value in solution.col_value] if solution.value_valid else None
        return Answer(values, highs.getInfo().mip_dual_bound)
