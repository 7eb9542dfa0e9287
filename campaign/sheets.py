"""Writing on a nation's sheet. Pages, the API and the caretaker all come through here."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from django.contrib.auth.models import User
from django.utils import timezone

from campaign import outbox, store
from campaign.engine.forms import Values
from campaign.engine.orders import Order
from campaign.engine.phases import carry_out
from campaign.engine.refusals import Refusal
from campaign.engine.results import Status
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models import GM, Campaign, Line, Nation, Revision, Sheet
from campaign.sight import Sight
from campaign.stages import TooLate, local_time, log, require_stage

MOST_LINES = 500


def mark(line: Line) -> str:
    """Changes with the line. An edit carries the mark it began from, so it cannot undo another."""
    return hashlib.sha256(json.dumps(line["values"], sort_keys=True).encode()).hexdigest()[:12]


@dataclass
class Pen:
    """Someone's right to write on one nation's sheet, for the stage that they were shown."""

    campaign: Campaign
    nation: str
    stage_code: str
    author: User | None = None
    by_gm: bool = False
    _read_at: int = field(default=-1, init=False)
    """The campaign's count of inputs when the sheet in hand was read."""

    @cached_property
    def view(self) -> World:
        """The nation's own view, even for the GM, so that its orders never rest on a secret."""
        return Sight.of_nation(self.nation).view(store.current_world(self.campaign))

    @cached_property
    def sheet(self) -> Sheet:
        stage, self._read_at = self.campaign.stage, self.campaign.inputs
        for sheet in Sheet.objects.filter(stage=stage, nation=self.nation):
            return sheet
        return Sheet(stage=stage, nation=self.nation)

    @property
    def order_types(self) -> dict[str, type[Order]]:
        """Of every stage. A line waits on the sheet until its own stage next runs."""
        kinds = self.campaign.ruleset.orders.items()
        return {name: kind for name, kind in kinds if kind.by_gm == (self.nation == GM)}

    @property
    def declaration_types(self) -> dict[str, type[Order]]:
        return {} if self.nation == GM else self.campaign.plan.declarations

    @property
    def may_write(self) -> bool:
        stage = self.campaign.stage
        return stage.takes_orders or (self.by_gm and not stage.published)

    @cached_property
    def _still_to_run(self) -> set[str]:
        phases = self.campaign.ruleset.phases_from(self.campaign.stage.name)
        return {kind.name for phase in phases if phase.held(self.view) for kind in phase.orders}

    def runs_in(self, type_name: str) -> int:
        """The turn that will carry out such a line: the next, if this one is past its phase."""
        return self.campaign.stage.turn + (type_name not in self._still_to_run)

    def forecast(self, lines: Sequence[Line] | None = None) -> Turn:
        """The real phases, run on this nation's view alone. Nothing is stored."""
        nation, ruleset, stage = self.nation, self.campaign.ruleset, self.campaign.stage
        lines = self.sheet.lines if lines is None else lines
        turn = ruleset.resolve(Turn(self.view, {nation: lines}, forecast_for=nation), stage.name)
        done = turn.outcomes.get(nation, [])
        if len(done) == len(lines):
            return turn
        # The rest are drafts for the next turn, which depend on how this one ends.
        ran = {outcome["number"] for outcome in done}
        drafted = {nation: [line for line in lines if line["number"] not in ran]}
        ahead = ruleset.resolve(Turn(turn.following(), drafted, forecast_for=nation))
        doubt = f"Drafts for {turn.date(ahead.now)} depend on how {turn.date(turn.now)} ends."
        for outcome in ahead.outcomes[nation]:
            outcome["uncertain"] = outcome["uncertain"] or doubt
        ahead.doubt(doubt, *ruleset.headlines(ahead, nation))
        ahead.sheets, ahead.outcomes[nation] = {nation: lines}, done + ahead.outcomes[nation]
        return ahead

    @property
    def blank(self) -> bool:
        """Whether it has no line of the kinds that this window is for."""
        return not any(line["type"] in self.campaign.plan.orders for line in self.sheet.lines)

    def line(self, number: int) -> Line:
        for line in self.sheet.lines:
            if line["number"] == number:
                return line
        raise TooLate("That line is no longer on the sheet.")

    def add(self, kind: type[Order], values: Values) -> Line:
        with self._editing() as sheet:
            line = self._append(sheet, kind, values)
            self._log("Added", line)
        return line

    def add_all(self, orders: Sequence[tuple[type[Order], Values]]) -> None:
        """Fill a sheet that is still blank."""
        with self._editing() as sheet:
            if not self.blank:
                raise TooLate("The sheet is no longer empty.")
            for kind, values in orders:
                self._log("Added", self._append(sheet, kind, values))

    def clear(self) -> None:
        with self._editing() as sheet:
            for line in sheet.lines:
                self._log("Removed", line)
            sheet.lines = []

    def change(self, number: int, values: Values, seen: str | None = None) -> None:
        with self._editing():
            line = self.line(number)
            if seen is not None and seen != mark(line) and line["values"] != values:
                now = self.order_types[line["type"]].describe(self.view, line["values"])
                raise TooLate(f"Someone has just changed this line to “{now}”.")
            line["values"], line["by_gm"] = values, self.by_gm
            self._log("Changed a line to", line)

    def remove(self, number: int) -> None:
        with self._editing() as sheet:
            sheet.lines.remove(line := self.line(number))
            self._log("Removed", line)

    def move(self, number: int, position: int) -> None:
        """Put a line at a place on the sheet, counted from 1."""
        with self._editing() as sheet:
            sheet.lines.remove(line := self.line(number))
            sheet.lines.insert(max(0, position - 1), line)
            self._log(f"Moved to place {position}", line)

    def set_ready(self, ready: bool) -> None:
        with self._editing() as sheet:
            sheet.ready = ready

    def declare(self, kind: type[Order], values: Values) -> str:
        """Carry out an order that is public at once, as a revision of its own."""
        with store.locked(self.campaign.pk) as campaign:
            self.campaign = campaign
            self._require_window()
            before = store.current_world(campaign)
            turn, line = Turn(before), Line(number=0, type=kind.name, values=values)
            outcome = carry_out(turn, kind, self.nation, line)
            if outcome["status"] == Status.REFUSED:
                raise Refusal(outcome["reason"], outcome["rule"])
            reason = f"{before.name(Nation, self.nation)}: {outcome['text']}"
            store.commit(
                campaign, before, turn.result(), Revision.Kind.DECLARATION, self.author, reason
            )
            public = "\n".join(news["text"] for news in turn.news if news["audience"] is None)
            outbox.post_notice(campaign, reason, public)
        vars(self).pop("view", None)
        return public

    def _require_window(self) -> None:
        campaign = self.campaign
        stage = require_stage(campaign, self.stage_code)
        if not self.may_write:
            due = f"they were due by {local_time(stage.deadline, campaign)}"
            why = "the GM is resolving them" if stage.status == stage.Status.CLOSED else due
            raise TooLate(f"Orders for {campaign.date} are closed: {why}.")

    @contextmanager
    def _editing(self) -> Iterator[Sheet]:
        with store.writing(self.campaign) as campaign:
            if campaign is not self.campaign or self._read_at != campaign.inputs:
                self.campaign = campaign
                vars(self).pop("sheet", None)
            self._require_window()
            try:
                yield self.sheet
            except Exception:
                del self.sheet  # It may hold half of what was refused.
                raise
            self.sheet.saved_at = timezone.now()
            self.sheet.save()
        self._read_at = self.campaign.inputs

    def _append(self, sheet: Sheet, kind: type[Order], values: Values) -> Line:
        if len(sheet.lines) >= MOST_LINES:
            raise Refusal(f"A sheet holds at most {MOST_LINES} lines.")
        sheet.last_number += 1
        line = Line(number=sheet.last_number, type=kind.name, values=values, by_gm=self.by_gm)
        sheet.lines.append(line)
        return line

    def _log(self, deed: str, line: Line) -> None:
        if self.by_gm:
            whose = "The GM" if self.nation == GM else self.view.name(Nation, self.nation)
            text = self.order_types[line["type"]].describe(self.view, line["values"])
            log(
                self.campaign, self.author, f"{whose}'s sheet, {self.campaign.date}. {deed}: {text}"
            )
