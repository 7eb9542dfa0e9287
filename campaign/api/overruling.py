"""The GM's last word: vetoes, changed orders, skipped phases and paragraphs."""

from typing import Any, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.access import Access
from campaign.admin.last_word import Paragraph
from campaign.api.access import endpoint
from campaign.api.asking import ForStage, desk_of, read_body, values_for
from campaign.api.shapes import schema
from campaign.models import GM
from campaign.overruling import Gavel, in_force, turn_of
from campaign.rulings import LONGEST_NOTE


class Ruling(TypedDict):
    key: str
    text: str
    reason: str
    turn: int | None


RULINGS = schema(list[Ruling])


class WithReason(ForStage):
    reason = serializers.CharField(max_length=LONGEST_NOTE, help_text="It goes in the report.")


class Veto(WithReason):
    mark = serializers.CharField(help_text="The line's, as it was read.")


class Amendment(Veto):
    values = serializers.DictField(help_text="What is carried out instead.")


class Skip(WithReason):
    phase = serializers.CharField(help_text="Its title.")


class Words(ForStage):
    to = serializers.CharField(default=None, help_text="With none: every report and the gazette.")
    text = serializers.CharField()


class Withdrawal(ForStage):
    key = serializers.CharField(help_text="The ruling's.")


def _sitting(
    request: Request, slug: str, shape: type[ForStage]
) -> tuple[Access, Gavel, dict[str, Any]]:
    access, body = desk_of(request, slug), read_body(shape, request)
    return access, Gavel(access.campaign.pk, body.pop("stage"), access.user), body


def _rulings(access: Access) -> Response:
    return Response(
        [
            Ruling(key=key, text=one.question, reason=one.note, turn=turn_of(one))
            for key, one in in_force(access.campaign).items()
        ]
    )


@extend_schema(operation_id="list_rulings", responses={200: RULINGS})
@endpoint()
def rulings(request: Request, slug: str) -> Response:
    """The rulings that no question asked for, and that are still to take effect."""
    return _rulings(desk_of(request, slug))


@extend_schema(operation_id="veto_order", request=Veto, responses={200: RULINGS})
@endpoint(["POST"], repeatable=True)
def veto(request: Request, slug: str, key: str, number: int) -> Response:
    """Stop a line of a nation's sheet from being carried out."""
    access, gavel, body = _sitting(request, slug, Veto)
    gavel.rule_on_line(access.nation(key).key, number, body["mark"], None, body["reason"])
    return _rulings(access)


@extend_schema(operation_id="amend_order", request=Amendment, responses={200: RULINGS})
@endpoint(["POST"], repeatable=True)
def amend(request: Request, slug: str, key: str, number: int) -> Response:
    """Have a line of a nation's sheet carried out with other values."""
    access, gavel, body = _sitting(request, slug, Amendment)
    pen = access.pen(access.nation(key).key)
    values = values_for(
        pen.order_types[pen.line(number)["type"]], pen.reported, key, body["values"]
    )
    gavel.rule_on_line(key, number, body["mark"], values, body["reason"])
    return _rulings(access)


@extend_schema(operation_id="skip_phase", request=Skip, responses={200: RULINGS})
@endpoint(["POST"], repeatable=True)
def skip(request: Request, slug: str) -> Response:
    """Skip a phase that is still to come in this turn."""
    access, gavel, body = _sitting(request, slug, Skip)
    gavel.skip(body["phase"], body["reason"])
    return _rulings(access)


@extend_schema(operation_id="write_paragraph", request=Words, responses={200: RULINGS})
@endpoint(["PUT"])
def paragraph(request: Request, slug: str) -> Response:
    """Give the GM's own words for a report, in place of any earlier ones for the same readers."""
    access, gavel, body = _sitting(request, slug, Words)
    values = values_for(Paragraph, access.world, GM, body, under="")
    gavel.write_paragraph(values["to"] or "", values["text"])
    return _rulings(access)


@extend_schema(operation_id="withdraw_ruling", request=Withdrawal, responses={200: RULINGS})
@endpoint(["POST"], repeatable=True)
def withdraw(request: Request, slug: str) -> Response:
    """Withdraw a ruling. It stays in the log."""
    access, gavel, body = _sitting(request, slug, Withdrawal)
    gavel.withdraw(body["key"])
    return _rulings(access)
