"""What lines that are not saved yet would do, and what they would do to the rest of the sheet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.engine.meters import Meter, drawn_meters, key_meters
from campaign.engine.results import Outcome, Status
from campaign.engine.turn import Turn
from campaign.models import GM, Line
from campaign.sheets import NewLines, Pen


def _meters(turn: Turn, nation: str) -> list[Meter]:
    if nation == GM:
        return []
    meters = list(key_meters(turn, nation))
    return [*meters, *drawn_meters(turn, nation, meters)]


@dataclass
class Preview:
    lines: list[Outcome]
    harmed: list[tuple[int, Outcome]]
    """Other lines that would be cut, cut further or refused, each with its place on the page."""
    freed: list[tuple[int, Outcome]]
    meters: list[Meter]
    """Those that would move."""

    @classmethod
    def of_orders(cls, pen: Pen, orders: NewLines, *, replacing: bool = False) -> Preview:
        trials = [
            Line(number=number, type=kind.name, values=values)
            for number, (kind, values) in enumerate(orders, start=pen.sheet.last_number + 1)
        ]
        return cls._of(pen, trials, trials if replacing else [*pen.sheet.lines, *trials])

    @classmethod
    def of_change(cls, pen: Pen, trial: Line) -> Preview:
        lines = [trial if line["number"] == trial["number"] else line for line in pen.sheet.lines]
        return cls._of(pen, [trial], lines)

    @classmethod
    def _of(cls, pen: Pen, trials: Sequence[Line], lines: Sequence[Line]) -> Preview:
        nation, saved, tried = pen.nation, pen.forecast(), pen.forecast(lines)
        was = {line["number"]: outcome for line, outcome in saved.carried_out(nation)}
        now = {line["number"]: outcome for line, outcome in tried.carried_out(nation)}
        own = [now.pop(line["number"]) for line in trials if line["number"] in now]
        harmed, freed = [], []
        for place, line in enumerate(pen.as_shown(), start=1):
            before, after = was.get(line["number"]), now.get(line["number"])
            if not (before and after):
                continue
            if after["status"] == Status.DONE:
                if before["status"] != Status.DONE:
                    freed.append((place, after))
            elif before["status"] != Status.REFUSED and before["reason"] != after["reason"]:
                harmed.append((place, after))
        unmoved = set(_meters(saved, nation))
        return cls(own, harmed, freed, [m for m in _meters(tried, nation) if m not in unmoved])
