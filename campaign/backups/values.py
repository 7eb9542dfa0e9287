"""What each column of a backup may hold. The file may come from anywhere."""

from __future__ import annotations

import datetime
import uuid
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import Annotated, Any, Literal

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import models
from msgspec import Meta

from campaign.backups.layout import Moment, Name
from campaign.copying import Table
from campaign.engine.ruleset import Ruleset
from campaign.models import GM, Nation, Report, Row
from campaign.models.columns import Column, Counts, Kind, Several
from campaign.models.stages import Line, Step, Submitted
from campaign.models.trials import TrialLine
from campaign.reports.document import Document

NATION_KEY = rf"\A(?!{GM}\Z)[-a-zA-Z0-9_]{{1,60}}\Z"
OWN_KEY = r"""\A[^\s<>"'{}\\;?#%]{1,300}\Z"""
"""Any that a rule may make for a row, and nothing that ends a path, a tag or a style."""

PLAIN: dict[str, Any] = {
    "BooleanField": bool,
    "FloatField": float,
    "DecimalField": Decimal,
    "DateTimeField": Moment,
    "DateField": datetime.date,
    "TimeField": Annotated[datetime.time, Meta(tz=False)],
    "UUIDField": uuid.UUID,
    "BinaryField": int,  # Its length. The bytes are a file of their own.
}
IN_JSON: dict[str, Any] = {
    "campaign.Campaign.weekdays": list[int],
    "campaign.Erratum.audience": list[str],
    "campaign.Notice.audience": list[str],
    "campaign.OwnRoll.dice": list[int],
    "campaign.Receipt.lines": list[Submitted],
    "campaign.Report.document": Document,
    "campaign.Revision.stamps": dict[str, Annotated[str, Meta(pattern=r"\A[0-9]{1,9}:")]],
    "campaign.Roll.dice": list[int],
    "campaign.Ruling.answer": dict[str, Any],
    "campaign.Ruling.facts": dict[str, str],
    "campaign.Sheet.carried": list[Line],
    "campaign.Sheet.lines": list[Line],
    "campaign.Sheet.steps": list[Step],
    "campaign.Stage.absent": dict[str, list[str]],
    "campaign.Stage.reopened": dict[str, Moment],
    "campaign.Trial.lines": list[TrialLine],
}
"""Any other must be of the type of its default."""


def _one_of(values: Sequence[Any]) -> Any:
    return Literal[tuple(values)]


def _text(model: Table, field: Any) -> Any:
    if issubclass(model, Row) and field.name == "key" and not model.identity:
        return Annotated[str, Meta(pattern=NATION_KEY if issubclass(model, Nation) else OWN_KEY)]
    if isinstance(field, Kind):
        return _one_of(["", *field.labels])
    if field.choices:
        return _one_of([str(value) for value, _ in field.flatchoices] + [""] * field.blank)
    return Annotated[str, Meta(max_length=field.max_length)]


def _json(model: Table, field: Any) -> Any:
    if isinstance(field, Several):
        return list[_text(model, field.each)]  # type: ignore[misc]
    if isinstance(field, Counts):
        return dict[str, int]
    return IN_JSON.get(str(field), type(field.get_default()) if field.has_default() else Any)


def _whole(kind: str) -> Any:
    """PostgreSQL's range, so that a file which one database takes the other takes too."""
    bits = 63 if "Big" in kind else 15 if "Small" in kind else 31
    return Annotated[int, Meta(ge=0 if "Positive" in kind else -(2**bits), le=2**bits - 1)]


def type_of(model: Table, field: Any) -> Any:
    kind = field.get_internal_type()
    if field.is_relation:
        found = Name if field.related_model is User else int
    elif isinstance(field, models.JSONField):
        found = _json(model, field)
    elif isinstance(field, models.IntegerField):
        found = _whole(kind)
    else:
        found = PLAIN.get(kind) or _text(model, field)
    return found | None if field.null else found


def checks_of(ruleset: Ruleset, model: Table, field: Any) -> Iterator[Callable[[Any], None]]:
    """Each raises ValidationError for a value that is of the right type, and yet will not do."""
    if isinstance(field, Column):
        yield from field.checks
    elif model is Report and field.name == "document":
        colour = ruleset.table_for(Nation).open_columns()["colour"]
        yield from (_of_part("colour", check) for check in colour.checks)
    elif str(field) == "campaign.Stage.name":
        yield lambda name: _require_stage(ruleset, name)


def _of_part(name: str, check: Callable[[Any], None]) -> Callable[[Any], None]:
    return lambda whole: check(whole[name])


def _require_stage(ruleset: Ruleset, name: str) -> None:
    if name not in (stage.name for stage in ruleset.stages):
        raise ValidationError(f"{ruleset.title} has no such stage.")
