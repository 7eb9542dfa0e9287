"""Many campaigns share one deadline, while the players of others edit their sheets."""

import sys
import threading
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPException
from itertools import count, cycle, islice
from random import Random
from statistics import median, quantiles
from typing import Any

from django.db import connection
from django.db.models import Q, Sum
from django.urls import reverse
from django.utils import timezone

from benchmarks.hosting.copies import Original, settle
from benchmarks.hosting.memory import USUAL_MB
from benchmarks.hosting.site import Site, running, verdict
from benchmarks.hosting.visitors import Unexpected, Visitor, line_to_save
from campaign import simulating, store
from campaign.engine.registry import RULESETS
from campaign.models import Campaign, Draft, Letter, Sheet, Stage
from campaign.sheets import Pen

MIX = {"grand_strategy": 1, "island_war": 1, "weltkrieg": 2, "eastern_front": 6}
"""Of every ten campaigns whose deadline falls."""
THINKING = (1, 5)
"""The least and the most seconds between a player's requests."""
SAVE, READ = "save a line", "read a page"


@dataclass
class Player:
    name: str
    campaign: int
    pages: list[str]
    line: tuple[str, dict[str, Any]]


@dataclass
class Play:
    """What the players met."""

    seconds: dict[str, list[float]] = field(default_factory=lambda: {SAVE: [], READ: []})
    faults: list[str] = field(default_factory=list)
    over: threading.Event = field(default_factory=threading.Event)

    def edit(self, player: Player, visitor: Visitor, chance: Random) -> None:
        save = partial(visitor.save, *player.line)
        reads = (partial(visitor.get, page) for page in player.pages)
        for kind, step in cycle([one for read in reads for one in ((SAVE, save), (READ, read))]):
            if self.over.wait(chance.uniform(*THINKING)):
                return
            start = time.perf_counter()
            try:
                step()
            except (Unexpected, OSError, HTTPException) as error:
                self.faults.append(f"{player.name}: {error!r}")
            self.seconds[kind].append(time.perf_counter() - start)


def _original(name: str, seed: int) -> Original:
    """At its opening, with the caretaker's orders on every sheet, and set to publish itself."""
    campaign = simulating.give_all_orders(simulating.start_simulation(RULESETS[name], seed), None)
    simulating.umpire(campaign, Random(seed))
    Sheet.objects.filter(stage=campaign.stage).update(ready=True)
    Campaign.objects.filter(pk=campaign.pk).update(publish_unseen=True)
    return Original(store.fetch(campaign.pk))


def _players(originals: Mapping[str, Original]) -> Iterator[Player]:
    """Those of one campaign of each ruleset in turn."""
    for number, original in zip(count(), cycle(originals.values())):
        campaign = original.copy(f"editing-{number}")
        for nation in original.nations:
            if line := line_to_save(Pen(campaign, nation, campaign.stage.code)):
                pages = [reverse(one, args=[campaign.slug, nation]) for one in ("nation", "sheet")]
                yield Player(f"{campaign.slug}-{nation}", campaign.pk, pages, line)


@contextmanager
def _editing(site: Site, players: list[Player], seed: int) -> Iterator[Play]:
    def written() -> int:
        theirs = Campaign.objects.filter(pk__in={player.campaign for player in players})
        return int(theirs.aggregate(inputs=Sum("inputs"))["inputs"])

    play, before, threads = Play(), written(), []
    for player in players:
        own = player, Visitor(player.name, site.ports), Random(f"{seed}-{player.name}")
        threads.append(threading.Thread(target=play.edit, args=own))
    for thread in threads:
        thread.start()
    try:
        yield play
    finally:
        play.over.set()
        for thread in threads:
            thread.join()
    if (kept := written() - before) != (sent := len(play.seconds[SAVE])):
        play.faults.append(f"{sent} saves were sent, and {kept} were written.")


def _faults(stages: list[int]) -> Iterator[str]:
    for stage in Stage.objects.filter(pk__in=stages).select_related("campaign"):
        failed = Draft.objects.filter(stage=stage, status=Draft.Status.FAILED)
        if stage.paused or "Publishing failed" in stage.held or failed.exists():
            yield f"{stage.campaign.slug}: {stage.held}"
    for letter in Letter.objects.exclude(status=Letter.Status.SENT, tries=1):
        yield f"“{letter}” was tried {letter.tries} times. {letter.problem}"


def _rush(stages: list[int], players: list[Player], workers: int, seed: int) -> list[str]:
    due = Stage.objects.filter(pk__in=stages)
    running_out = Q(status=Stage.Status.OPEN, paused_at=None)
    letters = Letter.objects.count()
    with running(2, workers) as site:
        with _editing(site, players, seed) as play:
            due.update(deadline=timezone.now())
            start = time.monotonic()

            def when(condition: Any) -> float:
                site.wait_for(condition)
                return time.monotonic() - start

            began = when(due.exclude(running_out).exists)
            closed = when(lambda: not due.filter(running_out).exists())
            done = when(lambda: not due.filter(unattended=True).exists())
            mailed = when(lambda: not Letter.objects.filter(status=Letter.Status.QUEUED).exists())
        peaks, faults = site.peaks(), [*play.faults, *site.faults(), *_faults(stages)]

    published, letters = due.filter(status="published").count(), Letter.objects.count() - letters
    print(f"\nWorkers: {workers}")
    print(f"  Turns a minute, from the first close  {len(stages) * 60 / (done - began):>8.0f}")
    print(f"  Published, and left to their GMs      {published:>8} and {len(stages) - published}")
    print(f"  Seconds until the first was closed    {began:>8.1f}")
    print(f"  Seconds until all were closed         {closed:>8.1f}")
    print(f"  Seconds until all were resolved       {done:>8.1f}")
    print(f"  Seconds until all letters were sent   {mailed:>8.1f}, of {letters} letters")
    every = {"any request": [*play.seconds[SAVE], *play.seconds[READ]]}
    for kind, times in (play.seconds | every).items():
        if len(times) > 1:
            slow = quantiles(times, n=20, method="inclusive")[-1] * 1000
            rest = f"median {median(times) * 1000:.0f}, of {len(times)} requests"
            print(f"  95th percentile, ms: {kind:<17}{slow:>8.0f}, {rest}")
    for role, peak in peaks.items():
        print(f"  Peak MB, and its goal: {role:<15}{peak:>8}{verdict(peak, USUAL_MB)}")
    print(f"  Errors                                {len(faults):>8}", flush=True)
    return faults


def report(options: Namespace) -> None:
    if connection.vendor != "postgresql":
        print("\nThe rush of deadlines is not run: it needs PostgreSQL, and redis-server.")
        return
    originals = {name: _original(name, options.seed) for name in MIX}
    players = list(islice(_players(originals), options.players))
    names = list(islice(cycle(Counter(MIX).elements()), options.campaigns))
    mix = ", ".join(f"{many} of {RULESETS[name].title}" for name, many in Counter(names).items())
    print(f"\n{len(names)} campaigns with one deadline, seed {options.seed}: {mix}")
    seated = len({player.campaign for player in players})
    print(f"{len(players)} players of {seated} other campaigns edit, on two servers", flush=True)
    faults = []
    for run, workers in enumerate(options.workers):
        copies = (originals[name].copy(f"due-{run}-{n}") for n, name in enumerate(names))
        stages = [copy.stage.pk for copy in copies]
        settle()
        faults += _rush(stages, players, workers, options.seed)
    if faults:
        sys.exit("\n".join(faults[:20]))
