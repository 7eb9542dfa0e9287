"""A result as a program gives it. It becomes what a person would put in the result's form."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from campaign.api.asking import Given, values_for
from campaign.engine.forms import InputForm, Values
from campaign.models import Campaign
from campaign.spelling import near
from military import result_tables
from military.models.forces import Unit
from military.results import BattleResult, Forces
from military.round_trip.result_form import ResultForm

FIRST_ROW = 2
"""Of a table, under its headings."""


def _cell(help_text: str) -> serializers.CharField:
    most = result_tables.LONGEST_CELL
    return serializers.CharField(required=False, max_length=most, help_text=help_text)


class Loss(Given):
    nation = _cell("The GM gives it for a total of a type that several nations have.")
    unit = _cell("Its key, code or name. With none, the row is the nation's total.")
    equipment = _cell("The key or name of a type.")
    left = serializers.IntegerField(required=False, min_value=0)
    lost = serializers.IntegerField(required=False, min_value=0)
    fates = serializers.DictField(
        child=serializers.JSONField(),
        default=dict,
        help_text="By their keys in `fates`.",
    )


class GivenResult(Given):
    losses = serializers.ListField(child=Loss(), default=list, max_length=result_tables.MOST.rows)
    table = serializers.CharField(
        default="", allow_blank=True, help_text="Instead of `losses`: as it would be pasted."
    )
    nothing_lost = serializers.BooleanField(default=False)
    verdict = serializers.DictField(default=dict, help_text="Values for the `verdict_fields`.")
    aftermath = serializers.DictField(
        child=serializers.DictField(),
        default=dict,
        help_text="By nation, values for the `aftermath_fields`.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if sum(bool(attrs[name]) for name in ("losses", "table", "nothing_lost")) != 1:
            raise ValidationError("Give one of losses, table and nothing_lost.")
        return attrs


def _as_table(forces: Forces[Unit], losses: list[dict[str, Any]], under: str) -> str:
    units, fates = {unit.key: unit for unit in forces.units}, {f.key: f for f in forces.fates}
    text, columns = io.StringIO(), ["nation", "unit", "equipment", "left", "lost"]
    writer = csv.DictWriter(text, [*columns, *(fate.heading for fate in forces.fates)])
    writer.writeheader()
    for index, loss in enumerate(losses):
        row = {name: loss.get(name) for name in columns}
        if unit := units.get(loss.get("unit", "")):
            row |= {"unit": unit.code or unit.name, "nation": row["nation"] or unit.nation}
        for key, value in loss["fates"].items():
            if key not in fates:
                problem = f"This battle has no fate “{key}”.{near(key, fates)}"
                raise ValidationError({f"{under}losses.{index}.fates": problem})
            row[fates[key].heading] = {"True": "yes", "False": "no"}.get(str(value), value)
        writer.writerow(row)
    return text.getvalue()


def _parts(form: ResultForm) -> Iterator[tuple[str, InputForm]]:
    """Each with its place in the request."""
    if form.verdict:
        yield "verdict", form.verdict
    yield from ((f"aftermath.{nation}", own) for nation, own in form.aftermath.items())


def _typed(form: ResultForm, given: dict[str, Any], under: str) -> Values:
    said = {f"aftermath.{nation}": values for nation, values in given["aftermath"].items()}
    said["verdict"], typed = given["verdict"], Values()
    for place, part in _parts(form):
        values = values_for(part.kind, part.world, part.nation, said.pop(place, {}), under + place)
        typed |= {part.add_prefix(name): value for name, value in values.items()}
    for place in (place for place, values in said.items() if values):
        raise ValidationError({under + place: "This result has no such part."})
    return typed


def read_result(
    campaign: Campaign, forces: Forces[Unit], given: dict[str, Any], under: str
) -> BattleResult:
    """`under` begins the name of each field that is wrong."""
    form, losses = ResultForm(campaign, forces), given["losses"]
    typed = _typed(form, given, under) | ({"nothing-lost": True} if given["nothing_lost"] else {})
    typed["table"] = _as_table(forces, losses, under) if losses else given["table"]
    if (result := form.read(typed, {})) is not None:
        return result
    problems: dict[str, Any] = defaultdict(list)
    for one in form.problems:
        if losses:
            place = f"losses.{one.row - FIRST_ROW}" if one.row else "losses"
            problems[under + place].append(one.message)
        else:
            problems[f"{under}table"].append(str(one))
    for place, part in () if problems else _parts(form):
        problems[under + place] = {name: list(texts) for name, texts in part.errors.items()}
    raise ValidationError(problems)
