"""Makes a new campaign from a backup, all of it or none."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction

from campaign import copying, deadlines, store, verifying
from campaign.backups import layout
from campaign.backups.people import People
from campaign.backups.reading import Backup
from campaign.clocks import local_time
from campaign.importing.grids import ImportRefused, Problem
from campaign.models import Campaign, Nation, Stage
from campaign.schedule_forms import ScheduleForm
from campaign.stages import log
from campaign.starting import free_slug

logger = logging.getLogger(__name__)

FAULTS_SHOWN = 10


@dataclass(frozen=True)
class Restored:
    campaign: Campaign
    digest: str
    remarks: list[str]
    """What whoever restored it must know."""


@contextmanager
def _refusing(where: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ImportRefused(Problem.each_of(error, where, None)) from error
    except (IntegrityError, DataError, TypeError) as error:
        message = "It is damaged: it holds a row twice, or one that cannot be stored."
        raise ImportRefused.because(where, message) from error


def _new_campaign(backup: Backup, slug: str, name: str) -> Campaign:
    campaign = backup.campaign()
    campaign.slug = slug or free_slug(campaign.slug)
    campaign.name = " ".join((name or campaign.name).split())
    schedule = ScheduleForm({name: getattr(campaign, name) for name in ScheduleForm.Meta.fields})
    if not schedule.is_valid():
        raise ValidationError(schedule.errors.as_data())
    campaign.full_clean()
    campaign.save()
    return campaign


def _verified(backup: Backup, campaign: Campaign) -> str:
    """Gives the digest of its state."""
    if not (campaign.latest_revision and campaign.latest_stage):
        raise ValidationError("It is damaged: it has no history.")
    try:
        faults = [
            *islice(verifying.ledger_faults(campaign), FAULTS_SHOWN),
            *islice(verifying.dice_faults(campaign), FAULTS_SHOWN),
        ]
        world = store.current_world(campaign)
        digest, _ = verifying.state_digest(world), (world.settings, campaign.window.due)
    except Exception as error:  # Rows that are each sound can contradict each other in any way.
        logger.warning("%s does not hold together", backup.name, exc_info=True)
        raise ValidationError("It is damaged: its tables do not fit each other.") from error
    if faults:
        raise ValidationError(["Its ledger or its dice fail their check.", *faults])
    return digest


def _hold_still(campaign: Campaign, gm: User | None) -> Iterator[str]:
    """Nothing happens in it until its GM says so. Nobody is seated yet, so nobody is mailed."""
    stage = campaign.stage
    stage.unattended = False
    stage.save(update_fields=["unattended"])
    if stage.status == Stage.Status.OPEN:
        if not stage.paused:
            deadlines.stop_clock(campaign, gm, "A restored campaign begins with its clock paused.")
        yield "Its clock is paused until the GM sets a deadline."
    if campaign.publish_unseen:
        campaign.publish_unseen = False
        campaign.save(update_fields=["publish_unseen"])
        yield "Publishing without review is switched off."


@transaction.atomic
def restore(
    backup: Backup, gm: User | None, *, slug: str = "", name: str = "", seats: bool = False
) -> Restored:
    """Raises ImportRefused. Only the site's owner may ask for `seats`."""
    with _refusing(backup.name):
        campaign = _new_campaign(backup, slug, name)
        backup.require_known(tables := copying.tables(campaign))
        people = People(backup.manifest.seats, gm, seats=seats)
        copy = copying.Copy(campaign, people.account)
        for model in tables:
            with _refusing(layout.table_path(model)):
                copy.add(model, people.kept(model, backup.records(model)))
        campaign = copy.finish()
        digest = _verified(backup, campaign)
        remarks = list(_hold_still(campaign, gm))
        people.seat(campaign, store.current_world(campaign).rows(Nation))
    if not seats:
        remarks.append("Its players have no seats yet.")
    made = local_time(backup.manifest.made_at, campaign)
    log(campaign, gm, " ".join([f"Restored from a backup of {made}.", *remarks]))
    return Restored(campaign, digest, [*remarks, *people.remarks])
