"""What is chosen on the map, and the orders that can be given from it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from campaign.engine.forms import Values, read_values
from campaign.engine.orders import Order
from campaign.engine.refusals import NotYours, Refusal
from campaign.engine.results import Status
from campaign.models import Line, Place, Row
from campaign.sheets import Pen, mark
from campaign.stages import TooLate, require_stage
from military.atlas import Move, Offer
from military.maps.survey import Plan, Survey
from military.models.map import SeaZone


@dataclass(frozen=True)
class Option:
    pen: Pen
    offer: Move | Offer

    @property
    def code(self) -> str:
        """Names the very order, so that a page left open cannot give another in its place."""
        order = json.dumps([self.offer.order.name, self.offer.values], sort_keys=True, default=str)
        return hashlib.sha256(order.encode()).hexdigest()[:12]

    @property
    def form(self) -> str:
        """The address of the sheet's form, begun with these values."""
        given = {name: value for name, value in self.offer.values.items() if value}
        query = {"type": self.offer.order.name, **given}
        return reverse("add-order", args=[self.pen.campaign.slug, self.pen.nation], query=query)


def _movers(pen: Pen, line: Line) -> set[tuple[type[Row], str]]:
    """The rows that a line gives an order to, as against the places that it names."""
    kind = pen.order_types[line["type"]]
    try:
        order = kind(pen.view, pen.nation, line["values"])
    except Refusal:
        return set()
    picked = (getattr(order, name) for name, one in kind.inputs.items() if not one.only_mentions)
    rows = (row for value in picked for row in (value if isinstance(value, list) else [value]))
    return {
        (type(row), row.key)
        for row in rows
        if isinstance(row, Row) and not isinstance(row, Place | SeaZone)
    }


def _in_the_way(pen: Pen, kind: type[Order], values: Values) -> Line | None:
    """The line for the same force because of which a move would be refused, if there is one."""
    new, lines = Line(number=0, type=kind.name, values=values), pen.sheet.lines
    movers = _movers(pen, new)
    rivals = [line for line in lines if set() < _movers(pen, line) <= movers]

    def refused(trial: list[Line]) -> bool:
        found = pen.forecast(trial).carried_out(pen.nation)
        return any(line is new and one["status"] == Status.REFUSED for line, one in found)

    if not (rivals and refused([*lines, new])):
        return None
    swaps = ((old, [new if line is old else line for line in lines]) for old in rivals)
    return next((old for old, trial in swaps if not refused(trial)), None)


