"""What a host's machine keeps and sends: its settings behind TLS, and its logs."""

import logging

import pytest
from django.test import Client

from campaign.engine.ruleset import Ruleset
from tests.cast import SHEET
from tests.processes.running import run

CODE = "0123456789abcdef" * 2


def test_the_checks_for_deployment_are_clean_behind_tls(tmp_path):
    command = ["warledger", "check", "--deploy", "--fail-level", "WARNING"]
    done = run(command, tmp_path, WARLEDGER_URL="https://war.invalid")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    "path",
    [
        f"/invitations/{CODE}/",
        f"/password/MQ/{CODE}/",
        f"/account/confirm/{CODE}/",
        f"/calendars/{CODE}.ics",
    ],
)
def test_an_address_that_is_a_key_is_not_logged(db, caplog, path):
    assert Client(enforce_csrf_checks=True).post(path).status_code == 403
    assert "[hidden]" in caplog.text
    assert CODE not in caplog.text


def test_a_fault_is_logged_with_its_place_and_without_the_order_that_met_it(
    game, caplog, monkeypatch
):
    def fail(*args, **options):
        try:
            raise KeyError(game.lines()[0]["values"])
        except KeyError as error:
            raise ValueError(f"Cannot do {error}") from error

    game.order("germany", "propose-treaty", treaty_name="Pact", parties=["italy"], text="Hush")
    monkeypatch.setattr(Ruleset, "resolve", fail)
    monkeypatch.setattr("campaign.views.sheet._show", fail)
    browser = game.browser("player")
    browser.raise_request_exception = False
    page = browser.get(SHEET)
    assert (page.status_code, "Hush" in page.text) == (500, False)
    assert "Hush" in game.resolve().failure  # The GM, who may know, is told all of it.
    assert caplog.text.count("in fail\n") == 4
    assert caplog.text.count("\nKeyError") == caplog.text.count("\nValueError") == 2
    assert "Hush" not in caplog.text


@pytest.mark.parametrize(("kind", "told"), [(ValueError, False), (ConnectionError, True)])
def test_only_the_machines_own_troubles_are_logged_in_their_words(caplog, kind, told):
    error = kind("Some words")
    logging.getLogger("celery.app.trace").error("Task raised %r", error, exc_info=error)
    assert ("Some words" in caplog.text) == told
