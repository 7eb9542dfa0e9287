"""Writing the GM's last word on a turn. `engine/last_word.py` says what each ruling does."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q

from campaign import drafts, rulings, store
from campaign.engine import last_word
from campaign.engine.amending import read_row, titled
from campaign.engine.forms import Values
from campaign.engine.last_word import DATED, LINES, OF_STAGE, OVERRIDES, PARAGRAPHS, Edit, OnLine
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models import Account, Campaign, Draft, HouseRule, Nation, Row, Ruling, Stage
from campaign.models.house import TableRule
from campaign.sheets import Pen, mark
from campaign.stages import TooLate, require_stage
from campaign.waking import wake


def turn_of(ruling: Ruling) -> int | None:
    """The turn that it was made for, if it belongs to no one stage."""
    return int(ruling.key.split(":")[1]) if ruling.key.startswith(DATED) else None


def in_force(campaign: Campaign) -> dict[str, Ruling]:
    """By key, those that are still to take effect, in this stage or later."""
    stage, ruleset = campaign.stage, campaign.ruleset
    own = Q(stage=stage, key__startswith=OF_STAGE) | Q(
        stage__campaign=campaign, key__startswith=DATED
    )
    ahead = {last_word.skips(stage.turn) + phase.title for phase in ruleset.phases_from(stage.name)}

    def to_come(ruling: Ruling) -> bool:
        if (turn := turn_of(ruling)) == stage.turn:
            return ruling.key in ahead or campaign.plan is ruleset.stages[0]
        return turn is None or turn > stage.turn

    latest = {ruling.key: ruling for ruling in Ruling.objects.filter(own).order_by("pk")}
    return {key: ruling for key, ruling in latest.items() if ruling.answer and to_come(ruling)}


def why_fixed(model: type[Row]) -> str:
    """Why a table's rows cannot be overridden, if they cannot."""
    if issubclass(model, Account) and model.follows:
        return f"This follows from {model.follows}. Change that instead."
    return "Change this under the house rules." if model in (HouseRule, TableRule) else ""


