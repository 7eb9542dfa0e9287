"""A nation's sheet over REST. Every write names the stage that it is meant for."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError as BadValues
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import APIException, PermissionDenied, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.answers import open_questions
from campaign.api import shapes
from campaign.api.access import access_of, endpoint
from campaign.api.shapes import schema
from campaign.engine.forms import read_values
from campaign.engine.refusals import NotYours, Refusal
from campaign.forecasts import Forecast
from campaign.sheets import Pen, mark
from campaign.spelling import near
from campaign.stages import TooLate

SHEET = schema(shapes.Sheet)


class Conflict(APIException):
    status_code = 409


class ForStage(serializers.Serializer[Any]):
    stage = serializers.CharField(help_text="As the campaign or the sheet gives it.")


class NewOrder(ForStage):
    type = serializers.CharField()
    values = serializers.DictField(default=dict)


class ForLine(ForStage):
    mark = serializers.CharField(
        default=None,
        help_text="As the sheet gave it. If the line has changed since, nothing is done.",
    )


class ChangedOrder(ForLine):
    values = serializers.DictField()


class Readiness(ForStage):
    ready = serializers.BooleanField(required=False, help_text="The whole sheet, for a leader.")
    done = serializers.BooleanField(required=False, help_text="Their own part, for a member.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("ready" in attrs) == ("done" in attrs):
            raise ValidationError({"ready": "Give either ready or done."})
        return attrs


@contextmanager
def _writing(
    request: Request, slug: str, key: str, shape: type[ForStage], data: Any
) -> Iterator[tuple[Pen, dict[str, Any]]]:
    pen, body = access_of(request, slug).pen(key), shape(data=data)
    body.is_valid(raise_exception=True)
    pen.stage_code = body.validated_data["stage"]
    try:
        yield pen, body.validated_data
    except BadValues as error:
        raise ValidationError({"values": error.message_dict}) from error
    except NotYours as error:
        raise PermissionDenied(error.reason) from error
    except (TooLate, Refusal) as error:
        raise Conflict(str(error)) from error


def _sheet(pen: Pen, status: int = 200) -> Response:
    forecast = Forecast.of(pen)
    sheet = shapes.Sheet(
        stage=pen.campaign.stage.code,
        open=pen.may_write,
        ready=pen.sheet.ready,
        post=pen.post,
        done=pen.sheet.done,
        questions=open_questions(pen, forecast),
        lines=[
            {
                "number": line["number"],
                "type": line["type"],
                "values": line["values"],
                "mark": mark(line),
                "by": line.get("by", ""),
                "yours": pen.may_change(line),
                "runs": pen.runs.get(line["type"], ""),
                "forecast": outcome,
            }
            for line, outcome in forecast.lines
        ],
        figures=[{**balance, "uncertain": unsure} for balance, unsure in forecast.figures],
    )
    return Response(sheet, status)


@extend_schema(operation_id="get_sheet", methods=["GET"], responses={200: SHEET})
@extend_schema(
    operation_id="mark_ready", methods=["PATCH"], request=Readiness, responses={200: SHEET}
)
@endpoint(["GET", "PATCH"])
def sheet(request: Request, slug: str, key: str) -> Response:
    """This stage's orders with their forecast, and whether they are marked ready."""
    if request.method != "PATCH":
        return _sheet(access_of(request, slug).pen(key))
    with _writing(request, slug, key, Readiness, request.data) as (pen, body):
        if "ready" in body:
            pen.set_ready(body["ready"])
        else:
            pen.set_done(body["done"])
    return _sheet(pen)


@extend_schema(operation_id="list_order_types", responses={200: schema(list[shapes.OrderType])})
@endpoint()
def order_types(request: Request, slug: str, key: str) -> Response:
    """The orders that this seat can give, with the choices that are open to it now."""
    pen = access_of(request, slug).pen(key)
    return Response(
        [
            shapes.OrderType(
                type=name,
                title=kind.title,
                help=kind.explanation(),
                rule=kind.rule,
                standing=kind.standing,
                public_at_once=name in pen.declaration_types,
                runs=pen.runs.get(name, ""),
                fields=[
                    shapes.Field(
                        name=field,
                        label=declared.label,
                        type=declared.json_type,
                        required=declared.required,
                        choices=pen.command.options(declared),
                    )
                    for field, declared in kind.inputs.items()
                ],
            )
            for name, kind in (pen.declaration_types | pen.order_types).items()
            if name in pen.runs or (name in pen.declaration_types and not pen.post)
        ]
    )


@extend_schema(operation_id="add_order", request=NewOrder, responses={201: SHEET})
@endpoint(["POST"])
def orders(request: Request, slug: str, key: str) -> Response:
    """Add a line at the end of the sheet. A declaration is carried out, and public, at once."""
    with _writing(request, slug, key, NewOrder, request.data) as (pen, body):
        kinds, name = pen.declaration_types | pen.order_types, body["type"]
        if name not in kinds:
            raise ValidationError({"type": [f"There is no order “{name}”.{near(name, kinds)}"]})
        write = pen.declare if name in pen.declaration_types else pen.add
        write(kinds[name], read_values(kinds[name], pen.view, key, body["values"]))
    return _sheet(pen, 201)


@extend_schema(
    operation_id="change_order", methods=["PUT"], request=ChangedOrder, responses={200: SHEET}
)
@extend_schema(
    operation_id="remove_order", methods=["DELETE"], parameters=[ForLine], responses={200: SHEET}
)
@endpoint(["PUT", "DELETE"])
def order(request: Request, slug: str, key: str, number: int) -> Response:
    """Give a line new values, or remove it."""
    if request.method == "DELETE":
        with _writing(request, slug, key, ForLine, request.query_params) as (pen, body):
            pen.remove(number, body["mark"])
    else:
        with _writing(request, slug, key, ChangedOrder, request.data) as (pen, body):
            kind = pen.order_types[pen.own_line(number)["type"]]
            pen.change(number, read_values(kind, pen.view, key, body["values"]), body["mark"])
    return _sheet(pen)
