"""The rules as this campaign plays them."""

from typing import TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api import tables
from campaign.api.access import access_of, endpoint
from campaign.api.shapes import schema, shaped
from campaign.engine.house_rules import Change
from campaign.rulebook import rules_of
from campaign.views.in_force import in_force


class RuleName(TypedDict):
    name: str
    title: str
    chapter: str


class Rule(RuleName):
    paragraphs: list[str]
    figures: list[str]
    orders: list[str]


@extend_schema(operation_id="list_rules")
@tables.table(RuleName)
def rules(request: Request, slug: str) -> list[RuleName]:
    """Every rule, under the name that entries, refusals and order types give."""
    book = rules_of(access_of(request, slug).campaign.ruleset_name)
    return [shaped(RuleName, one) for one in book.values()]


@extend_schema(operation_id="get_rule", responses={200: schema(Rule)})
@endpoint()
def rule(request: Request, slug: str, name: str) -> Response:
    """A rule in plain text, with the figures in force, and the settings and orders under it."""
    access = access_of(request, slug)
    found, ruleset = access.rule(name), access.campaign.ruleset
    return Response(
        shaped(
            Rule,
            found,
            paragraphs=[part.striptags() for part in found.paragraphs(access.world.settings)],
            figures=list(found.figures(ruleset)),
            orders=[kind.name for kind in found.orders(ruleset)],
        )
    )


class Setting(TypedDict):
    """`cells` holds a table by row, and a single figure under the empty key."""

    name: str
    label: str
    rule: str
    origin: str
    cells: dict[str, str]
    changed: bool


class HouseRule(TypedDict):
    text: str
    setting: str
    first: int | None
    reason: str


class Figures(TypedDict):
    settings: list[Setting]
    made: list[HouseRule]
    planned: list[HouseRule]


def _house_rules(changes: list[Change]) -> list[HouseRule]:
    return [shaped(HouseRule, change, text=str(change)) for change in changes]


@extend_schema(operation_id="get_figures", responses={200: schema(Figures)})
@endpoint()
def figures(request: Request, slug: str) -> Response:
    """Every setting in force, the house rules that the GM has made, and those that are coming."""
    found = in_force(access_of(request, slug).world)
    settings = [
        shaped(Setting, one.setting, name=one.name, cells=one.cells, changed=one.changed)
        for one in found["figures"]
    ]
    made, planned = _house_rules(found["made"]), _house_rules(found["planned"])
    return Response(Figures(settings=settings, made=made, planned=planned))
