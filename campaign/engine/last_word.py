"""The rulings that nobody asked for: vetoes, skipped phases, overrides and the GM's paragraphs.

They reach a run with the other rulings, and a forecast has none.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypedDict, cast

from django.core.exceptions import ValidationError

from campaign.engine.amending import RULE, amend, cells_of
from campaign.engine.decisions import Answers
from campaign.engine.forms import Values
from campaign.engine.inputs import Tick
from campaign.engine.phases import Phase, fresh_outcome
from campaign.engine.questions import Question
from campaign.engine.refusals import RuleFault
from campaign.engine.results import Outcome, Status
from campaign.engine.turn import Turn, rule
from campaign.models.stages import Line
from campaign.models.state import GM, Decision, Nation

OF_STAGE = "gm:"
LINES, OVERRIDES, PARAGRAPHS = f"{OF_STAGE}line:", f"{OF_STAGE}override:", f"{OF_STAGE}words:"
DATED = "turn:"
"""Begins the key of a ruling that belongs to a turn, whichever stage it was made in."""
WORDS = "gm-words"
"""The rule under which the GM's paragraphs are news."""


def of_turn(turn: int) -> str:
    return f"{DATED}{turn}:"


def skips(turn: int) -> str:
    return f"{of_turn(turn)}skip:"


def scheduled(turn: int) -> str:
    return f"{of_turn(turn)}record:"


class OnLine(TypedDict):
    was: Line
    """As the GM read it."""
    values: Values | None
    """What is carried out instead. None is a veto."""
    reason: str
    last_number: int
    """The sheet's, at the time. A line with a higher one was written after the ruling."""


class Edit(TypedDict):
    table: str
    key: str
    what: str
    cells: dict[str, str] | None
    """Those that the GM changed, as text. None removes the row."""
    others: dict[str, str] | None
    """The rest of the row, if it is to be made where it is missing."""
    reason: str


class Rewritten(Question):
    """The line was rewritten, or one of its type took its place, after you had ruled on it."""

    rule = RULE

    stands = Tick("My ruling holds for the new line too")


class Lapsed(Question):
    """Make the change again as things now are, or save this ruling to go on without it."""

    rule = RULE


def _in_words(turn: Turn, line: Line) -> str:
    return turn.ruleset.orders[line["type"]].describe(turn.before, line["values"])


def _ruling_on(line: Line, sheet: Sequence[Line], rulings: Sequence[OnLine]) -> OnLine | None:
    """Its own, or else that on a line which it copies or may have replaced since the ruling."""
    if own := next((one for one in rulings if one["was"]["number"] == line["number"]), None):
        return own
    earlier = [
        one
        for one in rulings
        if one["was"]["type"] == line["type"] and one["last_number"] < line["number"]
    ]
    copied = (one for one in earlier if one["was"]["values"] == line["values"])
    gone = (one for one in earlier if all(x["number"] != one["was"]["number"] for x in sheet))
    return None if line.get("by_gm") else next(copied, None) or next(gone, None)


def _holds(turn: Turn, nation: str, line: Line, ruled: OnLine) -> bool:
    was = ruled["was"]
    if (was["type"], was["values"]) == (line["type"], line["values"]):
        return True
    facts = {
        "You ruled on": _in_words(turn, was),
        "Your reason": ruled["reason"],
        "It now reads": _in_words(turn, line),
    }
    deed = "vetoed" if ruled["values"] is None else "changed"
    text = f"{turn.name(Nation, nation)} has rewritten a line that you {deed}."
    answer = turn.ask(Rewritten, nation, f"line:{nation}:{line['number']}", text, facts)
    return answer is None or answer.stands


def _refuse(turn: Turn, nation: str, line: Line, reason: str) -> Outcome:
    outcome = fresh_outcome(turn.before, turn.ruleset.orders[line["type"]], line)
    outcome["status"], outcome["rule"], outcome["reason"] = Status.REFUSED, RULE, reason
    turn.outcomes.setdefault(nation, []).append(outcome)
    return outcome


