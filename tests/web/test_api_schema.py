"""Schemathesis calls every operation in process. `SEEDS=20` makes twenty times the requests."""

import os
from contextlib import contextmanager
from random import Random

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks

from campaign import simulating
from campaign.sheets import mark
from tests.cast import API, USUAL, Game
from tests.web.fronts import front

SEEDS = int(os.environ.get("SEEDS", 1))
CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@contextmanager
def site():
    """Django would close the connection that holds the test's transaction."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    try:
        yield schemathesis.openapi.from_wsgi("/api/v1/schema/?format=json", WSGIHandler())
    finally:
        for signal in (request_started, request_finished):
            signal.connect(close_old_connections)


def under_way(ruleset):
    """A campaign with a past and with orders. The usual ruleset's waits for a battle."""
    if ruleset == USUAL:
        game = front()
        game.order("germany", "domestic-spending", rate=9)
    else:
        game, chance = Game(ruleset=ruleset), Random(1)
        simulating.resolve_and_publish(simulating.give_all_orders(game.campaign, chance))
        simulating.give_all_orders(game.campaign, chance)
        game.order(game.players["player"], "request", text="May we build a canal?")
    game.pen(game.players["player"], author=game.user("player")).set_ready(True)
    return game


def real_values(game, who):
    """Made-up names would stop nearly every request at the door."""
    own, program = game.players["player"], game.program("player")
    letter = {"to": ["gm"], "subject": "Peace", "text": "Shall we?"}
    code = program.post(f"{API}nations/{own}/messages/", letter).json()["code"]
    line = game.lines(own)[0]
    battles = program.get(f"{API}battles/").json().get("results", ())
    real = {"slug": "war", "key": own, "code": code, "turn": 1, "seen": 0}
    real |= {"battle": battles[0]["key"]} if battles else {}
    real |= {"number": line["number"], "type": line["type"], "mark": mark(line), **game.stage}
    return real | ({"draft": game.resolve().pk} if who == "gm" else {})


def requests_to(operation, real):
    def aimed(case):
        for part in (case.path_parameters, case.body, case.method == "DELETE" and case.query):
            if isinstance(part, dict):
                part |= {name: real[name] for name in part.keys() & real.keys()}
        if "name" in (case.path_parameters or ()):
            case.path_parameters["name"] = "gm-discretion" if "rules" in case.path else "nations"
        return case

    sound, broken = (operation.as_strategy(mode) for mode in GenerationMode)
    if SEEDS == 1:
        return sound.map(aimed)
    return st.one_of(sound.map(aimed), broken.map(aimed), sound)


def answers(operation, real, token):
    statuses = set()

    @settings(
        max_examples=3 * SEEDS,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(requests_to(operation, real))
    def call(case):
        with transaction.atomic():
            reply = case.call(headers={"Authorization": f"Bearer {token}"})
            transaction.set_rollback(True)
        case.validate_response(reply, checks=CHECKS)
        statuses.add(reply.status_code)

    call()
    return statuses


def fuzz(game, who):
    real, token = real_values(game, who), game.seat(who).issue_token()
    with site() as schema:
        operations = [found.ok() for found in schema.get_all_operations()]
        return {one.definition.raw["operationId"]: answers(one, real, token) for one in operations}


@pytest.mark.parametrize("who", ["player", pytest.param("gm", marks=pytest.mark.long)])
def test_no_request_brings_a_fault_or_a_reply_outside_the_schema(db, who):
    got = fuzz(under_way(os.environ.get("RULESET", USUAL)), who)
    assert 201 in got["reply"]
    assert 200 in got["get_sheet"] & got["get_thread"] & got["get_rule"]
    assert (200 if who == "gm" else 403) in got["get_draft"]
    assert not any(429 in statuses for statuses in got.values())
