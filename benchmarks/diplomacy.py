"""Diplomacy's pages, with a year's correspondence."""

from collections.abc import Iterator

from django.test import Client
from django.urls import reverse

from benchmarks.table import Table, ok
from benchmarks.work import Work
from campaign.models import GM

THREADS, REPLIES = 60, 20


def correspondence(table: Table) -> Iterator[Work]:
    slug, own = table.campaign.slug, [table.campaign.slug, table.nation]
    threads = reverse("messages", args=own)
    for number in range(THREADS):
        sent = table.player.post(threads, {"to": [GM], "subject": number, "text": "Word " * 100})
    thread = sent["Location"]
    for number in range(REPLIES):
        ok(table.player.post(thread, {"text": f"{number} " * 100}), 302)
    for name, client, url, goal in (
        ("Page: the messages", table.player, threads, 11),
        ("Page: a thread", table.player, thread, 11),
        ("Page: treaties and deals", table.player, reverse("deals", args=own), 11),
        ("Page: the dossier", table.player, reverse("dossier", args=own), 11),
        ("Admin: the messages", table.gm, reverse("desk-messages", args=[slug]), 22),
    ):

        def get(client: Client = client, url: str = url) -> None:
            ok(client.get(url))

        yield Work(name, get, goal, runs=20)
