"""All that the host knows of a rulebook."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from campaign.engine.calendar import Calendar
from campaign.engine.orders import Order
from campaign.engine.phases import StagePlan
from campaign.engine.settings import Settings
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models.state import Account, HouseRule, Project, Row

Intent = tuple[type[Order], dict[str, Any]]
"""An order as a program gives it: its type, and its values as they would be typed."""


@dataclass(frozen=True)
class Ruleset:
    name: str
    title: str
    calendar: Calendar
    stages: Sequence[StagePlan]
    settings: type[Settings]
    tables: Sequence[type[Row]]
    opening: Path
    """The folder of tables that a new campaign starts from."""
    set_up: Callable[[Turn], None]
    """Fills in what an imported position may leave out."""
    check_opening: Callable[[World], Iterable[str]]
    """Names each sanity bound that a starting position breaks."""
    enlarge: Callable[[Turn, int], None]
    """Makes a position so many times its size, for simulations."""
    headlines: Callable[[World, str], Sequence[Account]]
    """A nation's key figures."""
    caretaker: Callable[[World, str, Random | None], Iterable[Intent]]
    """Plain orders from a nation's own view. Given a source of chance, it also picks fights."""

    @cached_property
    def tables_by_name(self) -> dict[str, type[Row]]:
        tables: list[type[Row]] = [*self.tables, HouseRule]
        return {model.table().name: model for model in tables}

    @cached_property
    def ledgers(self) -> dict[str, type[Account]]:
        tables = self.tables_by_name.items()
        return {name: model for name, model in tables if issubclass(model, Account)}

    @cached_property
    def projects(self) -> list[type[Project]]:
        return [model for model in self.tables if issubclass(model, Project)]

    def table_for(self, model: type[Row]) -> type[Row]:
        """The model itself or, for an abstract one such as Place, this ruleset's kind of it."""
        if not model._meta.abstract:
            return model
        return next(table for table in self.tables if issubclass(table, model))

    def stage(self, name: str) -> StagePlan:
        return next(stage for stage in self.stages if stage.name == name)

    def following(self, turn: int, name: str) -> tuple[int, StagePlan]:
        more_turns, index = divmod(self.stages.index(self.stage(name)) + 1, len(self.stages))
        return turn + more_turns, self.stages[index]
