"""What one save did to a sheet's lines, kept so that its author can take it back."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from difflib import SequenceMatcher

import orjson

from campaign.models.stages import Line, Sheet, Step, Touch

STEPS_KEPT = 10
"""For each author, so that a busy team-mate cannot push another's out."""


def digest(written: object) -> str:
    return hashlib.sha256(orjson.dumps(written, option=orjson.OPT_SORT_KEYS)).hexdigest()[:12]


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


def ticket(step: Step) -> str:
    """Names a step on its button, so that a second click cannot take back the one before."""
    return digest(step)


def deed(step: Step) -> str:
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


def overtaken(lines: Sequence[Line], step: Step) -> list[Line | None]:
    """The step's lines that are not as it left them. None stands for one that was removed."""
    now = {line["number"]: line for line in lines}
    found = ((now.get(touch["number"]), touch["after"]) for touch in step["lines"])
    return [line for line, left in found if (digest(line) if line else "") != left]


def taken_back(lines: Sequence[Line], step: Step) -> list[Line]:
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