@dataclass
class Gavel:
    """A GM's right to rule in the stage that they were shown. A draft is made again at once."""

    campaign_id: int
    stage_code: str
    author: User | None

    def rule_on_line(
        self, nation: str, number: int, seen: str, values: Values | None, reason: str
    ) -> None:
        """With no `values` it is a veto. `seen` is the line's mark as the GM read it."""
        with self._ruling() as campaign:
            pen = Pen(campaign, nation, self.stage_code)
            if mark(line := pen.line(number)) != seen:
                raise TooLate("The line has been rewritten since you opened it. Read it again.")
            if values == line["values"]:
                raise ValidationError("That is the order as it stands. Change it, or veto it.")
            order = f"{pen.view.name(Nation, nation)}'s order “{pen.in_words(line)}”"
            if values is None:
                deed = f"Vetoed {order}."
            else:
                deed = f"Changed {order} to “{pen.in_words({**line, 'values': values})}”."
            last = pen.sheet.last_number
            ruled = OnLine(was=line, values=values, reason=reason, last_number=last)
            self._record(campaign, f"{LINES}{nation}:{number}", deed, ruled)

    def skip(self, title: str, reason: str) -> None:
        with self._ruling() as campaign:
            stage = campaign.stage
            if title not in (phase.title for phase in campaign.ruleset.phases_from(stage.name)):
                raise ValidationError(f"No phase “{title}” is still to come {campaign.during}.")
            deed = f"Skipped the phase “{title}” of {campaign.date}."
            self._record(campaign, last_word.skips(stage.turn) + title, deed, {"reason": reason})

    def write_paragraph(self, nation: str, text: str) -> None:
        """For one nation's report or, with none, for all of them and the gazette."""
        with self._ruling() as campaign:
            whom = store.current_world(campaign).name(Nation, nation) if nation else "everyone"
            self._record(campaign, PARAGRAPHS + nation, f"Wrote to {whom}: {text}", {"text": text})

    def edit_record(
        self,
        model: type[Row],
        key: str,
        cells: Mapping[str, str] | None,
        changed: list[str],
        reason: str,
        turn: int | None = None,
    ) -> None:
        """Override a row as the draft would leave it or, given a turn, change it as that opens.

        With no `key` a row is added, and with no `cells` one is removed.
        """
        with self._ruling() as campaign:
            if problem := why_fixed(model):
                raise ValidationError(problem)
            world = drafts.drafted_world(campaign)
            if turn is None and world is None:
                raise TooLate("There is no current draft to override. Resolve first.")
            if turn is not None and turn <= campaign.stage.turn:
                raise ValidationError("Choose a later turn than this one.")
            world = world or store.current_world(campaign)
            edit = _edit(world, store.current_world(campaign), model, key, cells, changed, reason)
            prefix = OVERRIDES if turn is None else last_word.scheduled(turn)
            name = f"{prefix}{edit['table']}:{edit['key']}"
            earlier = in_force(campaign).get(name)
            if earlier and earlier.answer["cells"] and edit["cells"] is not None:
                edit["cells"] = earlier.answer["cells"] | edit["cells"]
                edit["others"] = edit["others"] or earlier.answer["others"]
            last_word.apply_edit(trial := Turn(world), edit)
            lead = "Overrode" if turn is None else f"Scheduled for {world.date(turn)}:"
            self._record(campaign, name, f"{lead} {edit['what']} ({_now(trial, edit)}).", edit)

    def withdraw(self, key: str) -> None:
        with self._ruling() as campaign:
            if (ruling := in_force(campaign).get(key)) is None:
                raise TooLate("That ruling is no longer in force.")
            self._record(campaign, key, f"Withdrew a ruling: {ruling.question}", {})

    @contextmanager
    def _ruling(self) -> Iterator[Campaign]:
        with store.locked(self.campaign_id) as campaign:
            stage = require_stage(campaign, self.stage_code)
            yield campaign
            if stage.status == Stage.Status.CLOSED and Draft.objects.filter(stage=stage).exists():
                wake("resolve", drafts.request_draft(campaign.pk, stage.code, self.author).pk)

    def _record(self, campaign: Campaign, key: str, deed: str, answer: Mapping[str, Any]) -> None:
        """The same ruling again changes nothing."""
        earlier = in_force(campaign).get(key)
        if not earlier or earlier.answer != answer:
            reason = answer.get("reason", "")
            ruling = Ruling(key=key, question=deed, facts={}, answer=dict(answer), note=reason)
            rulings.record(campaign, ruling, self.author, f"{deed} {reason}".strip())


def _edit(
    world: World,
    before: World,
    model: type[Row],
    key: str,
    cells: Mapping[str, str] | None,
    changed: list[str],
    reason: str,
) -> Edit:
    """Only the changed cells are held to, so that a rerun may still alter the others."""
    row, table = world.find(model, key), model.table()
    if row and cells is not None and not changed:
        raise ValidationError("Nothing was changed.")
    if cells is None or row:
        subject = row or before.find(model, key)
    else:
        subject = read_row(world, model, {**cells, "key": key}, None)
    if subject is None:
        raise TooLate("There is no such record now.")
    # An account has no row while it is empty.
    remade = cells is not None and (row is None or bool(isinstance(row, Account) and row.identity))
    whose = f" of {world.name(Nation, subject.nation)}" if isinstance(subject, Account) else ""
    return Edit(
        table=table.name,
        key=subject.key,
        what=titled(subject, world) + whose,
        cells=None if cells is None else {name: cells[name] for name in changed},
        others=dict(cells) if cells and remade else None,
        reason=reason,
    )


def _now(world: World, edit: Edit) -> str:
    if edit["cells"] is None:
        return "removed"
    model = world.ruleset.tables_by_name[edit["table"]]
    row, columns = world.find(model, edit["key"]), model.table().columns
    cells = (
        f"{c.verbose_name} {(c.cell(row, world) if row else edit['cells'][c.name]) or 'empty'}"
        for c in columns
        if c.name in edit["cells"]
    )
    return "; ".join(cells) or "kept"
