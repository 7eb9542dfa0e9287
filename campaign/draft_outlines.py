"""What the desk shows of a draft. Its rows and ledgers are most of it, and are not read."""

from typing import TypedDict

import msgspec

from campaign.engine.results import Asked, Outcome, Thrown
from campaign.models import Draft
from campaign.reports.document import Balance


class _Result(TypedDict):
    rolls: list[Thrown]
    questions: list[Asked]
    outcomes: dict[str, list[Outcome]]
    ends_campaign: bool
    waits_in: str


class _Report(TypedDict):
    nation: str
    figures: list[Balance]
    orders: list[Outcome]


class _Line(TypedDict):
    number: int


class Outline(TypedDict):
    result: _Result
    reports: dict[str, _Report]
    standing: dict[str, list[_Line]]
    large: dict[str, list[str]]


_DECODER = msgspec.json.Decoder(Outline)


def outline(draft: Draft | None) -> Outline | None:
    return _DECODER.decode(draft.result) if draft and draft.result else None
