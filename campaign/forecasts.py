"""What a sheet will probably do, laid out as its report will be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.engine.results import Outcome
from campaign.models import GM, Line
from campaign.reports.document import Arrivals, Balance, Books, arrivals, outcomes
from campaign.sheets import Pen


@dataclass
class Forecast:
    lines: Sequence[tuple[Line, Outcome]]
    figures: Sequence[tuple[Balance, bool]] = ()
    """The key figures, each with whether its closing value is uncertain."""
    doubts: Sequence[str] = ()
    news: Sequence[str] = ()
    arrivals: Sequence[Arrivals] = ()

    @classmethod
    def of(cls, pen: Pen) -> Forecast:
        turn, nation = pen.forecast(), pen.nation
        if nation == GM:
            return cls(outcomes(turn, nation))
        books = Books(turn, nation, turn.entries)
        unsure = [account for _, accounts in turn.doubts for account in accounts]
        return cls(
            lines=outcomes(turn, nation),
            figures=[
                (books.balance(account), any(account is other for other in unsure))
                for account in turn.ruleset.headlines(turn, nation)
            ],
            doubts=[reason for reason, _ in turn.doubts if reason],
            news=[news["text"] for news in turn.news if news["audience"] == [nation]],
            arrivals=arrivals(turn, nation),
        )
