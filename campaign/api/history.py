"""What has happened: earlier turns, news, errata, dice and receipts."""

import datetime
from functools import partial
from typing import Any, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import dice_log
from campaign.access import Access
from campaign.api import tables
from campaign.api.access import access_of, endpoint
from campaign.api.asking import Given
from campaign.api.shapes import schema, shaped
from campaign.engine.results import Thrown
from campaign.models import Notice
from campaign.models.stages import Submitted
from campaign.receipts import Since


class Turn(TypedDict):
    turn: int
    date: str


@extend_schema(operation_id="list_turns")
@tables.table(Turn)
def turns(request: Request, slug: str) -> list[Turn]:
    """The turns that have begun, with the date that each number stands for."""
    access = access_of(request, slug)
    return [Turn(turn=turn, date=access.world.date(turn)) for turn in access.turns]


class News(Turn):
    rule: str
    text: str
    public: bool


class Lately(Given):
    since = serializers.IntegerField(
        default=0, min_value=0, max_value=10**6, help_text="The first turn wanted."
    )


class NewsFilter(Lately):
    nation = serializers.CharField(default="", help_text="Only what this nation was told.")


def _news(access: Access, notice: Notice) -> News:
    return News(
        turn=notice.turn,
        date=access.world.date(notice.turn),
        rule=notice.rule,
        text=notice.text,
        public=notice.audience is None,
    )


@extend_schema(operation_id="list_news")
@tables.table(News, NewsFilter)
def news(request: Request, slug: str, query: dict[str, Any]) -> tables.Rows:
    """All that this seat has been told, newest turn first."""
    access = access_of(request, slug)
    return tables.Rows(access.news_since(query["since"], query["nation"]), partial(_news, access))


@extend_schema(operation_id="get_gazette")
@tables.table(News, Lately)
def gazette(request: Request, slug: str, query: dict[str, Any]) -> tables.Rows:
    """The public news and the GM's words, the same for every seat. Newest turn first."""
    access = access_of(request, slug)
    public = access.public_news().filter(turn__gte=query["since"]).order_by("-turn", "pk")
    return tables.Rows(public, partial(_news, access))


class Erratum(TypedDict):
    text: str


@extend_schema(operation_id="list_errata")
@tables.table(Erratum)
def errata(request: Request, slug: str) -> list[Erratum]:
    """The GM's corrections of what this seat was sent, newest first."""
    return [Erratum(text=one.text) for one in access_of(request, slug).errata()]


class Seed(TypedDict):
    hash: str
    value: str


class Roll(Thrown):
    undone: bool


class Dice(Turn):
    rewound: bool
    open_seed: Seed
    secret_seed: Seed
    rolls: list[Roll]
    faults: list[str]
    backups_held_by: list[str]


@extend_schema(operation_id="list_dice")
@tables.table(Dice, Lately)
def dice(request: Request, slug: str, query: dict[str, Any]) -> list[Dice]:
    """Each turn's seeds and rolls, newest first. A seed's value is empty until it is revealed."""
    access = access_of(request, slug)
    wanted = [turn for turn in dice_log.turns_of(access.campaign) if turn >= query["since"]]
    return [
        Dice(
            turn=one.turn,
            date=access.world.date(one.turn),
            rewound=one.last.undone,
            open_seed=Seed(hash=one.open.hash, value=one.open.value),
            secret_seed=Seed(hash=one.secret.hash, value=one.secret.value),
            rolls=[shaped(Roll, roll) for roll in one.rolls],
            faults=list(one.faults()),
            backups_held_by=list(map(str, one.holders)),
        )
        for one in dice_log.dice_of(access.campaign, access.sight, wanted)
    ]


class ReceiptName(TypedDict):
    number: int
    title: str
    by: str
    made_at: datetime.datetime


class Receipt(ReceiptName):
    lines: list[Submitted]
    changed_since: bool


@extend_schema(operation_id="list_receipts")
@tables.table(ReceiptName)
def receipts(request: Request, slug: str, key: str) -> list[ReceiptName]:
    """One for each time that the nation marked a changed sheet ready, oldest first."""
    kept = access_of(request, slug).receipts(key).defer("lines")
    return [shaped(ReceiptName, one, number=n) for n, one in enumerate(kept, start=1)]


@extend_schema(operation_id="get_receipt", responses={200: schema(Receipt)})
@endpoint()
def receipt(request: Request, slug: str, key: str, number: int) -> Response:
    """A sheet as it was when it was marked ready."""
    found = access_of(request, slug).receipt(key, number)
    return Response(shaped(Receipt, found, number=number, changed_since=bool(Since.today(found))))
