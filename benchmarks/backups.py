"""A whole campaign out to a .zip and back, and the desk's webhooks."""

from collections.abc import Iterator

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import reverse

from benchmarks.desk import GOAL
from benchmarks.table import Table, ok
from benchmarks.work import Work
from campaign.backups.writing import backup_of
from campaign.models.webhooks import Event


def work(table: Table) -> Iterator[Work]:
    campaign, gm = table.campaign, table.gm
    export, backup = reverse("admin:export", args=[campaign.slug, "zip"]), backup_of(campaign)
    yield Work("Admin: download a backup", lambda: ok(gm.post(export)), runs=3)

    @transaction.atomic
    def restore() -> None:
        ok(gm.post(reverse("admin:restore"), {"files": SimpleUploadedFile("a.zip", backup)}), 302)
        transaction.set_rollback(True)

    yield Work(f"Admin: restore a backup of {len(backup) // 1024:,} KB", restore, runs=3)

    # It is gone again before anything is announced.
    hooks = campaign.seats.get(role="gm").webhooks
    hooks.create(url="https://hooks.invalid/", shape="json", events=Event.values)
    page = reverse("admin:webhooks", args=[campaign.slug])
    yield Work("Admin: the webhooks", lambda: ok(gm.get(page)), GOAL, runs=20)
    hooks.all().delete()
