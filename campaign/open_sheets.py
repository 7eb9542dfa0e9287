"""Reading a nation's sheet: what may be ordered, when each line runs, and what it would do."""

from __future__ import annotations

import logging
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_

from django.db import DatabaseError
from django.db.models import Q

from campaign import store
from campaign.engine.forecasting import foresee
from campaign.engine.keeping import kept
from campaign.engine.orders import Order
from campaign.engine.phases import Phase
from campaign.engine.reported import take_in
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models import GM, Campaign, Line, Sheet
from campaign.sight import Sight
from campaign.stages import TooLate

logger = logging.getLogger(__name__)


@kept
def _offered_in(view: World, nation: str) -> Collection[type[Order]]:
    kinds = (*view.ruleset.orders.values(), *view.ruleset.declarations.values())
    return {kind for kind in kinds if kind.by_gm == (nation == GM) and kind.offered(view, nation)}


@dataclass
class OpenSheet:
    """One nation's sheet for the open stage. A `Pen` is the right to write on it."""

    campaign: Campaign
    nation: str
    _read_at: int = field(default=-1, init=False)
    """The campaign's count of inputs when the sheet in hand was read."""

    @cached_property
    def view(self) -> World:
        """The nation's own view, even for the GM, so that its orders never rest on a secret."""
        return Sight.of_nation(self.nation).view(store.current_world(self.campaign))

    @cached_property
    def reported(self) -> World:
        """The view with the GM's report taken in. Orders choose from this, since they run later."""
        if not self.known:
            return self.view
        turn = Turn(self.view, {GM: self.known}, forecast_for=self.nation)
        taken_in = self.attempt(lambda: take_in(turn, self.campaign.stage.name))
        return taken_in.settled() if taken_in else self.view

    def attempt(self, run: Callable[[], Turn]) -> Turn | None:
        """A fault in a rule must not lock a player out of the sheet, and so of the cure."""
        try:
            return run()
        except DatabaseError:
            raise
        except Exception:
            logger.exception("The forecast for %s in %s failed", self.nation, self.campaign.slug)
            return None

    def forget_view(self) -> None:
        for name in ("view", "reported", "known", "_on_offer"):
            vars(self).pop(name, None)

    @cached_property
    def sheet(self) -> Sheet:
        return self.read_all([self])[0]

    @staticmethod
    def read_all(opened: Sequence[OpenSheet]) -> list[Sheet]:
        """Give each its sheet, with one query for them all."""
        wanted = [Q(stage=one.campaign.stage.pk, nation=one.nation) for one in opened]
        saved = Sheet.objects.filter(reduce(or_, wanted)).defer("carried") if opened else ()
        found = {(sheet.stage_id, sheet.nation): sheet for sheet in saved}
        for one in opened:
            stage, one._read_at = one.campaign.stage, one.campaign.inputs
            one.sheet = found.get((stage.pk, one.nation)) or Sheet(stage=stage, nation=one.nation)
        return [one.sheet for one in opened]

    @cached_property
    def order_types(self) -> dict[str, type[Order]]:
        """Of every stage. A line waits on the sheet until its own stage next runs."""
        kinds = self.campaign.ruleset.orders.items()
        return {name: kind for name, kind in kinds if kind.by_gm == (self.nation == GM)}

    def offers(self, kind: type[Order]) -> bool:
        """Whether it has something to choose from, now or once the GM's report is taken in."""
        if kind in self._on_offer:
            return True
        return bool(self.known) and kind.offered(self.reported, self.nation)

    @cached_property
    def _on_offer(self) -> Collection[type[Order]]:
        return _offered_in(self.view, self.nation)

    @property
    def declaration_types(self) -> dict[str, type[Order]]:
        return {} if self.nation == GM else self.campaign.plan.declarations

    @cached_property
    def agenda(self) -> list[tuple[Phase, str, list[type[Order]]]]:
        return list(self.campaign.window.agenda(self.view))

    @cached_property
    def runs(self) -> dict[str, str]:
        """When each type of order runs. In a wait, even its own say so, to stand out of drafts."""
        window = self.campaign.window
        now = "" if window.for_orders else f"for {window.date}"
        return {kind.name: when or now for _, when, kinds in self.agenda for kind in kinds}

    def by_phase(self, lines: Iterable[Line]) -> dict[str, list[Line]]:
        """Lines under the heading of their phase, as the phases will run."""
        groups: dict[str, list[Line]] = {}
        homes: dict[type[Order], list[Line]] = {}
        for phase, when, kinds in self.agenda:
            group = groups.setdefault(f"{phase.title} ({when})" if when else phase.title, [])
            homes |= dict.fromkeys(kinds, group)
        later = groups["Later"] = []
        for line in lines:
            homes.get(self.order_types[line["type"]], later).append(line)
        return {heading: group for heading, group in groups.items() if group}

    def as_shown(self) -> list[Line]:
        """The sheet's lines down the page."""
        return [line for group in self.by_phase(self.sheet.lines).values() for line in group]

    @property
    def blank(self) -> bool:
        """Whether it has no line of the kinds that this window is for."""
        held = (phase for phase in self.campaign.plan.phases if phase.held(self.view))
        due = {kind.name for phase in held for kind in phase.orders}
        return not any(line["type"] in due for line in self.sheet.lines)

    def line(self, number: int) -> Line:
        for line in self.sheet.lines:
            if line["number"] == number:
                return line
        raise TooLate("That line is no longer on the sheet.")

    def in_words(self, line: Line) -> str:
        return self.order_types[line["type"]].describe(self.view, line["values"])

    def forecast(self, lines: Sequence[Line] | None = None) -> Turn:
        lines = self.sheet.lines if lines is None else lines
        return foresee(self.view, self.nation, self.campaign.stage.name, lines, self.known)

    @cached_property
    def known(self) -> list[Line]:
        """The GM's lines that every forecast takes in."""
        foreseen = {name for name, kind in self.campaign.plan.orders.items() if kind.foreseen}
        if not foreseen or self.nation == GM:
            return []
        lines = OpenSheet(self.campaign, GM).sheet.lines
        return [line for line in lines if line["type"] in foreseen]
