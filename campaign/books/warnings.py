"""A nation's warnings: the lines that will fall short, and what its ruleset has noticed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse

from campaign.engine.cautions import Caution
from campaign.engine.results import Status
from campaign.engine.turn import Turn
from campaign.forecasts import try_forecast
from campaign.models import Line
from campaign.sheets import Pen

FATES: dict[str, str] = {Status.REFUSED: "will be refused", Status.PARTLY: "will be cut"}


@dataclass(frozen=True)
class Advice:
    text: str
    urgent: bool
    remedy: str = ""
    href: str = ""
    """Empty where the remedy is a team-mate's to give."""


def _edit(pen: Pen, line: Line) -> str:
    address = [pen.campaign.slug, pen.nation, line["number"]]
    return reverse("edit-order", args=address, fragment="editor") if pen.may_change(line) else ""


def _begin(pen: Pen, caution: Caution) -> str:
    kind = caution.order
    for line in pen.sheet.lines if kind.single else ():
        if line["type"] == kind.name:
            return _edit(pen, line)
    query = {"type": kind.name, **caution.values}
    address = [pen.campaign.slug, pen.nation]
    return reverse("add-order", args=address, query=query, fragment="editor")


def _shortfalls(pen: Pen, forecast: Turn) -> Iterator[Advice]:
    for line, outcome in forecast.carried_out(pen.nation):
        if fate := FATES.get(outcome["status"]):
            text = f"“{outcome['text']}” {fate}. {outcome['reason']}"
            yield Advice(text, True, "Change the line", _edit(pen, line))


def _cautions(pen: Pen, forecast: Turn) -> Iterator[Advice]:
    ruleset, view = pen.campaign.ruleset, pen.view
    to_come = (phase for phase in ruleset.phases_from(pen.campaign.stage.name) if phase.held(view))
    in_time = {kind for phase in to_come for kind in phase.orders}
    for look in ruleset.warnings:
        for caution in look(forecast.earlier or forecast, pen.nation):
            if caution.order not in in_time:
                continue
            if pen.offers(caution.order):
                href = _begin(pen, caution)
                yield Advice(caution.text, caution.urgent, caution.order.title, href)
            elif caution.urgent:
                yield Advice(caution.text, urgent=True)


def warnings_for(pen: Pen) -> list[Advice]:
    """The urgent ones first. A closed sheet has none, since nothing can be done."""
    if not pen.may_write:
        return []
    forecast = try_forecast(pen)
    if forecast is None:
        return [
            Advice("The forecast has failed, so nothing was checked. Please tell the GM.", True)
        ]
    found = [*_shortfalls(pen, forecast), *_cautions(pen, forecast)]
    return sorted(found, key=lambda advice: not advice.urgent)