def _account_for(turn: Turn, nation: str, line: Line, ruled: OnLine) -> None:
    kind, reason = turn.ruleset.orders[line["type"]], ruled["reason"]
    if ruled["values"] is None:
        outcome = _refuse(turn, nation, line, f"Vetoed by the GM: {reason}")
        outcome["notes"] += ["It no longer repeats."] * kind.repeats(line["values"])
        return
    was = _in_words(turn, line)
    for outcome in turn.outcomes.get(nation, ()):
        if outcome["number"] == line["number"]:
            outcome["warnings"].insert(0, f"The GM changed this from “{was}”: {reason}")
            return
    now = _in_words(turn, {**ruled["was"], "values": ruled["values"]})
    turn.tell([nation], f"The GM has changed your order “{was}” to “{now}”: {reason}", RULE)


@contextmanager
def _lines_as_ruled(turn: Turn) -> Iterator[None]:
    """A vetoed line is off its sheet while the phases run, so no rule can act on it."""
    whole = {key: list(turn.sheets[key]) for key in sorted(turn.sheets)}
    held: list[tuple[str, Line, OnLine]] = []
    for nation, lines in whole.items():
        rulings = [cast(OnLine, one) for one in turn.ruled(f"{LINES}{nation}:").values()]
        for place, line in enumerate(lines if rulings else ()):
            ruled = _ruling_on(line, lines, rulings)
            if ruled and _holds(turn, nation, line, ruled):
                held.append((nation, line, ruled))
                if ruled["values"] is None:
                    turn.vetoed.add((nation, line["number"]))
                else:
                    changed = {**ruled["was"], "number": line["number"], "by_gm": True}
                    lines[place] = cast(Line, changed | {"values": ruled["values"]})
    turn.sheets = {
        nation: [line for line in lines if (nation, line["number"]) not in turn.vetoed]
        for nation, lines in whole.items()
    }
    yield
    turn.sheets = whole
    for one in held:
        _account_for(turn, *one)


def is_skipped(turn: Turn, phase: Phase) -> bool:
    return phase.title in turn.ruled(skips(turn.now))


def skip(turn: Turn, phase: Phase) -> None:
    """Its lines end with the GM's reason, and the questions that they would answer are closed."""
    reason = turn.ruled(skips(turn.now))[phase.title]["reason"]
    text, kinds = f"The GM does the phase “{phase.title}” by hand: {reason}", phase.orders
    turn.tell(None, text, RULE)
    for nation, lines in turn.sheets.items():
        done = {outcome["number"] for outcome in turn.outcomes.get(nation, ())}
        for line in lines:
            if turn.ruleset.orders[line["type"]] in kinds and line["number"] not in done:
                _refuse(turn, nation, line, text)
    answers = {name for step in phase.steps if isinstance(step, Answers) for name in step.kinds}
    for decision in turn.all(Decision):
        if decision.order in answers:
            turn.remove(decision)


@rule(RULE)
def apply_edit(turn: Turn, edit: Edit, lead: str = "") -> None:
    """Raises ValidationError if it does not fit the world, which it may leave half changed."""
    model, cells = turn.ruleset.tables_by_name[edit["table"]], edit["cells"]
    old = turn.find(model, edit["key"])
    standing = cells_of(old, turn) if old else None
    if cells is not None:
        if (rest := standing or edit["others"]) is None:
            raise ValidationError("It is no longer there.")
        cells = {"key": edit["key"], **rest, **cells}
    if cells != (standing and {"key": edit["key"], **standing}):
        try:
            amend(turn, model, old, cells, f"The GM: {edit['reason']}", lead, edit["reason"])
        except RuleFault as fault:
            raise ValidationError(str(fault)) from fault


def _edit_records(turn: Turn, prefix: str, lead: str) -> None:
    for subject, answer in turn.ruled(prefix).items():
        edit = cast(Edit, answer)
        try:
            apply_edit(Turn(turn), edit)  # On a copy first, so that none is half made.
        except ValidationError as error:
            text = f"Your change cannot be made. {edit['what']}."
            facts = {"Your reason": edit["reason"], "Why not": " ".join(error.messages)}
            turn.ask(Lapsed, GM, prefix + subject, text, facts)
        else:
            apply_edit(turn, edit, lead)


@contextmanager
def last_word(turn: Turn, *, opening: bool) -> Iterator[None]:
    """Around a run of the phases. `opening` says that it begins the turn."""
    for nation, paragraph in sorted(turn.ruled(PARAGRAPHS).items()):
        turn.tell([nation] if nation else None, paragraph["text"], WORDS)
    if opening:
        _edit_records(turn, scheduled(turn.now), "By the GM's ruling.")
    with _lines_as_ruled(turn):
        yield
    _edit_records(turn, OVERRIDES, "The GM has overridden a result.")
