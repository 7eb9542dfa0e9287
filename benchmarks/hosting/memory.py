"""The most memory that the server and the worker take over a turn, with everyone at the table."""

import sys
from argparse import Namespace
from itertools import product

from django.db import connection
from django.urls import reverse

from benchmarks.hosting.copies import Original
from benchmarks.hosting.site import Site, running, verdict
from benchmarks.hosting.visitors import Visitor, line_to_save
from campaign import simulating, store
from campaign.engine.registry import RULESETS
from campaign.models import Campaign, Draft, Letter
from campaign.sheets import Pen
from campaign.stages import usual_deadline

USUAL_MB = 200
GOALS = {1: USUAL_MB, 10: 600}
PAGES = ("", "orders/", "ledger/", "charts/", "map/", "forces/?show=all", "orders/sheet.xlsx")


def _read(site: Site, campaign: Campaign, nations: list[str]) -> None:
    for nation in nations:
        player = Visitor(f"{campaign.slug}-{nation}", site.ports)
        for page in PAGES:
            player.get(reverse("nation", args=[campaign.slug, nation]) + page)
        if line := line_to_save(Pen(campaign, nation, campaign.stage.code)):
            player.save(*line)


def _resolve_and_publish(site: Site, campaign: Campaign) -> None:
    gm, slug = Visitor(f"{campaign.slug}-gm", site.ports), campaign.slug
    gm.post(reverse("admin:resolve", args=[slug]), {"stage": campaign.stage.code})
    draft = Draft.objects.defer("result").filter(stage=campaign.stage)
    site.wait_for(lambda: not draft.get().working)
    if draft.get().status != Draft.Status.READY:
        sys.exit(f"The draft of {slug} is {draft.get().status}. {draft.get().failure}")
    gm.get(reverse("admin:desk", args=[slug]))
    deadline = {"deadline": usual_deadline(campaign).isoformat()}
    gm.post(reverse("admin:publish", args=[slug, draft.get().pk]), deadline)
    assert not draft.exists(), "It was not published."
    site.wait_for(lambda: not Letter.objects.filter(status=Letter.Status.QUEUED).exists())


def report(options: Namespace) -> None:
    print(f"\nPeak memory on {connection.display_name}, seed {options.seed}\n")
    print(f"{'Process':<56}{'MB':>6}{'goal':>6}")
    for name, scale in product(options.ruleset, options.scale):
        campaign = simulating.start_simulation(RULESETS[name], options.seed, scale)
        original = Original(simulating.give_all_orders(campaign, None))
        campaign = original.copy(f"{campaign.slug}-played")
        with running() as site:
            _read(site, campaign, original.nations)
            _resolve_and_publish(site, campaign)
            _read(site, store.fetch(campaign.pk), original.nations)
            peaks, faults = site.peaks(), list(site.faults())
        for role, peak in peaks.items():
            whose = role if "worker" in peaks else "server with its worker"
            title = f"{RULESETS[name].title}, {scale} × the size: {whose}"
            goal = verdict(peak, GOALS[scale]) if scale in GOALS else ""
            print(f"{title:<56}{peak:>6}{goal}", flush=True)
        if faults:
            sys.exit("\n".join(faults))
