"""The questions that are open to a nation's players, and how its sheet answers them."""

from __future__ import annotations

import datetime

from campaign.engine.results import Status
from campaign.forecasts import Forecast
from campaign.models.state import Decision
from campaign.reports.document import Put, put_as_data
from campaign.sheets import Pen


class OpenQuestion(Put):
    deadline: datetime.datetime
    line: int | None
    """The line that answers it or, failing that, one that tries to."""
    answer: str
    """That line in words. Empty while nothing that can be carried out answers it."""
    refusal: str
    yours: bool
    """Whether this seat may give or change the answer."""


def open_questions(pen: Pen, forecast: Forecast | None = None) -> list[OpenQuestion]:
    """The forecast tells an answer from a line that will be refused. It is run only if needed."""
    decisions = [] if pen.campaign.stage.published else pen.view.of(Decision, pen.nation)
    if not forecast and any(d.is_answered_by(line) for d in decisions for line in pen.sheet.lines):
        forecast = Forecast.of(pen)
    return [_open(pen, decision, forecast or Forecast([])) for decision in decisions]


def _open(pen: Pen, decision: Decision, forecast: Forecast) -> OpenQuestion:
    subject = pen.order_types[decision.order].inputs.get(decision.field)
    question = OpenQuestion(
        **put_as_data(decision),
        deadline=pen.campaign.stage.deadline_for(pen.nation),
        line=None,
        answer="",
        refusal="",
        yours=not subject or pen.command.may_pick(subject, decision.subject),
    )
    for line, outcome in forecast.lines:
        if decision.is_answered_by(line):
            if outcome["status"] != Status.REFUSED:
                question["line"], question["yours"] = line["number"], pen.may_change(line)
                question["answer"], question["refusal"] = outcome["text"], ""
                break
            question["refusal"] = outcome["reason"]
            if pen.may_change(line):
                question["line"] = line["number"]
    return question
