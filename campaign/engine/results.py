"""What a run of the phases gives. All of it is plain data, so that a draft can hold it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import Any, TypedDict

from campaign.engine.versions import Version
from campaign.engine.world import World
from campaign.figures import from_millionths, millionths
from campaign.models.columns import Exact, Text
from campaign.models.state import Row
from campaign.spelling import tidied


class Status(StrEnum):
    DONE = "done"
    PARTLY = "partly done"
    REFUSED = "refused"


class Outcome(TypedDict):
    number: int
    type: str
    text: str
    status: str
    reason: str
    rule: str
    cost: str
    notes: list[str]
    warnings: list[str]
    uncertain: str
    """In a forecast, what this line still hangs on."""


class Posting(TypedDict):
    nation: str
    ledger: str
    account: str
    label: str
    amount: int
    """In millionths, as it is stored."""
    rule: str
    working: str
    secret_working: str
    order: str


class News(TypedDict):
    audience: list[str] | None
    rule: str
    text: str


class Thrown(TypedDict):
    rule: str
    subject: str
    label: str
    sides: int
    dice: list[int]
    secret: bool
    typed: bool


class Asked(TypedDict):
    key: str
    type: str
    rule: str
    nation: str
    text: str
    facts: dict[str, str]
    suggestion: dict[str, Any] | None
    answer: dict[str, Any] | None


class Ruled(TypedDict):
    facts: dict[str, str]
    answer: dict[str, Any]


class TableChange(TypedDict):
    closed: list[str]
    """The keys of rows that were changed or removed."""
    opened: list[dict[str, Any]]
    """New rows, and the successors of changed ones."""


class Result(TypedDict):
    changes: dict[str, TableChange]
    entries: list[Posting]
    news: list[News]
    rolls: list[Thrown]
    questions: list[Asked]
    outcomes: dict[str, list[Outcome]]
    ends_campaign: bool
    waits_in: str


def _exact_columns(model: type[Row]) -> list[str]:
    return [column.name for column in model.table().columns if isinstance(column, Exact)]


def _converted(row: dict[str, Any], names: list[str], by: Callable[[Any], Any]) -> dict[str, Any]:
    """In a nation's view, a cell that it may not see is None."""
    return row | {name: by(row[name]) for name in names if row[name] is not None}


def pack(model: type[Row], rows: Iterable[Row]) -> list[dict[str, Any]]:
    table, exact = model.table(), _exact_columns(model)
    packed = [dict(zip(table.names, table.values(row), strict=True)) for row in rows]
    # Text that a rule or a form has put together is kept just as a workbook would give it back.
    texts = [column.name for column in table.columns if isinstance(column, Text)]
    return [_converted(_converted(row, exact, millionths), texts, tidied) for row in packed]


def unpack(model: type[Row], packed: Iterable[dict[str, Any]]) -> list[Row]:
    exact = _exact_columns(model)
    return [model.make(**_converted(row, exact, from_millionths)) for row in packed]


def world_after(before: World, result: Result) -> World:
    """The world as a result leaves it, at the same date and just as it would be stored."""

    def source(model: type[Row]) -> Mapping[str, Row]:
        if not (change := result["changes"].get(model.table().name)):
            return before.rows(model)
        closed = set(change["closed"])
        kept = (row for key, row in before.rows(model).items() if key not in closed)
        return Version([*kept, *unpack(model, change["opened"])])

    return World(before.ruleset, before.now, source)
