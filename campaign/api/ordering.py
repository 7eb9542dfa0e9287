"""A nation's sheet over REST. Every write names the stage that it is meant for."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import receipts, undoing
from campaign.api import shapes
from campaign.api.access import access_of, endpoint
from campaign.api.asking import ForStage, Given, read_body, read_query, values_for
from campaign.api.shapes import schema, shaped
from campaign.caretaker import fill_sheet
from campaign.engine.command import Command
from campaign.engine.forms import Values
from campaign.engine.orders import Order
from campaign.forecasts import Forecast
from campaign.models import GM
from campaign.models.stages import MOST_LINES
from campaign.open_questions import open_questions
from campaign.previews import Preview
from campaign.sheets import NewLines, Pen, mark
from campaign.spelling import near

SHEET = schema(shapes.Sheet)


class TypedOrder(Given):
    type = serializers.CharField()
    values = serializers.DictField(default=dict)


class NewOrder(ForStage, TypedOrder):
    pass


class TrialOrders(Given):
    orders = serializers.ListField(child=TypedOrder(), max_length=MOST_LINES)
    replace = serializers.BooleanField(default=False, help_text="In place of the sheet's lines.")


class ManyOrders(ForStage, TrialOrders):
    seal = serializers.CharField(
        default=None,
        help_text="As the sheet gave it. If the sheet has changed since, nothing is done.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["replace"] and not attrs["seal"]:
            raise ValidationError({"seal": "Give the seal of the sheet that is to be replaced."})
        return attrs


class ForLine(ForStage):
    mark = serializers.CharField(
        default=None,
        help_text="As the sheet gave it. If the line has changed since, nothing is done.",
    )


class ChangedOrder(ForLine):
    values = serializers.DictField()


class Placing(ForStage):
    position = serializers.IntegerField(min_value=1, max_value=MOST_LINES)


class Undoing(ForStage):
    ticket = serializers.CharField(help_text="From the sheet's `undo`.")


class Readiness(ForStage):
    ready = serializers.BooleanField(required=False, help_text="The whole sheet, for a leader.")
    done = serializers.BooleanField(required=False, help_text="Their own part, for a member.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("ready" in attrs) == ("done" in attrs):
            raise ValidationError({"ready": "Give either ready or done."})
        return attrs


def _writing(
    request: Request, slug: str, key: str, shape: type[ForStage]
) -> tuple[Pen, dict[str, Any]]:
    pen = access_of(request, slug).pen(key)
    body = (read_query if request.method == "DELETE" else read_body)(shape, request)
    pen.stage_code = body["stage"]
    return pen, body


def _read(
    pen: Pen, kinds: dict[str, type[Order]], given: dict[str, Any]
) -> tuple[type[Order], Values]:
    if (name := given["type"]) in kinds:
        return kinds[name], values_for(kinds[name], pen.reported, pen.nation, given["values"])
    if name in pen.declaration_types:
        raise ValidationError({"type": ["A declaration is public at once. Make it by itself."]})
    raise ValidationError({"type": [f"There is no order “{name}”.{near(name, kinds)}"]})


def _read_all(pen: Pen, given: list[dict[str, Any]]) -> NewLines:
    orders, problems = [], dict[str, Any]()
    for index, one in enumerate(given):
        try:
            orders.append(_read(pen, pen.order_types, one))
        except ValidationError as error:
            problems[str(index)] = error.detail
    if problems:
        raise ValidationError({"orders": problems})
    return orders


def _sheet(pen: Pen, status: int = 200) -> Response:
    forecast = Forecast.of(pen)
    sheet = shapes.Sheet(
        stage=pen.campaign.stage.code,
        open=pen.may_write,
        ready=pen.sheet.ready,
        blank=pen.blank,
        seal=receipts.seal(pen),
        undo=undoing.on_offer(pen),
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
        meters=[shaped(shapes.Meter, one) for one in (*forecast.meters, *forecast.other_meters)],
        outlooks=list(forecast.outlooks),
        doubts=list(forecast.doubts),
        news=list(forecast.news),
        arrivals=list(forecast.arrivals),
        ahead=forecast.ahead,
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
    pen, body = _writing(request, slug, key, Readiness)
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
    command = Command(pen.reported, pen.nation, pen.post)
    return Response(
        [
            shapes.OrderType(
                type=name,
                title=kind.title,
                help=kind.explanation(pen.view),
                rule=kind.rule,
                standing=kind.standing,
                public_at_once=name in pen.declaration_types,
                runs=pen.runs.get(name, ""),
                fields=shapes.fields_of(kind, command),
            )
            for name, kind in (pen.declaration_types | pen.order_types).items()
            if name in pen.runs or (name in pen.declaration_types and not pen.post)
        ]
    )


@extend_schema(operation_id="add_order", request=NewOrder, responses={201: SHEET})
@endpoint(["POST"])
def orders(request: Request, slug: str, key: str) -> Response:
    """Add a line at the end of the sheet. A declaration is carried out, and public, at once."""
    pen, body = _writing(request, slug, key, NewOrder)
    pen.give(*_read(pen, pen.declaration_types | pen.order_types, body))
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
        pen, body = _writing(request, slug, key, ForLine)
        pen.remove(number, body["mark"])
    else:
        pen, body = _writing(request, slug, key, ChangedOrder)
        kind = pen.order_types[pen.own_line(number)["type"]]
        pen.change(number, values_for(kind, pen.reported, key, body["values"]), body["mark"])
    return _sheet(pen)


@extend_schema(operation_id="move_order", request=Placing, responses={200: SHEET})
@endpoint(["POST"], repeatable=True)
def move(request: Request, slug: str, key: str, number: int) -> Response:
    """Put a line at a place on the sheet, counted from 1. Earlier lines are paid first."""
    pen, body = _writing(request, slug, key, Placing)
    pen.move(number, body["position"])
    return _sheet(pen)


@extend_schema(operation_id="add_orders", request=ManyOrders, responses={200: SHEET})
@endpoint(["POST"])
def batch(request: Request, slug: str, key: str) -> Response:
    """Add many lines, or make them the whole sheet. If one is wrong, none is saved."""
    pen, body = _writing(request, slug, key, ManyOrders)
    write = pen.rewrite if body["replace"] else pen.extend
    write(_read_all(pen, body["orders"]), body["seal"])
    return _sheet(pen)


@extend_schema(
    operation_id="preview_orders", request=TrialOrders, responses={200: schema(shapes.Preview)}
)
@endpoint(["POST"], only_reads=True)
def preview(request: Request, slug: str, key: str) -> Response:
    """What lines would do, and which of the sheet's they would harm or free. Nothing is saved."""
    pen, body = access_of(request, slug).pen(key), read_body(TrialOrders, request)
    tried = Preview.of_orders(pen, _read_all(pen, body["orders"]), replacing=body["replace"])
    return Response(
        shapes.Preview(
            lines=tried.lines,
            harmed=[outcome for _, outcome in tried.harmed],
            freed=[outcome for _, outcome in tried.freed],
            meters=[shaped(shapes.Meter, one) for one in tried.meters],
        )
    )


@extend_schema(operation_id="suggest_orders", request=ForStage, responses={200: SHEET})
@endpoint(["POST"], repeatable=True)
def suggest(request: Request, slug: str, key: str) -> Response:
    """Fill a `blank` sheet with the caretaker's suggestions."""
    pen, _ = _writing(request, slug, key, ForStage)
    if key == GM:
        raise ValidationError("The caretaker has no suggestions for the GM's own sheet.")
    fill_sheet(pen)
    return _sheet(pen)


@extend_schema(operation_id="undo", request=Undoing, responses={200: SHEET})
@endpoint(["POST"], repeatable=True)
def undo(request: Request, slug: str, key: str) -> Response:
    """Take back this person's last change of the sheet."""
    pen, body = _writing(request, slug, key, Undoing)
    undoing.undo(pen, body["ticket"])
    return _sheet(pen)
