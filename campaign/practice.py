"""A copy of a campaign to try things in. It has one GM, dice of its own, and mails nobody."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import TopologicalSorter
from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.db import models

from campaign import seating
from campaign.engine.dice import fingerprint
from campaign.models import (
    Campaign,
    Draft,
    Invitation,
    Letter,
    OwnRoll,
    RevealedSeed,
    Roll,
    Seat,
    Stage,
)
from campaign.models.campaigns import new_secret
from campaign.models.trials import Trial
from campaign.stages import log
from campaign.starting import free_slug

Table = type[models.Model]
LEFT_BEHIND: set[Table] = {Seat, Invitation, Letter, Draft, Trial, OwnRoll, RevealedSeed}
BATCH = 500


def _links(model: Table) -> list[Any]:
    return [field for field in model._meta.concrete_fields if field.is_relation]


def tables() -> Iterator[tuple[Table, str]]:
    """Each table that belongs to a campaign, with its path there, after those it refers to."""
    needs = {
        model: {link.related_model for link in _links(model)} - {model}
        for model in apps.get_models()
    }
    paths: dict[Table, str] = {Campaign: "pk"}
    left_behind = set(LEFT_BEHIND)
    for model in TopologicalSorter(needs | {Campaign: set()}).static_order():
        owners = [link for link in _links(model) if not link.null]
        if model in left_behind or any(link.related_model in left_behind for link in owners):
            left_behind.add(model)
        elif owner := next((link for link in owners if link.related_model in paths), None):
            paths[model] = f"{owner.name}__{paths[owner.related_model]}"
            yield model, paths[model]


def _copy_tables(source: int, target: int) -> dict[Table, dict[int, int]]:
    """Gives the new id of every row."""
    ids: dict[Table, dict[int, int]] = {Campaign: {source: target}}
    for model, path in tables():
        rows = list(model._base_manager.filter(**{path: source}).order_by("pk"))
        old_ids, fields = [row.pk for row in rows], model._meta.concrete_fields
        own = [link for link in _links(model) if link.related_model is model]
        later = [*own, *(field for field in fields if getattr(field, "auto_now_add", False))]
        kept = [{field.attname: getattr(row, field.attname) for field in later} for row in rows]
        for row in rows:
            if model._meta.auto_field:
                row.pk = None
            _relink(row, ids)
        model._base_manager.bulk_create(rows, BATCH)
        ids[model] = {old: row.pk for old, row in zip(old_ids, rows, strict=True)}
        # Links within the table, and the times that inserting has just overwritten.
        unfinished = [pair for pair in zip(rows, kept, strict=True) if any(pair[1].values())]
        for row, values in unfinished:
            vars(row).update(values)
            for link in own:
                setattr(row, link.attname, ids[model].get(values[link.attname]))
        if unfinished:
            names = [field.name for field in later]
            model._base_manager.bulk_update([row for row, _ in unfinished], names, BATCH)
    return ids


def _relink(row: models.Model, ids: dict[Table, dict[int, int]]) -> None:
    for link in _links(type(row)):
        if link.related_model is not User:
            new = ids.get(link.related_model, {}).get(getattr(row, link.attname))
            setattr(row, link.attname, new)


def _fresh_dice(copy: Campaign) -> None:
    seeds = copy.seeds_of(copy.stage)
    unrevealed = copy.stages.filter(turn=copy.stage.turn, open_seed="")
    unrevealed.update(
        open_seed_hash=fingerprint(seeds.open), secret_seed_hash=fingerprint(seeds.secret)
    )
    if not copy.stage.published:
        # What this turn has rolled so far came from seeds that the copy must never hold.
        Roll.ever.filter(campaign=copy, turn__gte=copy.stage.turn).delete()


def make_copy(campaign_id: int, gm: User) -> Campaign:
    with seating.managing(campaign_id, gm) as source:
        copy = Campaign.objects.get(pk=source.pk)
        copy.pk, copy.latest_revision, copy.latest_stage = None, None, None
        copy.name = f"{source.name[:85]} (practice)"
        copy.slug = free_slug(f"{source.slug[:35]}-practice")
        copy.secret, copy.practice = new_secret(), True
        copy.save()
        ids = _copy_tables(source.pk, copy.pk)
        copy.latest_revision_id = ids[type(source.head)][source.head.pk]
        copy.latest_stage_id = ids[Stage][source.stage.pk]
        copy.save()
        _fresh_dice(copy)
        copy.seats.create(user=gm, role=Seat.Role.GM)
        log(source, gm, "Made a practice copy.")
        log(copy, gm, f"Copied from {source.name}, with fresh dice.")
    return copy


def discard(campaign: Campaign) -> None:
    Campaign.objects.filter(pk=campaign.pk, practice=True).delete()
