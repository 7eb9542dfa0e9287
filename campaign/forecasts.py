"""What a sheet will probably do, laid out as its report will be."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from campaign.engine.meters import Meter, drawn_meters, key_meters
from campaign.engine.phases import fresh_outcome
from campaign.engine.results import Outcome, Status
from campaign.engine.ruleset import Summary
from campaign.engine.turn import Turn
from campaign.models import GM, Line
from campaign.reports.document import Arrivals, Balance, Books, arrivals
from campaign.sheets import Pen


def unforeseen(pen: Pen, line: Line) -> Outcome:
    outcome = fresh_outcome(pen.view, pen.order_types[line["type"]], line)
    outcome["uncertain"] = "The forecast has failed. Your orders are saved; please tell the GM."
    return outcome


def try_forecast(pen: Pen) -> Turn | None:
    return pen.attempt(pen.forecast)


class Placed(NamedTuple):
    """A line as its page shows it."""

    place: int
    """Counted down the page."""
    line: Line
    outcome: Outcome
    above: int
    below: int
    """Where its neighbours in the phase stand on the sheet, counted from 1, or 0 for none."""


@dataclass
class Forecast:
    lines: Sequence[tuple[Line, Outcome]]
    figures: Sequence[tuple[Balance, bool]] = ()
    """The key figures, each with whether its closing value is uncertain."""
    meters: Sequence[Meter] = ()
    """Those that are always shown, and any other that runs short."""
    other_meters: Sequence[Meter] = ()
    outlooks: Sequence[Summary] = ()
    doubts: Sequence[str] = ()
    news: Sequence[str] = ()
    arrivals: Sequence[Arrivals] = ()
    ahead: str = ""
    """The next turn's date, if the figures are that turn's because the sheet has drafts for it."""

    @property
    def troubled(self) -> list[Line]:
        return [line for line, outcome in self.lines if outcome["status"] != Status.DONE]

    def by_phase(self, pen: Pen) -> Iterator[tuple[str, list[Placed]]]:
        results = {line["number"]: outcome for line, outcome in self.lines}
        positions = {line["number"]: n for n, line in enumerate(pen.sheet.lines, start=1)}
        places = count(1)
        for heading, lines in pen.by_phase(line for line, _ in self.lines).items():
            around = [0, *(positions[line["number"]] for line in lines), 0]
            rows = [
                Placed(next(places), line, results[line["number"]], above, below)
                for line, above, below in zip(lines, around, around[2:], strict=False)
            ]
            yield heading, rows

    @classmethod
    def of(cls, pen: Pen) -> Forecast:
        turn, nation = try_forecast(pen), pen.nation
        if turn is None:
            return cls([(line, unforeseen(pen, line)) for line in pen.sheet.lines])
        if nation == GM:
            return cls(turn.carried_out(nation))
        books = Books(turn, nation, turn.entries)
        outlooks = (draw_up(turn, nation) for draw_up in turn.ruleset.outlooks)
        meters = sorted(key_meters(turn, nation), key=lambda meter: meter.idle)
        drawn = sorted(drawn_meters(turn, nation, meters), key=lambda meter: meter.title)
        return cls(
            lines=turn.carried_out(nation),
            figures=[
                (books.balance(account), turn.unsure(account))
                for account in turn.ruleset.headlines(turn, nation)
            ],
            meters=[*meters, *(meter for meter in drawn if meter.short)],
            other_meters=[meter for meter in drawn if not meter.short],
            outlooks=[table for table in outlooks if table["rows"]],
            doubts=[reason for reason, _ in turn.doubts if reason],
            news=[news["text"] for news in turn.news if news["audience"] == [nation]],
            arrivals=arrivals(turn, nation),
            ahead=turn.date(turn.now) if turn.now > pen.view.now else "",
        )
