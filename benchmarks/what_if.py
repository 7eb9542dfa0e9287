"""Projections, as far ahead as they go."""

from collections.abc import Iterator

from django.urls import reverse

from benchmarks.table import Table, ok
from benchmarks.work import Work
from campaign.engine.projecting import MOST_TURNS
from campaign.models.trials import TrialLine
from campaign.trials import MOST_LINES, Trials


def projections(table: Table) -> Iterator[Work]:
    trials = Trials(table.pen(table.nation))
    every_turn: list[TrialLine] = [{**line, "last": None} for line in trials.from_sheet()]
    plan = trials.start("The same again", every_turn[:MOST_LINES]).code
    for name, query in (
        ("the sheet", {}),
        ("its lines in every turn", {"plan": plan}),
        ("the two compared", {"plan": plan, "with": "sheet"}),
    ):
        args = [table.campaign.slug, table.nation]
        url = reverse("what-if", args=args, query={"turns": str(MOST_TURNS), **query})

        def get(url: str = url) -> None:
            ok(page := table.player.get(url))
            assert b"has failed" not in page.content

        yield Work(f"Page: what if, {MOST_TURNS} turns of {name}", get, runs=5)
