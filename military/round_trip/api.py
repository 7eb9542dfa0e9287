"""Battles over REST: briefings and forces going out, reports and the GM's result coming back."""

import datetime
from typing import Any, TypedDict

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.access import Access
from campaign.api import tables
from campaign.api.access import access_of, endpoint
from campaign.api.asking import ForStage, Given, desk_of, read_body
from campaign.api.shapes import Field, fields_of, schema, shaped
from campaign.engine.command import Command
from campaign.models import GM
from campaign.stages import TooLate
from military import results
from military.battles import briefings
from military.models import battles as stored
from military.models.forces import Unit as StoredUnit
from military.round_trip import reports
from military.round_trip.finding import (
    battle_of,
    fighting_of,
    forces_of,
    pack_of,
    standing_of,
    view_of,
)
from military.round_trip.given_results import GivenResult, read_result
from military.round_trip.telling import told
from military.standings import Stance, Standing


class BattleName(TypedDict):
    key: str
    name: str
    kind: str
    fought: int
    first_side: list[str]
    second_side: list[str]
    over: bool


class Listed(BattleName):
    yours: bool


class Briefing(TypedDict):
    name: str
    nations: list[str]
    text: str


class Unit(TypedDict):
    key: str
    code: str
    name: str
    nation: str
    equipment: dict[str, int]


class Page(TypedDict):
    name: str
    headings: list[str]
    rows: list[list[str | int]]


class Fate(TypedDict):
    key: str
    heading: str
    help: str
    is_flag: bool


class Report(TypedDict):
    number: int
    nation: str
    stance: str
    made_at: datetime.datetime
    headline: str
    facts: dict[str, str]


class Balance(TypedDict):
    nation: str
    equipment: str
    opening: int
    replacements: int
    in_units: int
    pool: int
    lost: int
    assumed: str


class Result(TypedDict):
    verdict: dict[str, Any]
    aftermath: dict[str, dict[str, Any]]
    balances: list[Balance]
    closing: dict[str, dict[str, int]]
    left_out: list[str]
    problems: list[str]


class Battle(BattleName):
    state: str
    waits_for: list[str]
    stances: list[str]
    briefings: list[Briefing]
    units: list[Unit]
    pack: list[Page]
    fates: list[Fate]
    verdict_fields: list[Field]
    aftermath_fields: list[Field]
    reports: list[Report]
    result: Result | None


BATTLE = schema(Battle)


@extend_schema(operation_id="list_battles")
@tables.table(Listed)
def battles(request: Request, slug: str) -> list[Listed]:
    """Every battle that this seat knows of, newest first. It can open those that are `yours`."""
    access = access_of(request, slug)
    fighting_of(access.campaign)
    known = sorted(access.world.all(stored.Battle), key=lambda battle: -battle.fought)
    return [shaped(Listed, one, yours=access.sight.sees(one.owners())) for one in known]


def _result(forces: results.Forces[StoredUnit], result: results.BattleResult) -> Result:
    found = results.reconcile(forces, result)
    return Result(
        verdict=result.get("verdict", {}),
        aftermath=result.get("aftermath", {}),
        balances=[
            shaped(Balance, line, nation=nation, equipment=equipment)
            for (nation, equipment), line in found.balances.items()
        ],
        closing=found.closing,
        left_out=[unit.key for unit in found.missing],
        problems=reports.troubles(forces.world, result, found),
    )


def _in_hand(standing: Standing, nation: str) -> results.BattleResult | None:
    """A nation has its own last report, and the GM what is accepted or agreed."""
    if not standing.awaited:
        return None
    if nation:
        return own.result if (own := standing.latest.get(nation)) else None
    return reports.in_hand(standing) if standing.accepted or standing.agreed else None


def _report(access: Access, report: stored.BattleReport, reader: str) -> Report:
    said = told(access.campaign, report, reader)
    return shaped(Report, report, headline=said.headline, facts=dict(said.facts))


