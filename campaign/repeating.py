"""An earlier turn's lines, offered for the sheet again."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.models import Line, Sheet, Stage
from campaign.sheets import Pen

TURNS_OFFERED = 6


@dataclass(frozen=True)
class Offer:
    line: Line
    kind: type[Order]
    text: str
    obstacle: str
    """Why it cannot be given now."""
    present: bool
    """The sheet has this order already."""


def earlier_lines(pen: Pen) -> dict[int, list[Line]]:
    """By turn, the lines of every window that is over, each as it last stood."""
    sheets = Sheet.objects.filter(
        stage__campaign=pen.campaign, stage__status=Stage.Status.PUBLISHED, nation=pen.nation
    ).filter(stage__turn__range=(pen.view.now - TURNS_OFFERED, pen.view.now))
    turns: dict[int, dict[int, Line]] = {}
    for turn, lines in sheets.order_by("stage").values_list("stage__turn", "lines"):
        turns.setdefault(turn, {}).update((line["number"], line) for line in lines)
    return {turn: list(lines.values()) for turn, lines in sorted(turns.items()) if lines}


def _obstacle(pen: Pen, kind: type[Order], line: Line) -> str:
    if kind.name not in pen.runs:
        return "Its phase is not held now."
    if kind.single and any(other["type"] == kind.name for other in pen.sheet.lines):
        return "The sheet has this order, and takes only one."
    try:
        kind(pen.reported, pen.nation, line["values"])
        pen.command.check_all(kind.inputs, line["values"])
    except Refusal as refusal:
        return refusal.reason
    return ""


def offers(pen: Pen, lines: list[Line]) -> list[Offer]:
    """Each line of the sheet stands for at most one of them, so twins are both repeated."""
    numbers = {line["number"] for line in lines}
    carried = numbers & {line["number"] for line in pen.sheet.lines}
    written = [(x["type"], x["values"]) for x in pen.sheet.lines if x["number"] not in numbers]
    found = []
    for line in lines:
        kind, order = pen.order_types[line["type"]], (line["type"], line["values"])
        present = line["number"] in carried
        if not present and (present := order in written):
            written.remove(order)
        found.append(Offer(line, kind, pen.in_words(line), _obstacle(pen, kind, line), present))
    return found
