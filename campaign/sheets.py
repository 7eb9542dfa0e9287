"""Writing on a nation's sheet. Pages, the API and the caretaker all come through here."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from django.contrib.auth.models import User
from django.utils import timezone

from campaign import receipts, store, undoing
from campaign.attachments import attach
from campaign.clocks import readers_time
from campaign.deadlines import announce_declaration
from campaign.digests import digest
from campaign.engine.command import Command
from campaign.engine.forms import Values
from campaign.engine.orders import Order
from campaign.engine.phases import carry_out
from campaign.engine.refusals import NotYours, Refusal
from campaign.engine.results import Status
from campaign.engine.standing import by_caretaker
from campaign.engine.turn import Turn
from campaign.models import GM, Line, Nation, Revision, Sheet
from campaign.models.stages import MOST_LINES, SHEET_FULL
from campaign.open_sheets import OpenSheet
from campaign.stages import TooLate, log, require_stage

if TYPE_CHECKING:
    from campaign.attachments import Upload


NewLines = Sequence[tuple[type[Order], Values]]


def mark(line: Line) -> str:
    """Changes with the line. An edit carries the mark it began from, so it cannot undo another."""
    return digest(line["values"])


@dataclass
class Pen(OpenSheet):
    """Someone's right to write on one nation's sheet, for the stage that they were shown."""

    stage_code: str
    author: User | None = None
    by_gm: bool = False
    post: str = ""
    """The author's post in the nation's team. A leader has none."""
    _acts: list[str] = field(default_factory=list, init=False)
    """What the GM has done in the edit under way, for the log."""

    @property
    def may_write(self) -> bool:
        stage = self.campaign.stage
        return stage.open_to(self.nation) or (self.by_gm and not stage.published)

    @property
    def command(self) -> Command:
        return Command(self.reported if self.post else self.view, self.nation, self.post)

    def needs_ruling(self, line: Line) -> bool:
        """The GM changes a player's line only by a ruling, whose reason the nation reads."""
        players = line.get("by") and not (line.get("by_gm") or by_caretaker(line))
        return self.by_gm and bool(players)

    def may_change(self, line: Line) -> bool:
        if self.needs_ruling(line):
            return False
        return not self.post or self.command.owns(self.order_types[line["type"]].inputs, line)

    @property
    def finished(self) -> bool:
        """Whether the sheet is marked ready or, for a member with a post, their part done."""
        return self.post in self.sheet.done if self.post else self.sheet.ready

    def own_line(self, number: int) -> Line:
        self.require_own(line := self.line(number))
        return line

    def give(self, kind: type[Order], values: Values) -> Line | str:
        """Any order: a declaration is carried out at once, and the rest go on the sheet."""
        return (self.declare if kind.name in self.declaration_types else self.add)(kind, values)

    def add(self, kind: type[Order], values: Values, file: Upload = None) -> Line:
        with self.editing() as sheet:
            line = self._append(sheet, kind, values)
            attach(self.campaign, self.nation, line, file)
            self.note("Added", line)
        return line

    def duplicate(self, number: int) -> None:
        """A leader's copy goes below the line. A member's goes last, as any new line does."""
        with self.editing() as sheet:
            line = self.own_line(number)
            copy = self._append(sheet, self.order_types[line["type"]], line["values"])
            if "file" in line:
                copy["file"] = line["file"]
            if not self.post:
                sheet.lines.insert(sheet.lines.index(line) + 1, sheet.lines.pop())
            self.note("Added", copy)

    def add_all(self, orders: NewLines) -> None:
        """Fill a sheet that is still blank."""
        self.require_leader("start from the caretaker's suggestions")
        with self.editing() as sheet:
            if not self.blank:
                raise TooLate("The sheet has orders for this window now.")
            self._append_all(sheet, orders)

    def extend(self, orders: NewLines, seen: str | None = None) -> None:
        """Add all of these lines, or none. `seen` is the seal of the sheet that they are for."""
        with self.editing() as sheet:
            self._require_sealed(seen)
            self._append_all(sheet, orders)

    def rewrite(self, orders: NewLines, seen: str) -> None:
        """Make these the sheet. A line that is there already keeps its author and its file."""
        self.require_leader("replace the whole sheet")
        with self.editing() as sheet:
            self._require_sealed(seen)
            going, sheet.lines = sheet.lines, []
            for kind, values in orders:
                same = (old for old in going if (old["type"], old["values"]) == (kind.name, values))
                if line := next(same, None):
                    going.remove(line)
                    sheet.lines.append(line)
                else:
                    self.note("Added", self._append(sheet, kind, values))
            for line in going:
                self.require_own(line)
                self.note("Removed", line)

    def clear(self, going: Callable[[Line], bool] = lambda line: True) -> None:
        self.require_leader("clear the sheet")
        with self.editing() as sheet:
            for line in filter(going, sheet.lines):
                self.note("Removed", line)
            sheet.lines = [line for line in sheet.lines if not going(line)]

    def change(
        self, number: int, values: Values, seen: str | None = None, file: Upload = None
    ) -> None:
        with self.editing():
            line = self.own_line(number)
            if line["values"] != values or file is not None:
                self._require_seen(line, seen)
                self._write(line, values)
                attach(self.campaign, self.nation, line, file)
                self.note("Changed a line to", line)

    def replace(self, number: int, kind: type[Order], values: Values, seen: str) -> None:
        """Give another order in a line's place."""
        with self.editing():
            self._require_seen(line := self.own_line(number), seen)
            line["type"] = kind.name
            self._write(line, values)
            if not kind.attachment:
                line.pop("file", None)
            self.note("Changed a line to", line)

    def remove(self, number: int, seen: str | None = None) -> None:
        with self.editing() as sheet:
            self._require_seen(line := self.own_line(number), seen)
            sheet.lines.remove(line)
            sheet.ready &= not self.post
            self.note("Removed", line)

    def move(self, number: int, position: int) -> None:
        """Put a line at a place on the sheet, counted from 1."""
        self.require_leader("change the order of the lines")
        with self.editing(moved=number) as sheet:
            sheet.lines.remove(line := self.line(number))
            sheet.lines.insert(max(0, position - 1), line)
            self.note(f"Moved to place {position}", line)

    def set_ready(self, ready: bool) -> None:
        """Whoever marks it ready has a receipt of it."""
        self.require_leader("mark the whole sheet ready")
        with self.editing() as sheet:
            sheet.ready = ready
            if ready and self.author and self.nation != GM:
                receipts.issue(self, self.author.username)

    def set_done(self, done: bool) -> None:
        """A member's word to the leader that their part is written."""
        if not self.post:
            raise Refusal("You hold no post, and so have no part. Mark the sheet ready instead.")
        with self.editing() as sheet:
            sheet.done = sorted({*sheet.done, self.post} if done else {*sheet.done} - {self.post})

    def declare(self, kind: type[Order], values: Values) -> str:
        """Carry out an order that is public at once, as a revision of its own."""
        self.require_leader("make declarations")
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
            announce_declaration(campaign, reason, public)
        self.forget_view()
        return public

    def require_leader(self, deed: str) -> None:
        if self.post:
            raise NotYours(f"Only your team's leader can {deed}.")

    def require_own(self, line: Line) -> None:
        if self.needs_ruling(line):
            raise NotYours("A player wrote that line. Change or veto it, with a reason.")
        if not self.may_change(line):
            raise NotYours("That line is not yours. Ask your team's leader to change it.")

    def _require_sealed(self, seen: str | None) -> None:
        if seen not in (None, receipts.seal(self)):
            raise TooLate("The sheet has changed since you were shown this, so nothing was added.")

    def _require_seen(self, line: Line, seen: str | None) -> None:
        if seen not in (None, mark(line)):
            who = line.get("by") or "Someone"
            raise TooLate(f"{who} has just changed this line to “{self.in_words(line)}”.")

    def _require_window(self) -> None:
        campaign = self.campaign
        stage = require_stage(campaign, self.stage_code)
        if not self.may_write:
            due = f"they were due by {readers_time(stage.deadline_for(self.nation), campaign)}"
            why = "the GM is resolving them" if stage.status == stage.Status.CLOSED else due
            raise TooLate(f"{campaign.window.heading} are closed: {why}.")

    @contextmanager
    def editing(self, *, moved: int | None = None, remembered: bool = True) -> Iterator[Sheet]:
        """The sheet as it now is, under the lock. It is saved at the end, or not at all."""
        with store.writing(self.campaign) as campaign:
            if campaign is not self.campaign or self._read_at != campaign.inputs:
                self.campaign = campaign
                vars(self).pop("sheet", None)
                self.forget_view()  # A force may have changed hands.
            self._require_window()
            before, self._acts = [line.copy() for line in self.sheet.lines], []
            try:
                yield self.sheet
            except Exception:
                del self.sheet  # It may hold half of what was refused.
                raise
            if remembered and self.author:
                undoing.remember(self.sheet, before, self.author.username, moved)
            self.sheet.saved_at = timezone.now()
            self.sheet.save()
            log(campaign, self.author, *self._acts)
        self._read_at = self.campaign.inputs

    def _append_all(self, sheet: Sheet, orders: NewLines) -> None:
        for kind, values in orders:
            self.note("Added", self._append(sheet, kind, values))

    def _append(self, sheet: Sheet, kind: type[Order], values: Values) -> Line:
        if len(sheet.lines) >= MOST_LINES:
            raise Refusal(SHEET_FULL)
        if kind.name not in self.runs:
            unit = self.campaign.ruleset.calendar.unit
            raise Refusal(f"Neither this {unit} nor the next has the phase for this order.")
        sheet.last_number += 1
        line = Line(number=sheet.last_number, type=kind.name, values=values)
        self._write(line, values)
        sheet.lines.append(line)
        return line

    def _write(self, line: Line, values: Values) -> None:
        self.command.check_all(self.campaign.ruleset.orders[line["type"]].inputs, values)
        line["values"], line["by_gm"], line["post"] = values, self.by_gm, self.post
        line["by"] = self.author.username if self.author else ""
        self.sheet.ready &= not self.post  # The leader vouched for the sheet as it was.

    def note(self, deed: str, line: Line) -> None:
        """What the GM does on a sheet goes in the log, once the edit is saved."""
        if self.by_gm:
            whose = "The GM" if self.nation == GM else self.view.name(Nation, self.nation)
            text = f"{whose}'s sheet, {self.campaign.date}. {deed}: {self.in_words(line)}"
            self._acts.append(text)
