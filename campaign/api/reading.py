"""What a seat can pull. Each docstring is that operation's description in the schema."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django.db.models import F
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.access import Access
from campaign.api import shapes, tables
from campaign.api.access import access_of, endpoint
from campaign.api.asking import read_query
from campaign.api.shapes import schema, state_schema
from campaign.api.tables import Rows
from campaign.models import Entry, HouseAccount, Nation, Recurring, Row
from campaign.reports.layouts import as_text


def campaign_of(access: Access) -> shapes.Campaign:
    campaign, stage, own = access.campaign, access.campaign.stage, access.books
    return {
        "slug": campaign.slug,
        "name": campaign.name,
        "ruleset": campaign.ruleset_name,
        "turn": stage.turn,
        "date": campaign.date,
        "stage": stage.code,
        "for_orders": campaign.window.for_orders,
        "waits_for": campaign.plan.title,
        "status": "over" if stage.published else "open" if stage.open_to(*own) else "closed",
        "deadline": stage.deadline,
        "paused": stage.paused,
        "reopened": stage.own_deadlines(own),
        "seeds": {"open_hash": stage.open_seed_hash, "secret_hash": stage.secret_seed_hash},
        "role": access.seat.role,
        "nations": access.books,
        "posts": access.seat.posts,
        "questions": {key: asked for key in access.books if (asked := access.questions(key))},
    }


@extend_schema(operation_id="list_campaigns", responses={200: schema(list[shapes.Campaign])})
@endpoint()
def campaigns(request: Request) -> Response:
    """The campaign of this token's seat."""
    return Response([campaign_of(access_of(request))])


@extend_schema(operation_id="get_campaign", responses={200: schema(shapes.Campaign)})
@endpoint()
def campaign(request: Request, slug: str) -> Response:
    """The turn, its deadline, this seat's nations, and the questions that are open to them."""
    return Response(campaign_of(access_of(request, slug)))


def _nation(access: Access, nation: Nation) -> shapes.Nation:
    world, figures = access.world, None
    if nation.key in access.books:
        headlines = world.ruleset.headlines(world, nation.key)
        figures = {account.label(world): float(account.amount) for account in headlines}
    return {
        "key": nation.key,
        "name": nation.name,
        "colour": nation.colour,
        "neutral": nation.neutral,
        "figures": figures,
    }


@extend_schema(operation_id="list_nations", responses={200: schema(list[shapes.Nation])})
@endpoint()
def nations(request: Request, slug: str) -> Response:
    """Every nation, with the key figures of this seat's own."""
    access = access_of(request, slug)
    return Response([_nation(access, nation) for nation in access.world.all(Nation)])


@extend_schema(operation_id="get_nation", responses={200: schema(shapes.Nation)})
@endpoint()
def nation(request: Request, slug: str, key: str) -> Response:
    """One nation, with its key figures if it is this seat's own."""
    access = access_of(request, slug)
    return Response(_nation(access, access.nation(key)))


def rows_of(access: Access, model: type[Row], nation: str = "") -> list[dict[str, Any]]:
    table = model.table()
    rows = map(table.values, access.rows(model, nation))
    return [dict(zip(table.names, row, strict=True)) for row in rows]


def _state(access: Access, models: Iterable[type[Row]], nation: str = "") -> Response:
    found = {model.table().name: rows_of(access, model, nation) for model in models}
    return Response({"turn": access.world.now, "date": access.campaign.date, "tables": found})


class When(serializers.Serializer[Any]):
    at_turn = serializers.IntegerField(
        required=False, min_value=0, max_value=10**6, help_text="As this turn began. Empty: now."
    )


def _access_when(request: Request, slug: str) -> Access:
    access = access_of(request, slug)
    if "at_turn" not in request.query_params:
        return access
    turn = read_query(When, request).get("at_turn")
    return access if turn is None else access.at_turn(turn)


@extend_schema(operation_id="get_state", parameters=[When], responses={200: state_schema()})
@endpoint()
def state(request: Request, slug: str) -> Response:
    """All that this seat may see. A cell that it may not see is null."""
    access = _access_when(request, slug)
    return _state(access, access.campaign.ruleset.tables_by_name.values())


