"""Times each piece of work, and the floor just before and after it."""

from collections.abc import Iterable
from itertools import chain
from statistics import median
from time import perf_counter

from django.db import connection
from django.test import Client, override_settings

from benchmarks import battle, floor
from benchmarks.position import Table, set_table
from benchmarks.work import Work, all_work


def _seconds(work: Work) -> list[float]:
    times = []
    for _ in range(work.runs + 1):
        work.prepare()
        start = perf_counter()
        work.run()
        times.append(perf_counter() - start)
    return times[1:]


def _floor(table: Table) -> list[float]:
    with override_settings(ROOT_URLCONF=floor.__name__, MIDDLEWARE=floor.MIDDLEWARE):
        client = Client()
        client.cookies = table.player.cookies
        assert client.get("/").status_code == 200
        return _seconds(Work("The floor", lambda: client.get("/")))


def report(seed: int, scales: Iterable[int]) -> None:
    for scale in scales:
        table = set_table(seed, scale)
        print(f"\n{connection.display_name}, seed {seed}, {scale} × the usual size\n")
        print(f"{'Work':<52}{'ms':>9}{'floor, ms':>11}{'× floor':>9}{'goal':>6}")
        for work in chain(all_work(table), battle.work(table) if scale == 1 else ()):
            before, took = _floor(table), median(_seconds(work))
            base = median(before + _floor(table))
            goal = work.goal if scale == 1 else None
            verdict = f"{goal:>6}{'  missed' if took / base > goal else ''}" if goal else ""
            figures = f"{took * 1000:>9.1f}{base * 1000:>11.2f}{took / base:>9.1f}"
            print(f"{work.name:<52}{figures}{verdict}")