class Choice:
    """From an address. What the seat cannot see is not chosen, just as what does not exist."""

    def __init__(self, survey: Survey, query: Mapping[str, str]) -> None:
        self.survey = survey
        self.spot = survey.spots.get(query.get("spot", ""))
        self.piece = survey.deployment.pieces.get(query["piece"]) if "piece" in query else None
        self.to = survey.spots.get(query.get("to", "")) if self.piece else None
        joins = survey.joins if query.get("link") else ()
        self.join = next((join for join in joins if join.key == query["link"]), None)
        battles = survey.battles if "battle" in query else ()
        self.battle = next((found for found in battles if found[0].key == query["battle"]), None)
        nation = query.get("line", "").partition(":")[0]
        lines = survey.lines(nation) if nation in survey.sheets else ()
        self.plan = next((plan for plan in lines if plan.key == query["line"]), None)

    @cached_property
    def stops(self) -> list[str]:
        """The spots to mark."""
        if self.piece:
            return [self.piece.spot]
        if self.join:
            return [self.join.start, self.join.end]
        if self.plan:
            return [*self.plan.stops[:1], *self.plan.stops[-1:]]
        return self.battle[1] if self.battle else [self.spot.key] if self.spot else []

    @cached_property
    def pen(self) -> Pen | None:
        """That of the sheet which orders from here go on, if this seat has it."""
        owner = self.piece or self.plan
        nation = owner.nation if owner else self.survey.giver
        return self.survey.pen(nation) if nation in self.survey.sheets else None

    @cached_property
    def _options(self) -> list[Option]:
        """Worked out on the nation's own view, even for the GM, so that none rests on a secret."""
        pen, atlas = self.pen, self.survey.atlas
        if pen is None or self.survey.past:
            return []
        offers: list[Move | Offer] = []
        if self.piece:
            known = (piece for piece in atlas.pieces(pen.view) if piece.key == self.piece.key)
            piece = self.piece if pen.view is self.survey.view else next(known, None)
            offers += atlas.moves(pen.view, pen.nation, piece) if piece and piece.movable else ()
        elif chosen := self.spot or self.join:
            offers += atlas.offers(pen.view, pen.nation, chosen)
        return [Option(pen, offer) for offer in offers if offer.order.name in pen.order_types]

    @cached_property
    def hindrance(self) -> str:
        """Why the reader cannot give orders that the nation could."""
        if not (self.pen and self._options):
            return ""
        if not self.pen.may_write:
            return "Orders are closed."
        first = self._options[0].offer
        try:
            if self.piece:
                self.pen.command.check_all(first.order.inputs, first.values)
        except NotYours as refusal:
            return refusal.reason
        except Refusal:
            pass  # An order that is only begun lacks some of its values.
        return ""

    @property
    def options(self) -> list[Option]:
        return [] if self.hindrance else self._options

    @cached_property
    def goals(self) -> dict[str, list[Option]]:
        """A piece's moves by where they end, the fewest steps first."""
        spots, goals = self.survey.spots, dict[str, list[Option]]()
        moves = [(one.offer.stops, one) for one in self.options if isinstance(one.offer, Move)]
        for stops, option in moves:
            if all(key in spots for key in stops):
                goals.setdefault(stops[-1], []).append(option)
        steps = {stops[-1]: len(stops) for stops, _ in reversed(moves)}
        return {key: goals[key] for key in sorted(goals, key=lambda k: (steps[k], spots[k].name))}

    @cached_property
    def plans(self) -> list[Plan]:
        """The lines that already set out from here."""
        survey, start = self.survey, self.stops[0]
        here = [self.piece] if self.piece else survey.deployment.pieces_in.get(start, ())
        plans = survey.plans({survey.giver, *(piece.nation for piece in here)})
        return [plan for plan in plans if plan.stops[0] == start]

    def give(self, code: str, stage: str) -> tuple[str, str]:
        """Put an option on the sheet, unless it is there already.

        Gives the key of its plan, and the words of any line that it took the place of.
        """
        pen = self._writing(stage)
        offer = next((one.offer for one in self._options if one.code == code), None)
        if offer is None:
            raise TooLate("That is no longer on offer, so nothing was ordered.")
        values = read_values(offer.order, pen.view, pen.nation, offer.values)
        same = (
            line
            for line in pen.sheet.lines
            if (line["type"], line["values"]) == (offer.order.name, values)
        )
        if line := next(same, None):
            return f"{pen.nation}:{line['number']}", ""
        old = _in_the_way(pen, offer.order, values) if self.piece else None
        if old is None:
            return f"{pen.nation}:{pen.add(offer.order, values)['number']}", ""
        text = pen.order_types[old["type"]].describe(pen.view, old["values"])
        written = (name for name, one in offer.order.inputs.items() if one.control == "textarea")
        values |= {name: old["values"][name] for name in written if old["values"].get(name)}
        pen.replace(old["number"], offer.order, values, mark(old))
        return f"{pen.nation}:{old['number']}", text

    def take_back(self, seen: str, stage: str) -> None:
        if self.plan is None:
            raise TooLate("That line is no longer on the sheet.")
        self._writing(stage).remove(self.plan.line["number"], seen)

    def _writing(self, stage: str) -> Pen:
        require_stage(self.survey.present.campaign, stage)
        if self.pen is None or self.survey.past:
            raise TooLate("That is not yours to order.")
        return self.pen
