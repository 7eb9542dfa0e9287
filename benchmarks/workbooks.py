"""A campaign out to a workbook, and in again."""

from collections.abc import Iterator
from io import StringIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import call_command
from django.urls import reverse

from benchmarks.table import Table, ok
from benchmarks.work import Work


def workbooks(table: Table) -> Iterator[Work]:
    slug, copies = table.campaign.slug, count()
    with TemporaryDirectory() as folder:
        file = Path(folder, "position.xlsx")

        def export() -> None:
            call_command("export_campaign", slug, file, stdout=StringIO())

        def read() -> None:
            copy = f"{slug}-copy-{next(copies)}"
            call_command("import_campaign", file, slug=copy, stdout=StringIO())

        yield Work("Command: export_campaign, as a workbook", export, runs=3)
        yield Work("Command: import_campaign, of that workbook", read, 2000, runs=3)
    url = reverse("workbook", args=[slug, table.nation])
    yield Work("Download: a nation's workbook", lambda: ok(table.player.get(url)), runs=5)
