"""The GM's last word on any record: rows are added, changed or removed, with a reason."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from campaign import errata, store
from campaign.engine.amending import RULE, amend, cells_of, read_row
from campaign.engine.turn import Turn
from campaign.figures import figure
from campaign.models import Campaign, Entry, Revision, Row
from campaign.stages import TooLate, log

LEAD = "The GM has corrected the record."
MOST_NAMED = 30


@contextmanager
def correcting(
    campaign_id: int,
    author: User,
    reason: str,
    wrong_since: int | None = None,
    corrects: Entry | None = None,
) -> Iterator[tuple[Campaign, Turn]]:
    """All that the block changes in the turn is published as one revision.

    With `wrong_since`, a revision's number, its news is also an erratum to the reports from then.
    """
    with store.locked(campaign_id) as campaign:
        turn = Turn(store.current_world(campaign))
        turn.rule = RULE
        yield campaign, turn
        result = turn.result()
        if not result["changes"]:
            raise ValidationError("Nothing was changed.")
        made = store.commit(campaign, turn.before, result, Revision.Kind.CORRECTION, author, reason)
        if corrects:
            booked = Entry.objects.filter(campaign=campaign, revision=made.number)
            booked.filter(ledger=corrects.ledger, account=corrects.account).update(
                corrects=corrects
            )
        if wrong_since:
            errata.issue(campaign, wrong_since, turn.news)


def _working(reason: str) -> str:
    return f"The GM's correction: {reason}"


def correct(
    campaign_id: int,
    model: type[Row],
    key: str,
    version: str,
    cells: Mapping[str, str] | None,
    author: User,
    reason: str,
    wrong_since: int | None = None,
) -> None:
    """With no `key` a row is added, and with no `cells` one is removed.

    `version` is the revision that wrote the row as the GM saw it.
    """
    with correcting(campaign_id, author, reason, wrong_since) as (campaign, turn):
        old = turn.find(model, key)
        if key and (old is None or str(old.since) != version):
            raise TooLate("This has changed since you opened it. Open it again to see how.")
        deed = amend(turn, model, old, cells, _working(reason), LEAD, reason)
        log(campaign, author, f"{deed}. {reason}")


@dataclass(frozen=True)
class Edit:
    key: str
    """Empty for a new row."""
    cells: Mapping[str, str] | None
    """Only those that change. None removes the row."""


class Problems(Exception):
    """What is wrong with each edit, by its place in the list. Nothing was changed."""

    def __init__(self, found: Mapping[int, ValidationError]) -> None:
        self.found = found


def _apply(turn: Turn, model: type[Row], edit: Edit, seen: int, reason: str) -> str:
    """Gives the deed in words, or nothing if the row already is as the edit would leave it."""
    if edit.cells == {}:
        return ""
    was, old = turn.before.find(model, edit.key), turn.find(model, edit.key)
    if edit.key and (was is None or was.since > seen):
        raise ValidationError("This has changed since you opened the page.")
    if edit.key and old is None:
        raise ValidationError("Another of your changes removes this.")
    cells = edit.cells
    if old and cells is not None:
        cells, values = {**cells_of(old, turn), **cells}, model.table().values
        if values(read_row(turn, model, cells, old)) == values(old):
            return ""
    return amend(turn, model, old, cells, _working(reason), "", "")


def apply_edits(
    turn: Turn, model: type[Row], edits: Sequence[Edit], seen: int, reason: str
) -> list[str]:
    """Gives the deeds in words, or raises Problems."""
    deeds, problems = [], {}
    # New rows first and removals last, so that others can be pointed from one to the other.
    ordered = sorted(enumerate(edits), key=lambda one: (one[1].cells is None, bool(one[1].key)))
    for place, edit in ordered:
        try:
            if deed := _apply(turn, model, edit, seen, reason):
                deeds.append(f"{deed}.")
        except ValidationError as error:
            problems[place] = error
    if problems:
        raise Problems(problems)
    return deeds


def _some(lines: Sequence[str]) -> str:
    more = [f"And {figure(len(lines) - MOST_NAMED)} more."] if len(lines) > MOST_NAMED else []
    return "\n".join([*lines[:MOST_NAMED], *more])


def correct_rows(
    campaign_id: int,
    model: type[Row],
    edits: Sequence[Edit],
    seen: int,
    author: User,
    reason: str,
    wrong_since: int | None = None,
) -> int:
    """Make all of the edits as one revision, or none, and give the number of rows changed.

    `seen` is the revision that the GM looked at.
    """
    with correcting(campaign_id, author, reason, wrong_since) as (campaign, turn):
        deeds = apply_edits(turn, model, edits, seen, reason)
        told = errata.gathered((news["audience"], news["text"]) for news in turn.news)
        turn.news.clear()
        for audience, lines in told.items():
            turn.tell(audience, f"{LEAD} {reason}\n{_some(lines)}")
        log(campaign, author, f"{_some(deeds)}\n{reason}")
    return len(deeds)
