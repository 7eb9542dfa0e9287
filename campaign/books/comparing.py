"""What differs in a nation's tables between two moments, each as the seat saw it then."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from campaign.access import Access
from campaign.books.trends import Held, headlines
from campaign.engine.world import World
from campaign.figures import Number, figure
from campaign.models import Account, Row
from campaign.models.columns import Column, Counts
from campaign.models.state import Table


class Shift(NamedTuple):
    """An account at both moments."""

    account: Held
    before: Number

    @property
    def change(self) -> Number:
        return self.account.amount - self.before


class Cell(NamedTuple):
    title: str
    before: str
    after: str


@dataclass(frozen=True)
class Difference:
    table: Table
    shifts: list[Shift]
    added: list[str]
    gone: list[str]
    changed: list[tuple[str, list[Cell]]]

    def __len__(self) -> int:
        return len(self.shifts) + len(self.added) + len(self.gone) + len(self.changed)


def figures_compared(then: Access, now: Access, nation: str) -> list[Shift]:
    before = {(one.ledger, one.key): one.amount for one in headlines(then, nation)}
    return [Shift(one, before.get((one.ledger, one.key), 0)) for one in headlines(now, nation)]


def row_name(row: Row, world: World) -> str:
    """A row with no name of its own is known by its first cells."""
    if (label := row.label(world)) and label != row.key:
        return label
    columns = (one for one in row.table().columns if one.for_people and one.name != "nation")
    cells = [f"{one.title}: {cell}" for one in columns if (cell := one.cell(row, world))]
    return " · ".join(cells[:3]) or row.table().noun


def cells_changed(
    columns: Iterable[Column[Any]], old: Row, new: Row, then: World, now: World
) -> Iterator[Cell]:
    was, become = vars(old), vars(new)
    for column in columns:
        before, after = was[column.name], become[column.name]
        if before == after or not column.for_people:
            continue
        if isinstance(column, Counts):
            yield from _counts_changed(column, before or {}, after or {}, then, now)
        else:
            yield Cell(column.title, column.cell(old, then), column.cell(new, now))


def _counts_changed(
    column: Counts, before: dict[str, int], after: dict[str, int], then: World, now: World
) -> Iterator[Cell]:
    for key in before | after:
        if (had := before.get(key, 0)) != (has := after.get(key, 0)):
            yield Cell(column.each.show(key, now if has else then), figure(had), figure(has))


def _shifts(model: type[Account], then: World, now: World, nation: str) -> Iterator[Shift]:
    old, new = ({row.key: row for row in world.of(model, nation)} for world in (then, now))
    for key, row in (old | new).items():
        before, after = (rows[key].amount if key in rows else 0 for rows in (old, new))
        if before != after:
            label = row.label(now if key in new else then)
            yield Shift(Held(model.table().name, key, label, after), before)


def _difference(model: type[Row], then: Access, now: Access, nation: str) -> Difference:
    old, new = ({row.key: row for row in one.rows(model, nation)} for one in (then, now))
    columns = model.table().columns
    if issubclass(model, Account):
        columns = tuple(column for column in columns if column.name != "amount")
    rewritten = (key for key in old if key in new and old[key].since != new[key].since)
    changed = sorted(
        (row_name(new[key], now.world), cells)
        for key in rewritten
        if (cells := list(cells_changed(columns, old[key], new[key], then.world, now.world)))
    )
    if issubclass(model, Account):
        shifts = sorted(
            _shifts(model, then.world, now.world, nation), key=lambda s: s.account.label
        )
        return Difference(model.table(), shifts, [], [], changed)
    added = sorted(row_name(new[key], now.world) for key in new.keys() - old.keys())
    gone = sorted(row_name(old[key], then.world) for key in old.keys() - new.keys())
    return Difference(model.table(), [], added, gone, changed)


def tables_compared(then: Access, now: Access, nation: str) -> list[Difference]:
    before, after = then.campaign.head.stamps, now.campaign.head.stamps
    tables = now.campaign.ruleset.tables_by_name.items()
    touched = (model for name, model in tables if before.get(name) != after.get(name))
    return list(filter(None, (_difference(model, then, now, nation) for model in touched)))
