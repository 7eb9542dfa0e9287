"""Times each piece of work, and the floor just before and after it."""

import cProfile
import re
from argparse import Namespace
from collections.abc import Callable
from importlib import import_module
from itertools import product
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from typing import Any, NamedTuple

from django.conf import global_settings
from django.db import connection
from django.test import override_settings
from django.utils.text import slugify

from benchmarks import floor
from benchmarks.table import signed_in
from benchmarks.work import Work
from campaign.engine.registry import RULESETS

GROWTH = 1.2
"""Work may take 12 times as long at 10 times the size."""
HEADINGS = (
    f"{'Work':<76}{'ms':>9}{'floor, ms':>11}{'× floor':>9}{'by CPU':>9}{'queries':>9}{'goal':>6}"
)


class Run(NamedTuple):
    seconds: float
    cpu: float
    """This process's own, which a busy machine hardly changes. The database's is left out."""
    queries: int

    @classmethod
    def of(cls, work: Work) -> "Run":
        queries = 0

        def count(execute: Callable[..., Any], *query: Any) -> Any:
            nonlocal queries
            queries += 1
            return execute(*query)

        work.prepare()
        with connection.execute_wrapper(count):
            start, cpu = perf_counter(), process_time()
            work.run()
            return cls(perf_counter() - start, process_time() - cpu, queries)


def _runs(work: Work, most: int | None) -> list[Run]:
    """The first run warms up, and is not counted."""
    return [Run.of(work) for _ in range(min(work.runs, most or work.runs) + 1)][1:]


def _middle(runs: list[Run]) -> Run:
    seconds, cpu, queries = map(median, zip(*runs, strict=True))
    return Run(seconds, cpu, round(queries))


def _floor(most: int | None) -> list[Run]:
    with override_settings(
        ROOT_URLCONF=floor.__name__,
        MIDDLEWARE=floor.MIDDLEWARE,
        AUTHENTICATION_BACKENDS=global_settings.AUTHENTICATION_BACKENDS,
    ):
        _, client = signed_in("floor")
        assert client.get("/").status_code == 200
        return _runs(Work("The floor", lambda: client.get("/")), most and max(most, 15))


def _profile(work: Work, file: Path) -> None:
    work.prepare()
    with cProfile.Profile(process_time) as profile:
        work.run()
    file.parent.mkdir(parents=True, exist_ok=True)
    profile.dump_stats(file)


def report(options: Namespace) -> None:
    at_usual_size: dict[tuple[str, str], float] = {}
    for name, scale in product(options.ruleset, options.scale):
        title = f"{RULESETS[name].title} on {connection.display_name}"
        print(f"\n{title}, seed {options.seed}, {scale} × the usual size\n\n{HEADINGS}")
        for work in import_module(f"benchmarks.rulesets.{name}").work(options.seed, scale):
            if not re.search(options.only, work.name, re.IGNORECASE):
                continue
            before, runs = _floor(options.runs), _runs(work, options.runs)
            if options.profiles:
                _profile(work, options.profiles / f"{name}-{scale}-{slugify(work.name)}.prof")
            took, base = _middle(runs), _middle(before + _floor(options.runs))
            times = took.seconds / base.seconds
            goal = work.goal if scale == 1 else None
            if scale == 1:
                at_usual_size[name, work.name] = times
            elif (name, work.name) in at_usual_size:
                goal = round(at_usual_size[name, work.name] * scale * GROWTH)
            verdict = f"{goal:>6}{'  missed' if times > goal else ''}" if goal else ""
            if work.longest:
                slowest = max(run.seconds for run in runs)
                verdict += f"  slowest {slowest:.2f} s of {work.longest} s"
                verdict += "  missed" if slowest >= work.longest else ""
            figures = f"{took.seconds * 1000:>9.1f}{base.seconds * 1000:>11.2f}{times:>9.1f}"
            figures += f"{took.cpu / base.cpu:>9.1f}{took.queries:>9}"
            print(f"{work.name:<76}{figures}{verdict}", flush=True)