def _battle(access: Access, key: str, nation: str, status: int = 200) -> Response:
    campaign, battle = access.campaign, battle_of(access, key, nation)
    standing, fighting = standing_of(campaign, battle), fighting_of(campaign)
    view, result = view_of(campaign, nation), _in_hand(standing, nation)
    forces, command = forces_of(campaign, battle, nation), Command(view, nation or GM)
    units = () if battle.over else forces.units
    shown = shaped(
        Battle,
        battle,
        state=standing.state if standing.awaited else "over" if battle.over else "not awaited",
        waits_for=standing.waits_for if standing.awaited and not standing.accepted else [],
        stances=standing.stances(nation) if nation else [],
        briefings=[shaped(Briefing, part) for part in briefings(view, battle, nation)],
        units=[shaped(Unit, unit) for unit in units],
        pack=[shaped(Page, page) for page in pack_of(campaign, forces)] if units else [],
        fates=[shaped(Fate, fate) for fate in forces.fates],
        verdict_fields=fields_of(fighting.verdict, command) if fighting.verdict else [],
        aftermath_fields=fields_of(fighting.aftermath, command) if fighting.aftermath else [],
        reports=[_report(access, one, nation or GM) for one in standing.reports],
        result=_result(forces, result) if result else None,
    )
    return Response(shown, status)


def _awaited(access: Access, key: str, nation: str) -> results.Forces[StoredUnit]:
    battle = battle_of(access, key, nation)
    if not standing_of(access.campaign, battle).awaited:
        raise TooLate("This battle takes no result now.")
    return forces_of(access.campaign, battle, nation)


def _party(access: Access, key: str) -> str:
    """The GM is no nation, and has the whole of a battle."""
    return "" if key == GM and access.seat.is_gm else access.own_nation(key).key


@extend_schema(operation_id="get_battle", responses={200: BATTLE})
@endpoint()
def battle(request: Request, slug: str, key: str, battle: str) -> Response:
    """A battle as one of its nations has it, or as `gm` the whole of it."""
    access = access_of(request, slug)
    return _battle(access, battle, _party(access, key))


@extend_schema(operation_id="check_result", request=GivenResult, responses={200: schema(Result)})
@endpoint(["POST"], only_reads=True)
def check(request: Request, slug: str, key: str, battle: str) -> Response:
    """How a result would add up. Nothing is stored."""
    access = access_of(request, slug)
    forces = _awaited(access, battle, _party(access, key))
    result = read_result(access.campaign, forces, read_body(GivenResult, request), "")
    return Response(_result(forces, result))


class Seen(Given):
    seen = serializers.IntegerField(
        min_value=0, max_value=10**6, help_text="How many `reports` the battle had when read."
    )


class NewReport(Seen):
    stance = serializers.ChoiceField(Stance.values, help_text="One of the battle's `stances`.")
    note = serializers.CharField(default="", allow_blank=True, max_length=reports.LONGEST_NOTE)
    result = GivenResult()


@extend_schema(operation_id="report_result", request=NewReport, responses={201: BATTLE})
@endpoint(["POST"], repeatable=True)
def report(request: Request, slug: str, key: str, battle: str) -> Response:
    """Report, change, confirm or dispute the result, always with this nation's own losses."""
    access = access_of(request, slug)
    forces = _awaited(access, battle, access.own_nation(key).key)
    body = read_body(NewReport, request)
    body["result"] = read_result(access.campaign, forces, body["result"], "result.")
    reports.file_report(access, forces, **body)
    return _battle(access, battle, key, 201)


class Acceptance(ForStage, Seen):
    result = GivenResult(required=False, help_text="With none, the one that the players agreed on.")


@extend_schema(operation_id="accept_result", request=Acceptance, responses={200: BATTLE})
@endpoint(["PUT"])
def accept(request: Request, slug: str, battle: str) -> Response:
    """The GM accepts a result. Resolving applies it."""
    access = desk_of(request, slug)
    forces, body = _awaited(access, battle, ""), read_body(Acceptance, request)
    given = body.get("result")
    result = None if given is None else read_result(access.campaign, forces, given, "result.")
    reports.accept(access, forces.battle, body["stage"], result, body["seen"])
    return _battle(access, battle, "")


OWN = "nations/<slug:key>/battles/<str:battle>"

urlpatterns = [
    path("battles/", battles),
    path("battles/<str:battle>/result/", accept),
    path(f"{OWN}/", battle),
    path(f"{OWN}/check/", check),
    path(f"{OWN}/reports/", report),
]
