"""A nation's next turns under its sheet, or under one of its team's trial plans."""

from typing import TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import projections
from campaign.api.access import access_of, endpoint
from campaign.api.asking import Given, read_query
from campaign.api.shapes import schema, shaped
from campaign.engine.projecting import MOST_TURNS
from campaign.reports.document import Arrivals


class Point(TypedDict):
    turn: int
    amount: float
    unsure: bool


class Setback(TypedDict):
    order: str
    reason: str
    rule: str
    unsure: bool
    turns: list[int]


class Projection(TypedDict):
    title: str
    assumes: str
    failed: bool
    figures: dict[str, list[Point]]
    setbacks: list[Setback]
    doubts: dict[str, int]
    arrivals: list[Arrivals]
    plans: dict[str, str]


class Span(Given):
    turns = serializers.IntegerField(default=12, min_value=1, max_value=MOST_TURNS)
    plan = serializers.CharField(default=projections.SHEET, help_text="A key of `plans`.")


@extend_schema(
    operation_id="get_projection", parameters=[Span], responses={200: schema(Projection)}
)
@endpoint()
def projection(request: Request, slug: str, key: str) -> Response:
    """The key figures as each coming turn would close, and what would be cut or run short."""
    access, query = access_of(request, slug), read_query(Span, request)
    trials = access.trials(key)
    made = projections.projected(access.pen(key), trials, query["plan"], query["turns"])
    return Response(
        shaped(
            Projection,
            made,
            figures={
                label: [shaped(Point, point) for point in points]
                for label, points in made.figures.items()
            },
            setbacks=[shaped(Setback, one) for one in made.setbacks],
            plans={code: plan.name for code, plan in trials.plans.items()} if trials else {},
        )
    )
