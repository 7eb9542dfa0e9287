"""The part of import_campaign that restores a backup."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import transaction

from campaign.backups.reading import Backup
from campaign.backups.restoring import restore
from campaign.management.base import find_user


def restore_from(path: Path, options: Mapping[str, Any]) -> list[str]:
    """Gives the lines to print, of which the digest is the last."""
    gm = find_user(options["gm"]) if options["gm"] else None
    try:
        file = path.open("rb")
    except OSError as error:
        raise CommandError(f"{path} cannot be opened: {error.strerror}.") from error
    with file, transaction.atomic():
        backup = Backup(path.name, file, any_size=options["any_size"])
        names = {name: options[name] or "" for name in ("slug", "name")}
        back = restore(backup, gm, seats=options["seats"], **names)
        campaign, remarks = back.campaign, back.remarks
        if not campaign.seats.managers().exists():
            remarks = [*remarks, "It has no GM, so nobody can run it. --gm gives it one."]
        lead = f"{campaign.name} is restored as “{campaign.slug}”, as of {campaign.date}."
        if options["dry_run"]:
            lead = "The backup is sound. Nothing was stored, and this is what would follow:"
            transaction.set_rollback(True)
    return [lead, *remarks, back.digest]
