"""The shapes of the API's replies. The views build them, and the schema is read from them."""

import datetime
from typing import Any, TypedDict

from drf_spectacular.plumbing import resolve_type_hint

from campaign.answers import OpenQuestion
from campaign.engine.registry import RULESETS
from campaign.engine.results import Outcome
from campaign.models import Row
from campaign.models.columns import SeenBy
from campaign.reports.document import Balance, Document

Schema = dict[str, Any]


class Seeds(TypedDict):
    open_hash: str
    secret_hash: str


class Campaign(TypedDict):
    slug: str
    name: str
    ruleset: str
    turn: int
    date: str
    stage: str
    for_orders: bool
    waits_for: str
    status: str
    deadline: datetime.datetime
    paused: bool
    reopened: dict[str, datetime.datetime]
    seeds: Seeds
    role: str
    nations: list[str]
    posts: dict[str, str]
    questions: dict[str, list[OpenQuestion]]


class Nation(TypedDict):
    key: str
    name: str
    colour: str
    neutral: bool
    figures: dict[str, float] | None


class LinkedEntry(TypedDict):
    turn: int
    date: str
    amount: float
    working: str


class Entry(TypedDict):
    turn: int
    date: str
    nation: str
    ledger: str
    account: str
    label: str
    amount: float
    rule: str
    working: str
    order: str
    corrects: LinkedEntry | None
    corrected_by: list[LinkedEntry]
    undone: bool


class ReportName(TypedDict):
    nation: str
    turn: int
    part: int
    attempt: int
    superseded: bool
    title: str


class Report(ReportName):
    next_deadline: datetime.datetime | None
    document: Document
    text: str
    errata: list[str]


class Line(TypedDict):
    number: int
    type: str
    values: dict[str, Any]
    mark: str
    by: str
    yours: bool
    runs: str
    forecast: Outcome


class Figure(Balance):
    uncertain: bool


class Sheet(TypedDict):
    stage: str
    open: bool
    ready: bool
    post: str
    done: list[str]
    questions: list[OpenQuestion]
    lines: list[Line]
    figures: list[Figure]


class Field(TypedDict):
    name: str
    label: str
    type: str
    required: bool
    choices: dict[str, str]


class OrderType(TypedDict):
    type: str
    title: str
    help: str
    rule: str
    standing: bool
    public_at_once: bool
    runs: str
    fields: list[Field]


def schema(shape: object) -> Schema:
    found: Schema = resolve_type_hint(shape)  # type: ignore[no-untyped-call]
    return found


def _row_schema(model: type[Row]) -> Schema:
    columns = {
        column.name: column.json
        | {"title": column.title, "nullable": column.null or column.seen_by is not SeenBy.ALL}
        for column in model.table().columns
    }
    return {"type": "object", "properties": {"key": {"type": "string"}} | columns}


def state_schema() -> Schema:
    """Follows from the declared tables. Each ruleset has some of them."""
    tables = {
        name: {"type": "array", "items": _row_schema(model)}
        for ruleset in RULESETS.values()
        for name, model in ruleset.tables_by_name.items()
    }
    properties = {
        "turn": {"type": "integer"},
        "date": {"type": "string"},
        "tables": {"type": "object", "properties": tables},
    }
    return {"type": "object", "properties": properties, "required": list(properties)}
