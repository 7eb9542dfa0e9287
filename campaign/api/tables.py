"""A table is a list that can be filtered, paged and pulled as CSV."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.access import View, endpoint
from campaign.api.asking import read_query
from campaign.api.rendering import Csv, Json, as_cell
from campaign.api.shapes import Schema, schema
from campaign.spelling import near
from campaign.spreadsheets import Tabulation

FILTERS: dict[str, Callable[[], serializers.Field[Any, Any, Any, Any]]] = {
    "string": serializers.CharField,
    "integer": serializers.IntegerField,
    "number": serializers.FloatField,
    "boolean": serializers.BooleanField,
}


class Page(serializers.Serializer[Any]):
    limit = serializers.IntegerField(
        required=False, min_value=1, max_value=5000, help_text="Empty: 200, or as CSV every row."
    )
    offset = serializers.IntegerField(required=False, min_value=0, max_value=10**9)


class Pages(LimitOffsetPagination):
    default_limit = 200


@dataclass
class Rows:
    found: Sequence[Any] | QuerySet[Any]
    show: Callable[[Any], Mapping[str, Any]] = dict
    """Makes a row of one of them. Unless a column is filtered, only the page's are made."""
    columns: Mapping[str, Schema] | None = None
    """For a table whose columns depend on the request."""


def _filterable(columns: Mapping[str, Schema]) -> dict[str, str]:
    """The JSON type of each column of single values. Times are left out."""
    simple = {name: one for name, one in columns.items() if one.get("format") != "date-time"}
    return {name: one["type"] for name, one in simple.items() if one.get("type") in FILTERS}


def _filtered(request: Request, rows: Rows, kinds: Mapping[str, str], taken: set[str]) -> Rows:
    for name in sorted(request.query_params.keys() - taken):
        if name not in kinds:
            hint = near(name, {*kinds, *taken})
            raise ValidationError({name: f"This table has no such filter.{hint}"})
        field = FILTERS[kinds[name]]()
        try:
            wanted = {
                None if text == "" else field.run_validation(text)
                for text in request.query_params.getlist(name)
            }
        except ValidationError as wrong:
            raise ValidationError({name: wrong.detail}) from wrong
        rows = Rows([row for row in map(rows.show, rows.found) if _plain(row[name]) in wanted])
    return rows


def _plain(value: Any) -> object:
    """As a filter's value is read."""
    return (value or None) if value is None or isinstance(value, str) else float(value)


def _names(query: type[serializers.Serializer[Any]]) -> set[str]:
    return {*query().fields}


def table(
    shape: object, query: type[serializers.Serializer[Any]] | None = None
) -> Callable[[Callable[..., Rows | Sequence[Any]]], View]:
    """Makes an endpoint of a function that gives every row, each a `shape`.

    With `query`, the function is also given those parameters, validated, and applies them itself.
    Any other column is filtered here.
    """
    row = schema(shape)
    columns = row.get("properties", {})
    taken = {"format", "token", *_names(Page), *(_names(query) if query else ())}

    def decorate(find: Callable[..., Rows | Sequence[Any]]) -> View:
        @wraps(find)
        def view(request: Request, **path: Any) -> Response:
            page = read_query(Page, request)
            found = find(
                request, **path, **({"query": read_query(query, request)} if query else {})
            )
            rows = found if isinstance(found, Rows) else Rows(found)
            names = rows.columns or columns
            rows = _filtered(request, rows, _filterable(names), taken)
            if isinstance(request.accepted_renderer, Csv):
                chosen = map(rows.show, rows.found[page.get("offset") :][: page.get("limit")])
                cells = [[as_cell(one[name]) for name in names] for one in chosen]
                return Response(Tabulation("", list(names), cells))
            pages = Pages()
            shown = pages.paginate_queryset(rows.found, request) or ()
            return pages.get_paginated_response([rows.show(one) for one in shown])

        filters = [
            OpenApiParameter(name, {"type": kind}, description="Only rows with this value.")
            for name, kind in _filterable(columns).items()
            if name not in taken
        ]
        paged = Pages().get_paginated_response_schema({"type": "array", "items": row})
        return extend_schema(
            parameters=[Page, *([query] if query else ()), *filters],
            responses={(200, Json.media_type): paged, (200, Csv.media_type): {"type": "string"}},
        )(endpoint(renderer_classes=[Json, Csv])(view))

    return decorate
