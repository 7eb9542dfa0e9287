"""The map over REST: what a seat sees on it, and the orders that can be begun from it."""

from typing import Any, TypedDict

from django.http import Http404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.access import access_of, endpoint
from campaign.api.asking import Given, read_query
from campaign.api.shapes import schema, shaped
from campaign.engine.results import Outcome
from campaign.models import GM
from military import atlas
from military.maps.choosing import Choice
from military.maps.survey import Survey, published_stage


class Spot(TypedDict):
    key: str
    name: str
    at: tuple[float, float]
    symbol: atlas.Symbol
    nation: str
    outline: list[tuple[float, float]]
    ground: str
    contested: bool
    facts: dict[str, str]
    alert: str


class Link(TypedDict):
    start: str
    end: str
    stroke: atlas.Stroke
    key: str
    facts: dict[str, str]


class Piece(TypedDict):
    key: str
    spot: str
    nation: str
    name: str
    icon: atlas.Icon
    facts: dict[str, str]
    cut_off: bool
    movable: bool
    count: int


class Course(TypedDict):
    nation: str
    stops: list[str]
    outcome: Outcome


class Map(TypedDict):
    geographic: bool
    spots: list[Spot]
    links: list[Link]
    pieces: list[Piece]
    supplied: list[str]
    battles: dict[str, list[str]]
    courses: list[Course]


class Viewpoint(Given):
    nation = serializers.CharField(default="", help_text="As this nation alone sees it.")
    turn = serializers.CharField(
        default="", help_text="A published turn as it was ordered: 3, or 3-2 for its second part."
    )


@extend_schema(operation_id="get_map", parameters=[Viewpoint], responses={200: schema(Map)})
@endpoint()
def whole(request: Request, slug: str) -> Response:
    """Places, links and pieces, the reach of supply, battles, and the courses of ordered moves."""
    access, query = access_of(request, slug), read_query(Viewpoint, request)
    nation = query["nation"] and access.own_nation(query["nation"]).key
    survey = Survey(access, nation, published_stage(access, query["turn"]))
    return Response(
        Map(
            geographic=survey.atlas.geographic,
            spots=[shaped(Spot, one) for one in survey.gazetteer],
            links=[shaped(Link, one) for one in survey.joins],
            pieces=[shaped(Piece, one) for one in survey.deployment.pieces.values()],
            supplied=survey.deployment.supplied,
            battles={battle.key: spots for battle, spots in survey.battles},
            courses=[shaped(Course, plan) for plan in survey.plans()],
        )
    )


class Offer(TypedDict):
    """Send `type` and `values` as an order. One that is not `whole` needs further values."""

    title: str
    type: str
    values: dict[str, Any]
    whole: bool
    stops: list[str]
    cost: str


class Offers(TypedDict):
    nation: str
    hindrance: str
    offers: list[Offer]


class Chosen(Given):
    piece = serializers.CharField(required=False)
    spot = serializers.CharField(required=False)
    link = serializers.CharField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise ValidationError("Give one of piece, spot and link.")
        return attrs


def _offer(offer: atlas.Move | atlas.Offer) -> Offer:
    way = {} if isinstance(offer, atlas.Move) else {"stops": [], "cost": ""}
    return shaped(Offer, offer, type=offer.order.name, **way)


@extend_schema(operation_id="list_offers", parameters=[Chosen], responses={200: schema(Offers)})
@endpoint()
def offers(request: Request, slug: str, key: str) -> Response:
    """Where a piece can go, or what can be ordered at a spot or on a link."""
    access = access_of(request, slug)
    giver, query = access.pen(key).nation, read_query(Chosen, request)
    choice = Choice(Survey(access, "" if giver == GM else giver), query)
    if not choice.stops:
        raise Http404("There is no such thing on your map.")
    return Response(
        Offers(
            nation=choice.pen.nation if choice.pen else giver,
            hindrance=choice.hindrance,
            offers=[_offer(option.offer) for option in choice.options],
        )
    )


urlpatterns = [path("map/", whole), path("nations/<slug:key>/offers/", offers)]
