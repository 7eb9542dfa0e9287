"""A late turn against turn 2, at equal size: one position, with its past and without it."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import perf_counter

from django.db import connection, reset_queries, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from benchmarks.hosting.copies import Original, settle
from benchmarks.hosting.site import verdict
from benchmarks.hosting.visitors import line_to_save
from benchmarks.table import Table, ok
from benchmarks.work import HTMX, Work
from campaign import copying, simulating, store
from campaign.engine.registry import RULESETS
from campaign.models import Campaign, Entry, Nation, Notice, Place, Revision, Roll, Row

GOAL = 1.25


def _forget(campaign: Campaign) -> None:
    """Leave it one turn behind it, as a campaign has in its turn 2."""
    first = campaign.stages.get(turn=campaign.stage.turn - 1, part=1)
    for model in copying.tables(campaign):
        rows = copying.rows_of(campaign, model)
        if issubclass(model, Row):
            rows.filter(until__lte=first.opened_after).delete()
        elif model in (Entry, Notice, Roll):
            rows.filter(revision__lte=first.opened_after).delete()
    Revision.objects.filter(campaign=campaign, number__lt=first.opened_after).delete()
    campaign.stages.filter(turn__lt=first.turn).delete()
    campaign.first_turn = first.turn
    campaign.save(update_fields=["first_turn"])


def _work(table: Table) -> Iterator[Work]:
    slug, nation, last = table.campaign.slug, table.nation, table.campaign.stage.turn - 1
    api, pages = f"/api/v1/campaigns/{slug}", reverse("nation", args=[slug, nation])

    def get(client: Client, url: str) -> None:
        ok(client.get(url))

    def turn() -> None:
        with transaction.atomic():
            simulating.resolve_and_publish(store.fetch(table.campaign.pk))
            transaction.set_rollback(True)

    yield Work("Resolve and publish", turn, runs=5)
    yield Work("The same, no table in memory", turn, None, store.forget_loaded_tables, 5)
    if line := line_to_save(table.pen(nation)):
        yield Work("Page: save a line", lambda: ok(table.player.post(*line, headers=HTMX)), runs=15)
    for name, client, url in (
        ("Page: the nation, with its sparklines", table.player, pages),
        ("Page: the sheet", table.player, f"{pages}orders/"),
        ("Page: the ledger", table.player, f"{pages}ledger/"),
        ("Page: the charts", table.player, f"{pages}charts/"),
        ("Page: the charts, of every turn", table.player, f"{pages}charts/?show=all"),
        ("Page: the list of reports", table.player, f"{pages}reports/"),
        ("Page: a report", table.player, f"{pages}reports/{last}/"),
        ("Page: the campaign, with its news", table.player, reverse("campaign", args=[slug])),
        ("Page: the gazette", table.player, reverse("gazette", args=[slug])),
        ("API: 20 pieces of news", table.program, f"{api}/news/?limit=20"),
        ("API: 200 ledger entries", table.program, f"{api}/ledger/"),
        ("Admin: the desk", table.gm, reverse("admin:desk", args=[slug])),
    ):
        yield Work(name, partial(get, client, url), runs=15)


def _timed(work: Work) -> float:
    work.prepare()
    start = perf_counter()
    work.run()
    return perf_counter() - start


def _queries(run: Callable[[], object]) -> int:
    run()
    reset_queries()
    with CaptureQueriesContext(connection) as queries:
        run()
    return len(queries)


def compare(played: Campaign) -> None:
    """The two take turns, so that whatever else the machine does falls on both."""
    world = store.current_world(played)
    largest = max(world.rows(Nation), key=lambda key: len(world.of(Place, key)))
    original = Original(simulating.give_all_orders(played, None))
    young, old = (original.copy(f"{played.slug}-{age}") for age in ("young", "old"))
    _forget(young)
    settle()
    late = f"turn {played.stage.turn}"
    print(f"{'Work, in ms':<42}{'turn 2':>9}{late:>9}{'queries':>11}{'ratio':>7}{'goal':>6}")
    for pair in zip(*(_work(Table.around(one, largest, 1)) for one in (young, old)), strict=True):
        queries = ", ".join(str(_queries(work.run)) for work in pair)
        times = [[_timed(work) for work in pair] for _ in range(pair[0].runs)]
        early, later = (median(column) * 1000 for column in zip(*times, strict=True))
        figures = f"{early:>9.1f}{later:>9.1f}{queries:>11}{later / early:>7.2f}"
        print(f"{pair[0].name:<42}{figures}{verdict(later / early, GOAL)}", flush=True)


def report(options: Namespace) -> None:
    for name in options.ruleset:
        ruleset = RULESETS[name]
        print(f"\n{ruleset.title} on {connection.display_name}, seed {options.seed}\n", flush=True)
        campaign = simulating.start_simulation(ruleset, options.seed)
        campaign, _ = simulating.play(campaign, options.turn - campaign.stage.turn, options.seed)
        if campaign.stage.published:
            sys.exit(f"It ended in turn {campaign.stage.turn}. Choose an earlier --turn.")
        compare(campaign)
