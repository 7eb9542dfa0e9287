"""What one seat's map holds: all of it from that seat's view, now or at an earlier stage."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.http import Http404

from campaign.access import Access, feature_of
from campaign.engine.refusals import Refusal
from campaign.engine.results import Outcome
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.forecasts import try_forecast, unforeseen
from campaign.models import GM, Line, Stage
from campaign.sheets import Pen, mark
from military.atlas import Atlas, Join, point_of
from military.maps.basemap import Basemap
from military.maps.deployment import Deployment
from military.models.battles import Battle
from military.models.map import Picture, Pin


class Moment(NamedTuple):
    pk: int
    turn: int
    part: int
    name: str


def published_stages(access: Access) -> dict[str, Moment]:
    """Newest first, by their names in an address."""
    stages = access.campaign.stages.filter(status=Stage.Status.PUBLISHED).order_by("-turn", "-part")
    moments = map(Moment._make, stages.values_list(*Moment._fields))
    return {f"{one.turn}-{one.part}".removesuffix("-1"): one for one in moments}


def published_stage(access: Access, name: str) -> Stage | None:
    """With no name there is none: the map is today's."""
    if not name:
        return None
    if moment := published_stages(access).get(name):
        return access.campaign.stages.get(pk=moment.pk)
    raise Http404("There is no map of such a turn.")


@dataclass(frozen=True)
class Plan:
    """A line of a sheet, with its verdict and the spots that it leads through."""

    nation: str
    line: Line
    outcome: Outcome
    stops: Sequence[str]

    @property
    def key(self) -> str:
        return f"{self.nation}:{self.line['number']}"

    @property
    def mark(self) -> str:
        return mark(self.line)


@dataclass
class Survey:
    present: Access
    nation: str = ""
    """With none, it is the map of all that the seat may see."""
    past: Stage | None = None
    _pens: dict[str, Pen] = field(default_factory=dict, init=False)
    _plans: dict[str, list[Plan]] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.atlas = feature_of(self.present.campaign, Atlas, "map")
        self.access = self.present.looking_back(self.past) if self.past else self.present
        self.view: World = self.pen(self.nation).view if self.nation else self.access.world
        # Today's pins, so that an earlier turn fits today's picture.
        pins = {pin.spot: point_of(pin) for pin in self.present.world.all(Pin)}
        self.base = base = Basemap.of(self.view, self.atlas, pins)
        self.spots, self.joins, self.gazetteer = base.spots, base.joins, base.gazetteer
        self.giver = self.nation or (GM if self.access.seat.is_gm else "")
        """Whose sheet takes an order that is begun from a spot or a join."""
        self.books = [self.nation] if self.nation else self.access.books
        self.sheets = [*self.books, GM] if self.giver == GM else self.books

    def pen(self, nation: str) -> Pen:
        if nation not in self._pens:
            self._pens[nation] = self.access.pen(nation)
        return self._pens[nation]

    def neighbours(self, spot: str) -> dict[str, list[Join]]:
        found: dict[str, list[Join]] = {}
        for join in self.joins:
            if spot in (join.start, join.end):
                found.setdefault(join.end if join.start == spot else join.start, []).append(join)
        return found

    @cached_property
    def deployment(self) -> Deployment:
        return Deployment.of(self.view, self.atlas, self.base, self.books)

    @cached_property
    def battles(self) -> list[tuple[Battle, list[str]]]:
        """Those that are open, or were fought in the last turn, each with its spots."""
        return [
            (battle, [key for key in self.atlas.scene(self.view, battle) if key in self.spots])
            for battle in self.view.all(Battle)
            if not battle.over or battle.fought >= self.view.now - 1
        ]

    def battles_at(self, spot: str) -> list[Battle]:
        return [battle for battle, scene in self.battles if spot in scene]

    @cached_property
    def picture(self) -> Picture | None:
        return Picture.objects.filter(campaign=self.present.campaign).defer("content").first()

    def plans(self, nations: Iterable[str] | None = None) -> list[Plan]:
        """The lines that have a course: on all the sheets that this map shows, or on some."""
        found = []
        for nation in (one for one in self.sheets if nations is None or one in nations):
            kinds = self.view.ruleset.orders
            if any(self.atlas.draws(kinds[line["type"]]) for line in self.pen(nation).sheet.lines):
                found += [plan for plan in self.lines(nation) if plan.stops]
        return found

    def lines(self, nation: str) -> list[Plan]:
        if nation not in self._plans:
            self._plans[nation] = list(self._lines(self.pen(nation)))
        return self._plans[nation]

    def _lines(self, pen: Pen) -> Iterator[Plan]:
        if pen.campaign.stage.published and not self.past:
            return
        forecast = try_forecast(pen)
        if forecast is None:
            yield from (Plan(pen.nation, one, unforeseen(pen, one), ()) for one in pen.sheet.lines)
            return
        verdicts = self._reported(pen.nation) if self.past else None
        earlier = forecast.earlier or forecast
        due = {line["number"] for line, _ in earlier.carried_out(pen.nation)}
        for line, foreseen in forecast.carried_out(pen.nation):
            run = earlier if line["number"] in due else forecast
            if outcome := foreseen if verdicts is None else verdicts.get(line["number"]):
                yield Plan(pen.nation, line, outcome, self._course(run, pen.nation, line))

    def _reported(self, nation: str) -> dict[int, Outcome]:
        """How the lines that ran in the past stage really ended."""
        reports = self.access.reports().filter(stage=self.past, nation=nation)
        return {one["number"]: one for report in reports for one in report.document["orders"]}

    def _course(self, forecast: Turn, nation: str, line: Line) -> list[str]:
        kind = self.view.ruleset.orders[line["type"]]
        with suppress(Refusal):
            if self.atlas.draws(kind):
                order = kind(forecast.before, nation, line["values"], line["number"])
                return [key for key in self.atlas.course(forecast, order) if key in self.spots]
        return []
