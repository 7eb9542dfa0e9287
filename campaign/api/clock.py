"""The GM's open window: who is ready, and when it closes."""

import datetime
from typing import TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import deadlines
from campaign.access import Access
from campaign.admin.deadlines import DeadlineForm
from campaign.admin.desk import readiness
from campaign.api import shapes, tables
from campaign.api.access import endpoint
from campaign.api.asking import ForStage, desk_of, read_body
from campaign.api.reading import campaign_of
from campaign.api.shapes import schema

CAMPAIGN = schema(shapes.Campaign)
WHEN = "A time in the future, in ISO 8601. With no offset it is in the campaign's zone."


class Readiness(TypedDict):
    nation: str
    players: list[str]
    ready: bool
    saved: bool
    caretaken: bool
    lines: int
    missed_turns: int


@extend_schema(operation_id="list_readiness")
@tables.table(Readiness)
def ready(request: Request, slug: str) -> list[Readiness]:
    """Which nations are ready, which have saved anything, and whom the caretaker would play."""
    return [
        Readiness(
            nation=row["nation"].key,
            players=row["players"],
            ready=row["ready"],
            saved=row["saved"],
            caretaken=row["caretaken"],
            lines=len(row["sheet"].lines) if row["sheet"] else 0,
            missed_turns=row["missed"].turns if row["missed"] else 0,
        )
        for row in readiness(desk_of(request, slug))
    ]


def read_deadline(access: Access, text: str) -> datetime.datetime:
    form = DeadlineForm({"deadline": text})
    if deadline := form.in_zone_of(access.campaign):
        return deadline
    raise ValidationError({"deadline": [str(text) for text in form.errors["deadline"]]})


class NewDeadline(ForStage):
    deadline = serializers.CharField(help_text=WHEN)
    nation = serializers.CharField(default="", help_text="To reopen the window for it alone.")


@extend_schema(operation_id="move_deadline", request=NewDeadline, responses={200: CAMPAIGN})
@endpoint(["PUT"])
def deadline(request: Request, slug: str) -> Response:
    """Move the deadline. This ends a pause, opens a closed window and drops its draft."""
    access, body = desk_of(request, slug), read_body(NewDeadline, request)
    pk, until = access.campaign.pk, read_deadline(access, body["deadline"])
    if body["nation"]:
        nation = access.nation(body["nation"]).key
        deadlines.reopen_for(pk, body["stage"], nation, until, access.user)
    else:
        deadlines.set_deadline(pk, body["stage"], until, access.user)
    return Response(campaign_of(access.afresh()))


@extend_schema(operation_id="pause", request=ForStage, responses={200: CAMPAIGN})
@endpoint(["POST"], repeatable=True)
def pause(request: Request, slug: str) -> Response:
    """Stop the clock. Sheets stay open until a new deadline is given."""
    access = desk_of(request, slug)
    deadlines.pause(access.campaign.pk, read_body(ForStage, request)["stage"], access.user)
    return Response(campaign_of(access.afresh()))
