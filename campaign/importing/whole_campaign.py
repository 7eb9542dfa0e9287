"""The dry run of a new campaign from a GM's own files."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from campaign.engine.registry import RULESETS
from campaign.engine.ruleset import Ruleset
from campaign.engine.turn import Turn
from campaign.importing import layout, uploads
from campaign.importing.grids import Grid, ImportRefused, Problem
from campaign.importing.matching import Matcher
from campaign.importing.orders import order_headings
from campaign.importing.positions import read_position
from campaign.spelling import Names, folded


def campaign_sheet(grids: Sequence[Grid]) -> Grid | None:
    return next((grid for grid in grids if folded(grid.name) == folded(layout.CAMPAIGN)), None)


def described(ruleset: str, turn: str = "", builds_on: str = "") -> Grid:
    """The sheet that says what a campaign is, for files that come without one."""
    headings = [layout.RULESET, layout.TURN, layout.BUILDS_ON]
    return Grid(layout.CAMPAIGN, [headings, [ruleset, turn, builds_on]], ".")


def _ruleset(grids: Sequence[Grid]) -> Ruleset | None:
    sheet, titles = campaign_sheet(grids), {key: one.title for key, one in RULESETS.items()}
    for _, cells in sheet.records(layout.CAMPAIGN_HEADINGS, []) if sheet else ():
        with suppress(ValidationError):
            return RULESETS[Names("ruleset", titles).find(cells.get(layout.RULESET, ""))]
    return None


class CampaignImport:
    """It has a `position` only if it has no `problems`."""

    def __init__(self, grids: Sequence[Grid], gm: User | None) -> None:
        self.ruleset = _ruleset(grids)
        self.matcher = Matcher(uploads.remembered(gm, self.ruleset) if self.ruleset else {})
        found: list[Problem] = []
        tables = self._matched(self.ruleset, grids) if self.ruleset else {g.name: g for g in grids}
        try:
            position: Turn | None = read_position(tables, in_play=True)
        except ImportRefused as refusal:
            position, found = None, refusal.problems
        self.problems = self.matcher.located(found)
        self.position = None if self.problems else position

    def _matched(self, ruleset: Ruleset, grids: Sequence[Grid]) -> dict[str, Grid]:
        models, tables = ruleset.tables_by_name, dict[str, Grid]()
        own: dict[str, Mapping[str, str]] = {
            layout.CAMPAIGN: layout.CAMPAIGN_HEADINGS,
            layout.ORDERS: order_headings(ruleset),
        }
        titles = {name: model.table().title for name, model in models.items()}
        titles |= {name: name for name in own}
        guides = set(map(folded, layout.GUIDES))
        for grid in grids:
            if folded(grid.name) in guides or layout.is_blank(grid):
                continue
            if not (name := self.matcher.table(grid, titles)):
                continue
            if name in tables:
                message = f"Another sheet or file holds {titles[name]} too. Make them one."
                self.matcher.problems.append(Problem(grid.name, message))
            elif name in own:
                words = {column: column for column in own[name].values()}
                tables[name] = self.matcher.columns(grid, name, own[name], words)
            else:
                tables[name] = self.matcher.columns_of(grid, models[name])
        return tables

    def counts(self) -> dict[str, int]:
        """The rows that it would make, by the title of their table."""
        assert self.position
        position = self.position
        models = position.ruleset.tables_by_name.values()
        counts = {model.table().title: len(position.rows(model)) for model in models}
        counts[layout.ORDERS] = sum(map(len, position.sheets.values()))
        return {title: count for title, count in counts.items() if count}
