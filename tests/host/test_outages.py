"""Single moments of the fault drill (`tests/processes/test_faults.py`), made to happen."""

import pytest
import time_machine
from django.db import OperationalError
from django.utils import timezone

from campaign import drafts
from campaign.models import Draft, Seat, Token
from tests.cast import API, SHEET


def test_a_run_that_is_only_slow_is_not_thrown_away(game, monkeypatch):
    draft, write_up = drafts.request_draft(game.pk, "1-orders"), drafts._write_up

    def lose_the_database(*_):
        raise OperationalError

    def slowly(*args):
        monkeypatch.setattr(drafts, "_write_up", lose_the_database)
        with time_machine.travel(timezone.now() + drafts.LEASE), pytest.raises(OperationalError):
            drafts.run(draft.pk)
        return write_up(*args)

    monkeypatch.setattr(drafts, "_write_up", slowly)
    drafts.run(draft.pk)
    assert Draft.objects.values_list("status", "runs").get() == ("ready", 2)


def test_with_the_database_away_a_request_is_told_to_come_again(game, monkeypatch):
    program, browser = game.program("player"), game.browser("player")
    program.raise_request_exception = browser.raise_request_exception = False

    def refuse(*_, **__):
        raise OperationalError("the database system is starting up")

    for model in (Seat, Token):
        monkeypatch.setattr(model, "from_db", refuse)
    reply, page = program.get(API), browser.get(SHEET)
    assert (reply.status_code, reply.json()["code"]) == (503, "unavailable")
    assert page.status_code == 503
    assert "database is not answering" in page.text
    assert reply["Retry-After"] == page["Retry-After"] == "5"
