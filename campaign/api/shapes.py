"""The shapes of the API's replies. The views build them, and the schema is read from them."""

import datetime
from collections.abc import Callable
from typing import (
    Any,
    NotRequired,
    TypedDict,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from drf_spectacular.plumbing import resolve_type_hint

from campaign.engine.command import Command
from campaign.engine.forms import Filled
from campaign.engine.registry import RULESETS
from campaign.engine.results import Outcome
from campaign.engine.ruleset import Summary
from campaign.models import Row
from campaign.models.columns import SeenBy
from campaign.open_questions import OpenQuestion
from campaign.reports.document import Arrivals, Balance, Document
from campaign.undoing import Undo

Schema = dict[str, Any]
S = TypeVar("S")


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


class Meter(TypedDict):
    title: str
    used: float
    left: float
    short: bool


class Preview(TypedDict):
    lines: list[Outcome]
    harmed: list[Outcome]
    freed: list[Outcome]
    meters: list[Meter]


class Sheet(TypedDict):
    stage: str
    open: bool
    ready: bool
    blank: bool
    seal: str
    undo: Undo | None
    post: str
    done: list[str]
    questions: list[OpenQuestion]
    lines: list[Line]
    figures: list[Figure]
    meters: list[Meter]
    outlooks: list[Summary]
    doubts: list[str]
    news: list[str]
    arrivals: list[Arrivals]
    ahead: str


class Field(TypedDict):
    name: str
    label: str
    help: str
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


def fields_of(kind: type[Filled], command: Command) -> list[Field]:
    return [
        Field(
            name=name,
            label=declared.label,
            help=declared.explanation(command.world),
            type=declared.json_type,
            required=declared.required,
            choices=command.options(declared),
        )
        for name, declared in kind.inputs.items()
    ]


def shaped(shape: Callable[..., S], source: object, **more: Any) -> S:
    """Each key of the shape that is not given takes the source's attribute of that name."""
    names = shape.__annotations__
    return shape(**{name: more[name] if name in more else getattr(source, name) for name in names})


def _mark_optional(shape: object, found: Schema) -> None:
    """Python counts a `NotRequired` key as required in a module that postpones its annotations."""
    if is_typeddict(shape):
        for name, hint in get_type_hints(shape, include_extras=True).items():
            if get_origin(hint) is NotRequired and name in found["required"]:
                found["required"].remove(name)
            _mark_optional(hint, found["properties"][name])
    else:
        inner = found.get("items") or found.get("additionalProperties")
        for part in get_args(shape):
            _mark_optional(part, inner if get_origin(shape) in (list, dict) and inner else found)


def schema(shape: object) -> Schema:
    found: Schema = resolve_type_hint(shape)  # type: ignore[no-untyped-call]
    _mark_optional(shape, found)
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
