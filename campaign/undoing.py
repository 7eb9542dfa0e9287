"""What one save did to a sheet's lines, kept so that its author can take it back."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import TYPE_CHECKING, TypedDict

from campaign.digests import digest
from campaign.engine.refusals import Refusal
from campaign.models.stages import MOST_LINES, SHEET_FULL, Line, Sheet, Step, Touch
from campaign.stages import TooLate

if TYPE_CHECKING:
    from campaign.sheets import Pen

STEPS_KEPT = 10
"""For each author, so that a busy team-mate cannot push another's out."""


class Undo(TypedDict):
    ticket: str
    """Names the change, so that a second click cannot take back the one before."""
    deed: str


def _moved(old: list[int], new: list[int], picked: int | None) -> set[int]:
    """The lines that changed places. Of two neighbours it is the one that was `picked` up."""
    if old == new:
        return set()
    if picked is not None:
        return {picked}
    runs = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    return set(old).difference(*(old[run.a : run.a + run.size] for run in runs))


def remember(sheet: Sheet, before: Sequence[Line], author: str, picked: int | None) -> None:
    """Note how the sheet now differs from `before`, if it does."""
    old = {line["number"]: line for line in before}
    new = {line["number"]: line for line in sheet.lines}
    moved = _moved([n for n in old if n in new], [n for n in new if n in old], picked)
    touched = [
        Touch(number=n, before=old.get(n), after=digest(new[n]) if n in new else "")
        for n in old | new
        if old.get(n) != new.get(n) or n in moved
    ]
    if not touched:
        return
    displaced = moved or not old.keys() <= new.keys()
    number = sheet.steps[-1]["number"] + 1 if sheet.steps else 1
    step = Step(number=number, by=author, lines=touched, order=list(old) if displaced else [])
    stale = [one["number"] for one in sheet.steps if one["by"] == author][: 1 - STEPS_KEPT]
    sheet.steps = [*(one for one in sheet.steps if one["number"] not in stale), step]


def on_offer(pen: Pen) -> Undo | None:
    step = _last_step(pen)
    return Undo(ticket=digest(step), deed=_deed(step)) if step else None


def undo(pen: Pen, ticket: str) -> None:
    """Take back the author's last change. One that can no longer be is dropped, and said so."""
    obstacle = None
    with pen.editing(remembered=False) as sheet:
        if not (step := _last_step(pen)) or digest(step) != ticket:
            raise TooLate("Nothing was undone: that is no longer your last change.")
        sheet.steps.remove(step)
        try:
            _take_back(pen, step)
        except Refusal as refusal:
            obstacle = refusal.reason
    if obstacle:
        raise TooLate(f"Nothing was undone. {obstacle}")


def _last_step(pen: Pen) -> Step | None:
    name = pen.author.username if pen.author else None
    return next((step for step in reversed(pen.sheet.steps) if step["by"] == name), None)


def _deed(step: Step) -> str:
    """In words that follow "Undo"."""
    first, *others = step["lines"]
    if all(one["before"] is None for one in step["lines"]):
        verb = "adding"
    elif not any(one["after"] for one in step["lines"]):
        verb = "removing"
    elif others:
        return "replacing the sheet"
    else:
        verb = "moving" if first["after"] == digest(first["before"]) else "changing"
    return f"{verb} {len(others) + 1} lines" if others else f"{verb} a line"


def _take_back(pen: Pen, step: Step) -> None:
    _require_as_left(pen, step)
    sheet = pen.sheet
    lines = _without(sheet.lines, step)
    if len(lines) > MOST_LINES:
        raise Refusal(SHEET_FULL)
    touched = {touch["number"] for touch in step["lines"]}
    now = [line for line in sheet.lines if line["number"] in touched]
    restored = [line for line in lines if line["number"] in touched]
    if now == restored:
        pen.require_leader("change the order of the lines")
    for line in (*now, *restored):
        if line not in now or line not in restored:
            pen.require_own(line)
    for line in now:
        pen.note("Undid", line)
    for line in restored:
        pen.note("Put back", line)
    sheet.lines = lines
    sheet.ready &= not pen.post


def _require_as_left(pen: Pen, step: Step) -> None:
    now = {line["number"]: line for line in pen.sheet.lines}
    for touch in step["lines"]:
        line = now.get(touch["number"])
        if line is None and touch["after"]:
            raise Refusal("That line has been removed since.")
        if line and digest(line) != touch["after"]:
            who = line.get("by") or "Someone"
            raise Refusal(f"{who} has since changed that line to “{pen.in_words(line)}”.")


def _without(lines: Sequence[Line], step: Step) -> list[Line]:
    """The lines without the step, and with all that others have done since."""
    was = {touch["number"]: touch["before"] for touch in step["lines"]}
    if not step["order"]:
        return [old for line in lines if (old := was.get(line["number"], line))]
    restored = [line for line in lines if line["number"] not in was]
    place = 0
    for number in step["order"]:
        if old := was.get(number):
            restored.insert(place, old)
        numbers = [line["number"] for line in restored]
        place = numbers.index(number) + 1 if number in numbers else place
    return restored