@extend_schema(operation_id="get_table")
@tables.table(dict[str, Any], When)
def table(request: Request, slug: str, name: str, query: dict[str, Any]) -> Rows:
    """One table of the state. Any column of single values is a filter: `?nation=germany`."""
    access = _access_when(request, slug)
    model = access.table(name)
    columns = {column.name: column.json for column in model.table().columns}
    return Rows(rows_of(access, model), columns={"key": {"type": "string"}} | columns)


@extend_schema(operation_id="get_nation_state", parameters=[When], responses={200: state_schema()})
@endpoint()
def nation_state(request: Request, slug: str, key: str) -> Response:
    """One nation's rows of every table, as far as this seat may see them."""
    access = _access_when(request, slug)
    models: list[type[Row]] = [*access.campaign.ruleset.tables, HouseAccount, Recurring]
    return _state(access, models, access.nation(key).key)


class LedgerFilter(serializers.Serializer[Any]):
    nation = serializers.CharField(required=False)
    ledger = serializers.CharField(required=False, help_text="A table, such as economy_points.")
    account = serializers.CharField(required=False, help_text="The key of a row of that table.")
    turn = serializers.IntegerField(required=False, min_value=-(10**6), max_value=10**6)
    undone_too = serializers.BooleanField(
        default=False, help_text="Also the entries that a rewind undid, and its reversing ones."
    )


def _linked(access: Access, entry: Entry) -> shapes.LinkedEntry:
    return {
        "turn": entry.turn,
        "date": access.world.date(entry.turn),
        "amount": float(entry.amount),
        "working": access.working(entry),
    }


def _entry(access: Access, entry: Entry) -> shapes.Entry:
    wrong = access.corrections.corrects(entry)
    return {
        "turn": entry.turn,
        "date": access.world.date(entry.turn),
        "nation": entry.nation,
        "ledger": entry.ledger,
        "account": entry.account,
        "label": entry.label,
        "amount": float(entry.amount),
        "rule": entry.rule,
        "working": access.working(entry),
        "order": entry.order,
        "corrects": _linked(access, wrong) if wrong else None,
        "corrected_by": [_linked(access, one) for one in access.corrections.corrected_by(entry)],
        "undone": entry.undone,
    }


@extend_schema(operation_id="get_ledger")
@tables.table(shapes.Entry, LedgerFilter)
def ledger(request: Request, slug: str, query: dict[str, Any]) -> Rows:
    """The entries of this seat's nations, oldest first."""
    access = access_of(request, slug)
    if "nation" in query:
        access.own_nation(query["nation"])
    if "ledger" in query:
        access.table(query["ledger"])
    found = access.entries(undone_too=query.pop("undone_too"))
    # The order of writing, put so that an index gives a page without reading all the rest.
    return Rows(found.filter(**query).order_by("revision", "pk"), partial(_entry, access))


@extend_schema(operation_id="list_reports")
@tables.table(shapes.ReportName)
def reports(request: Request, slug: str) -> Rows:
    """The published reports of this seat's nations, newest first."""
    found = access_of(request, slug).reports(undone_too=True)
    place = {name: F(f"stage__{name}") for name in ("turn", "part", "attempt")}
    return Rows(found.values("nation", "title", **place, superseded=F("undone")))


class Part(serializers.Serializer[Any]):
    part = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=10**6,
        help_text="A turn that waited has several. Empty: the latest.",
    )
    attempt = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=10**6,
        help_text="For one that a rewind has superseded.",
    )


@extend_schema(operation_id="get_report", parameters=[Part], responses={200: schema(shapes.Report)})
@endpoint()
def report(request: Request, slug: str, key: str, turn: int) -> Response:
    """One report, as data and as the plain text that was mailed."""
    access = access_of(request, slug)
    found = access.report(key, turn, **read_query(Part, request))
    return Response(
        shapes.Report(
            nation=key,
            turn=turn,
            part=found.stage.part,
            attempt=found.stage.attempt,
            superseded=found.undone,
            title=found.title,
            next_deadline=found.next_deadline,
            document=found.document,
            text=as_text(found),
            errata=[erratum.text for erratum in access.errata_beside(found)],
        )
    )
