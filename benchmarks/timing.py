"""Times each piece of work, and the floor just before and after it."""

from collections.abc import Iterable
from importlib import import_module
from itertools import product
from statistics import median
from time import perf_counter

from django.conf import global_settings
from django.db import connection
from django.test import override_settings

from benchmarks import floor
from benchmarks.table import signed_in
from benchmarks.work import Work
from benchmarks.workbooks import InProportion
from campaign.engine.registry import RULESETS


def _seconds(work: Work) -> list[float]:
    times = []
    for _ in range(work.runs + 1):
        work.prepare()
        start = perf_counter()
        work.run()
        times.append(perf_counter() - start)
    return times[1:]


def _floor() -> list[float]:
    with override_settings(
        ROOT_URLCONF=floor.__name__,
        MIDDLEWARE=floor.MIDDLEWARE,
        AUTHENTICATION_BACKENDS=global_settings.AUTHENTICATION_BACKENDS,
    ):
        _, client = signed_in("floor")
        assert client.get("/").status_code == 200
        return _seconds(Work("The floor", lambda: client.get("/")))


def report(rulesets: Iterable[str], seed: int, scales: Iterable[int]) -> None:
    at_usual_size: dict[tuple[str, str], float] = {}
    for name, scale in product(rulesets, scales):
        title = f"{RULESETS[name].title} on {connection.display_name}"
        print(f"\n{title}, seed {seed}, {scale} × the usual size\n")
        print(f"{'Work':<56}{'ms':>9}{'floor, ms':>11}{'× floor':>9}{'goal':>6}")
        for work in import_module(f"benchmarks.rulesets.{name}").work(seed, scale):
            before, took = _floor(), median(times := _seconds(work))
            base = median(before + _floor())
            goal = work.goal if scale == 1 else None
            if scale == 1:
                at_usual_size[name, work.name] = took / base
            elif isinstance(work, InProportion) and (name, work.name) in at_usual_size:
                goal = round(at_usual_size[name, work.name] * scale * work.growth)
            verdict = f"{goal:>6}{'  missed' if took / base > goal else ''}" if goal else ""
            if work.longest:
                verdict += f"  slowest {max(times):.2f} s of {work.longest} s"
                verdict += "  missed" if max(times) >= work.longest else ""
            figures = f"{took * 1000:>9.1f}{base * 1000:>11.2f}{took / base:>9.1f}"
            print(f"{work.name:<56}{figures}{verdict}")
