"""The form in which the GM gives a whole result, and a player one nation's part of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from campaign.engine.forms import InputForm
from campaign.engine.refusals import Refusal
from campaign.importing.grids import Grid, ImportRefused, Problem
from campaign.models import GM, Campaign, Nation
from military import result_tables
from military.models.forces import Unit
from military.packs import BRIEFING, GUIDE
from military.results import BattleResult, Forces, joined, losses_of, no_losses, reconcile
from military.round_trip.choices import InBattle
from military.round_trip.finding import fighting_of, pack_of
from military.round_trip.loss_grid import LossGrid


def _refused(message: str) -> ImportRefused:
    return ImportRefused([Problem("Losses", message)])


def _unharmed(forces: Forces[Unit]) -> BattleResult:
    return {**no_losses(), "units": {unit.key: {"left": unit.equipment} for unit in forces.units}}


class ResultForm:
    LONGEST_TEXT = result_tables.LONGEST_TEXT
    MOST = result_tables.MOST

    def __init__(self, campaign: Campaign, forces: Forces[Unit]) -> None:
        self.campaign, self.forces, self.fighting = campaign, forces, fighting_of(campaign)
        self.grid, self.table, self.nothing_lost = LossGrid(forces), "", False
        self.problems: list[Problem] = []
        self._make_forms(None, no_losses())

    def _make_forms(self, data: Any, start: BattleResult) -> None:
        world, nation = self.forces.world, self.forces.nation or GM
        self.verdict: InputForm | None = None
        self.aftermath: dict[str, InputForm] = {}
        if kind := self.fighting.verdict:
            said = start.get("verdict")
            self.verdict = InputForm(kind, world, nation, data, prefix="verdict", initial=said)
        if kind := self.fighting.aftermath:
            for key in self.forces.nations:
                said, prefix = start.get("aftermath", {}).get(key), f"aftermath-{key}"
                self.aftermath[key] = InputForm(kind, world, key, data, prefix=prefix, initial=said)
        for form in filter(None, (self.verdict, *self.aftermath.values())):
            form.command = InBattle(world, form.nation, forces=self.forces)

    def show(self, start: BattleResult) -> ResultForm:
        """Fill it in for editing. What the grid cannot say is written as a table."""
        self._make_forms(None, start)
        parts = {nation: losses_of(self.forces, start, nation) for nation in self.forces.nations}
        self.nothing_lost = no_losses() != joined(parts.values()) == _unharmed(self.forces)
        if not self.nothing_lost:
            rest = (part for nation, part in parts.items() if not self.grid.show(nation, part))
            self.table = result_tables.as_table(self.forces, joined(rest))
        return self

    def _tables(self, files: Mapping[str, Any], text: str) -> list[Grid]:
        file = files.get("workbook")
        if not file:
            return result_tables.pasted(text) if text.strip() else []
        if text.strip():
            raise _refused("There is a table and a workbook. Give one of the two.")
        pack = pack_of(self.campaign, self.forces)
        for_reading = [BRIEFING, GUIDE, *(page.name for page in pack)]
        return result_tables.uploaded(file.name or "", file.read(self.MOST.size + 1), for_reading)

    def _from_grid(self, tabled: BattleResult) -> Iterator[BattleResult]:
        for nation in self.forces.nations:
            if losses_of(self.forces, tabled, nation) == no_losses():
                yield self.grid.losses(nation)
            elif self.grid.is_filled(nation):
                name = self.forces.world.name(Nation, nation)
                raise _refused(f"Those of {name} are both in the boxes and in a table. Clear one.")

    def _losses(self, data: Mapping[str, Any], files: Mapping[str, Any]) -> BattleResult:
        text = data.get("table", "")
        self.table = text if len(text) <= self.LONGEST_TEXT else ""
        self.nothing_lost = "nothing-lost" in data
        if not self.grid.fill(data):
            raise _refused("The forces have changed since this page was opened. Look it over.")
        typed = any(box.text for box in self.grid.boxes.values())
        tables, losses = self._tables(files, text), no_losses()
        if self.nothing_lost and (typed or tables):
            raise _refused("“Nothing was lost” is ticked, but losses are given. Clear one.")
        if not (typed or tables):
            if self.nothing_lost or not (self.forces.units or self.forces.replacements):
                return _unharmed(self.forces)
            raise _refused("None are given. Type or paste them, or tick “Nothing was lost”.")
        if tables:
            losses, _ = result_tables.read_result(self.forces, tables)
            if not text.strip():  # A browser forgets the file when the form comes back.
                self.table = result_tables.as_table(self.forces, losses)
        if typed:
            losses = joined([losses, *self._from_grid(losses)])
            if problems := reconcile(self.forces, losses).refusals({}):
                raise ImportRefused(problems)
        return losses

    def _check_aftermaths(self, losses: BattleResult) -> None:
        sound = [form for form in self.aftermath.values() if form.is_valid()]
        if not sound:
            return
        found = reconcile(self.forces, losses)
        for form in sound:
            said = form.kind(form.world, form.nation, form.values)
            try:
                self.fighting.check_aftermath(said, found.lost_by(form.nation))
            except Refusal as refusal:
                form.add_error(refusal.field or None, refusal.reason)

    def read(self, data: Mapping[str, Any], files: Mapping[str, Any]) -> BattleResult | None:
        """None if anything is wrong. Either way the form keeps all that was given."""
        self._make_forms(data, no_losses())
        try:
            result = self._losses(data, files)
        except ImportRefused as refusal:
            self.problems = refusal.problems
            return None
        self._check_aftermaths(result)
        forms = filter(None, (self.verdict, *self.aftermath.values()))
        if any(form.errors for form in forms) or any(box.error for box in self.grid.boxes.values()):
            return None
        if self.verdict:
            result["verdict"] = self.verdict.values
        if self.aftermath:
            result["aftermath"] = {nation: form.values for nation, form in self.aftermath.items()}
        return result
