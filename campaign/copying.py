"""Reads every row of a campaign, and writes it into another. Practice copies and backups use it.

In between, a row holds no id of this site's. It gives an account by its name, and another row by
that one's place in its table, from 1.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from graphlib import TopologicalSorter
from itertools import islice
from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import connection, models

from campaign import store
from campaign.models import Campaign, Draft, Invitation, Letter, Revision, Row, Seat, Stage
from campaign.models.columns import Exact
from campaign.table_cache import number_of

Table = type[models.Model]
Record = dict[str, Any]

NEVER_COPIED: set[Table] = {Seat, Invitation, Letter, Draft}
"""Nor is any table that needs one of these, such as a seat's tokens and webhooks."""
AS_STORED = (models.IntegerField, models.TextField, models.CharField, models.JSONField)


def _links(model: Table) -> list[Any]:
    return [field for field in model._meta.concrete_fields if field.is_relation]


@cache
def _paths() -> dict[Table, str]:
    """Each table that belongs to a campaign, with its path there, after those it refers to."""
    needs = {
        model: {link.related_model for link in _links(model)} - {model}
        for model in apps.get_models()
    }
    paths: dict[Table, str] = {Campaign: "pk"}
    left_behind = set(NEVER_COPIED)
    for model in TopologicalSorter(needs | {Campaign: set()}).static_order():
        owners = [link for link in _links(model) if not link.null]
        if model in left_behind or any(link.related_model in left_behind for link in owners):
            left_behind.add(model)
        elif owner := next((link for link in owners if link.related_model in paths), None):
            paths[model] = f"{owner.name}__{paths[owner.related_model]}"
    return paths


def tables(campaign: Campaign, without: Collection[Table] = ()) -> list[Table]:
    """In the order in which they can be written."""
    of_state = set(campaign.ruleset.tables_by_name.values())
    found = (model for model in _paths() if model in of_state or not issubclass(model, Row))
    return [model for model in found if model is not Campaign and model not in without]


def rows_of(campaign: Campaign, model: Table) -> models.QuerySet[Any]:
    """Undone ones too, in the order in which they were written."""
    return model._base_manager.filter(**{_paths()[model]: campaign.pk}).order_by("pk")


@cache
def columns(model: Table) -> dict[str, Any]:
    """The fields that a record holds. The campaign's own links are found again by `Copy.finish`."""
    linked = set() if model is Campaign else {User, *_paths()} - {Campaign}
    return {
        field.name: field
        for field in model._meta.concrete_fields
        if field is not model._meta.auto_field
        and (not field.is_relation or field.related_model in linked)
    }


def _batch(model: Table) -> int:
    """Few at a time, of rows that may each hold megabytes."""
    fields = columns(model).values()
    if any(isinstance(field, models.BinaryField) for field in fields):
        return 1
    in_json = any(isinstance(field, models.JSONField) for field in fields)
    return 50 if in_json and not issubclass(model, Row) else store.BATCH


def _ids(campaign: Campaign, model: Table) -> list[int]:
    return list(rows_of(campaign, model).values_list("pk", flat=True))


def _selected(field: Any) -> Any:
    if isinstance(field, Exact):  # As whole millionths.
        return models.ExpressionWrapper(models.F(field.name), models.BigIntegerField())
    return f"{field.name}__username" if field.related_model is User else field.attname


def records(campaign: Campaign, model: Table) -> Iterator[Record]:
    fields = columns(model)
    places = {
        name: {pk: place for place, pk in enumerate(_ids(campaign, field.related_model), 1)}
        for name, field in fields.items()
        if field.related_model not in (None, User)
    }
    rows = rows_of(campaign, model).values_list(*map(_selected, fields.values()))
    for values in rows.iterator(_batch(model)):
        record = dict(zip(fields, values, strict=True))
        for name, place in places.items():
            record[name] = record[name] and place[record[name]]
        yield record


class Copy:
    """Fills a campaign that has only its own row so far, one table after another."""

    def __init__(self, campaign: Campaign, account: Callable[[str], User]) -> None:
        self.campaign, self.account = campaign, cache(account)
        self._ids = cache(lambda model: _ids(campaign, model))

    def _id(self, model: Table, given: Any) -> int | None:
        if given is None:
            return None
        if model is User:
            return self.account(given).pk
        if not 0 < given <= len(ids := self._ids(model)):
            raise ValidationError(f"It refers to a {model._meta.verbose_name} that is not there.")
        return int(ids[given - 1])

    def add(self, model: Table, rows: Iterable[Record]) -> None:
        fields = columns(model)
        links = {name: one.related_model for name, one in fields.items() if one.is_relation}
        inward = [name for name, target in links.items() if target is model]
        adapted = [one for one in fields.values() if not isinstance(one, AS_STORED)]
        owner = {o.column: self.campaign.pk for o in _links(model) if o.related_model is Campaign}
        later: list[tuple[int, str, int]] = []

        def stored(place: int, row: Record) -> Record:
            for name in inward:
                if row[name] is not None:
                    later.append((place, name, row[name]))
                    row[name] = None
            for name, target in links.items():
                row[name] = self._id(target, row[name])
            for field in adapted:
                row[field.name] = field.get_db_prep_save(row[field.name], connection)
            return row

        ready = (stored(place, row) for place, row in enumerate(rows, 1))
        while batch := list(islice(ready, _batch(model))):
            store.insert(model, batch, **owner)
        for place, name, target in later:
            row = model._base_manager.filter(pk=self._id(model, place))
            row.update(**{name: self._id(model, target)})

    def finish(self) -> Campaign:
        campaign, token = self.campaign, secrets.token_hex(8)
        revisions = list(rows_of(campaign, Revision))
        # A copy that was rolled back may have had this id, and left its tables in memory.
        for revision in revisions:
            numbers = {name: number_of(stamp) for name, stamp in revision.stamps.items()}
            stamps = {name: f"{number}:{token}" for name, number in numbers.items()}
            Revision.ever.filter(pk=revision.pk).update(stamps=stamps)
        campaign.latest_revision = max(revisions, key=lambda one: one.number, default=None)
        stages = rows_of(campaign, Stage)
        campaign.latest_stage = stages.last()
        campaign.first_turn = min(stages.values_list("turn", flat=True), default=1)
        campaign.save()
        return store.fetch(campaign.pk)
