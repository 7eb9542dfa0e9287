"""Orders that the rule cases carry out, with one value changed: a result or a message, no fault.

Values drawn from nothing seldom pass every check of an order, and so seldom reach its effect.
"""

from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from unittest import mock

import pytest
from django.core.exceptions import ValidationError

from campaign.engine.forecasting import forecast_turn
from campaign.engine.forms import read_values
from campaign.engine.phases import carry_out
from campaign.engine.ruleset import Ruleset
from campaign.engine.turn import Turn
from campaign.models import GM
from campaign.reports.document import write_report
from campaign.sheets import Pen
from campaign.sight import Sight
from campaign.store import check_ledger, current_world
from tests.host.random_play import Stage
from tests.odd_values import FUZZ, drawn, values_of
from tests.runner.playing import play_case
from tests.runner.reading import SHIPPED, read_cases
from tests.runner.shape import carried_out
from tests.secrecy.rival import undone

KEPT_FOR_AN_INPUT = 2


@cache
def covering(ruleset):
    """Few cases that between them carry out every type, each with the types that it adds."""
    cases = [
        (case, carried_out(case.data.get("turns", ()))) for case in read_cases(SHIPPED / ruleset)
    ]
    left, chosen = set().union(*(types for _, types in cases)) - {"keep", "cancel"}, []
    while left:
        case, types = max(cases, key=lambda one: len(one[1] & left))
        chosen.append((case, types & left))
        left -= types
    return chosen


@dataclass
class Given:
    """A line that was carried out, in the stage as it then stood."""

    stage: Stage
    nation: str
    line: dict
    kind: type

    def changed(self):
        """Its values with one of them drawn anew or left out, wherever its form accepts that."""
        kind, usual = self.kind, self.line["values"]
        view = Sight.of_nation(self.nation).view(self.stage.world)
        others = drawn(6, values_of(kind, view, self.nation))
        for name in kind.inputs:
            accepted = []
            for other in others:
                typed = usual | {name: other.get(name)}
                with suppress(ValidationError):
                    values = read_values(kind, view, self.nation, typed)
                    if values != usual and values not in accepted:
                        accepted.append(values)
            yield from accepted[:KEPT_FOR_AN_INPUT]

    def status_with(self, *variants):
        """Of the first of these, once they have taken the line's place in a forecast and a turn."""
        world, nation, number = self.stage.world, self.nation, self.line["number"]
        lines = [
            self.line | {"number": number + 1000 * place, "values": values}
            for place, values in enumerate(variants)
        ]
        if self.kind.name not in world.ruleset.orders:
            turn = Turn(world)
            for line in lines:
                carry_out(turn, self.kind, nation, line)
        else:
            sheet = list(self.stage.sheets[nation])
            at = sheet.index(self.line)
            sheet[at : at + 1] = lines
            forecast_turn(Sight.of_nation(nation).view(world), nation, self.stage.name, sheet)
            turn, _ = replace(self.stage, sheets={**self.stage.sheets, nation: sheet}).ruled()
            if nation != GM:
                write_report(turn, turn, nation, "War", turn.entries, turn.news)
        check_ledger(world, turn.result())
        ended = (one for one in turn.outcomes.get(nation, ()) if one["number"] == number)
        return next((one["status"] for one in ended), "refused")


def lines_of(case):
    """Plays the case, and gives the last line of each type that was carried out."""
    found, resolve, declare = {}, Ruleset.resolve, Pen.declare

    def resolving(ruleset, turn, start="", *more, **options):
        sheets = deepcopy(dict(turn.sheets))
        stage = Stage(turn.before, start, sheets, dict(turn._rulings))
        resolve(ruleset, turn, start, *more, **options)
        for nation, outcomes in () if turn.forecast_for else turn.outcomes.items():
            done = {one["number"] for one in outcomes if one["status"] != "refused"}
            for line in (one for one in sheets.get(nation, ()) if one["number"] in done):
                found[line["type"]] = Given(stage, nation, line, ruleset.orders[line["type"]])
        return turn

    def declaring(pen, kind, values):
        stage = Stage(current_world(pen.campaign), "", {}, {})
        said = declare(pen, kind, values)
        line = {"number": 1, "type": kind.name, "values": values}
        found[kind.name] = Given(stage, pen.nation, line, kind)
        return said

    with (
        mock.patch.object(Ruleset, "resolve", resolving),
        mock.patch.object(Pen, "declare", declaring),
    ):
        play_case(case)
    return found


@pytest.mark.parametrize("most", [2, pytest.param(None, marks=pytest.mark.long)])
def test_each_type_takes_effect_given_twice_and_with_other_values(db, each_ruleset, most):
    cases, reached, varied = covering(each_ruleset), set(), set()
    if most:
        cases = Random(FUZZ).sample([one for one in cases if len(one[1]) > 1], most)
    for case, types in cases:
        with undone():
            found = lines_of(case)
            for name in sorted(types):
                given, usual = found[name], found[name].line["values"]
                if given.status_with(usual, usual) != "refused":
                    reached.add(name)
                if {given.status_with(values) for values in given.changed()} - {"refused"}:
                    varied.add(name)
    assert reached == set().union(*(types for _, types in cases))
    assert len(varied) >= len(reached) / 2
