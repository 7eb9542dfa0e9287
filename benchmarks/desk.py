"""The desk's pages for a turn, while its orders are open and with a draft."""

from collections.abc import Iterator, Mapping

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from benchmarks.table import Table, ok
from benchmarks.work import Work
from campaign import drafts, store
from campaign.deadlines import set_deadline
from campaign.engine.amending import cells_of
from campaign.importing.one_table import importable
from campaign.models import Entry, Place
from campaign.overruling import why_fixed
from campaign.spreadsheets import Tabulation, as_xlsx

GOAL = 22


def _pages(table: Table, paths: Mapping[str, str]) -> Iterator[Work]:
    desk = reverse("admin:desk", args=[table.campaign.slug])
    for name, path in paths.items():

        def get(url: str = desk + path) -> None:
            ok(table.gm.get(url))

        yield Work(f"Admin: {name}", get, GOAL, runs=20)


def _mistakes(table: Table) -> Iterator[Work]:
    campaign = table.campaign
    entries = Entry.objects.filter(campaign=campaign, nation=table.nation)
    entry = entries.filter(ledger="equipment_in_units").last() or entries.latest("pk")
    world = store.current_world(campaign)
    tables = (model for model in world.ruleset.tables if not why_fixed(model))
    largest = max(tables, key=lambda model: len(world.rows(model)))
    yield from _pages(
        table,
        {
            "entries to correct": f"mistakes/?nation={table.nation}",
            "the form to correct an entry": f"mistakes/{entry.pk}/",
            "a grid of the largest table": f"grid/?table={largest.table().name}",
            "revisions to rewind": "rewind/",
            "the warning before a rewind": "rewind/2/",
        },
    )


def _importing(table: Table) -> Iterator[Work]:
    campaign = table.campaign
    world, models = store.current_world(campaign), importable(campaign.ruleset).values()
    largest = max(models, key=lambda model: len(world.rows(model)))
    rows = [[row.key, *cells_of(row, world).values()] for row in world.all(largest)]
    content = as_xlsx(Tabulation("Sheet", largest.table().names, rows))
    sent = {"table": largest.table().name, "files": SimpleUploadedFile("table.xlsx", content)}
    dry_run = table.gm.post(reverse("admin:import-table", args=[campaign.slug]), sent)["Location"]
    yield from _pages(table, {"the form to import a table": "import/"})
    yield Work("Admin: the dry run of the largest table", lambda: ok(table.gm.get(dry_run)), runs=3)


def the_turn(table: Table) -> Iterator[Work]:
    """It leaves the orders open, as it finds them."""
    pen = table.pen(table.nation)
    campaign, nation, stage = pen.campaign, table.nation, pen.campaign.stage
    yield from _pages(table, {"the phases": "phases/", "the events": "events/", "the log": "log/"})
    yield from _mistakes(table)
    yield from _importing(table)
    draft = drafts.request_draft(campaign.pk, stage.code)
    drafts.run(draft.pk)
    place = next(iter(pen.view.all(Place)))
    yield from _pages(
        table,
        {
            "the desk, with a draft": "",
            "a nation's changes and report": f"drafts/{draft.pk}/nations/{nation}/",
            "a nation's orders": f"orders/?nation={nation}",
            "the form to veto an order": f"orders/{nation}/{pen.sheet.lines[0]['number']}/",
            "records to override": "records/",
            "the form to override one": f"records/{place.table().name}/{place.key}/",
            "the paragraphs": "paragraphs/",
        },
    )
    set_deadline(campaign.pk, stage.code, stage.deadline, campaign.seats.get(role="gm").user)
