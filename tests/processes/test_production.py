"""A month through the commands of docker-compose.yml, on PostgreSQL and Redis."""

import json
import os
import re
import secrets
from contextlib import ExitStack
from urllib.parse import urlsplit

import kombu
import psycopg
import pytest

from tests.processes.compose import command, on_loopback, passes_health_check
from tests.processes.running import free_port, healthy, mail_server, run, started, wait_for
from tests.processes.visitor import Visitor, api

pytestmark = [
    pytest.mark.services,
    pytest.mark.long,
    pytest.mark.skipif(
        not (
            os.environ.get("DATABASE_URL", "").startswith("postgres")
            and os.environ.get("REDIS_URL")
        ),
        reason="A month on gunicorn and Celery needs DATABASE_URL (PostgreSQL) and REDIS_URL.",
    ),
]

PASSWORD = secrets.token_hex(8)
PLAYERS = {"anna": "france", "bert": "italy"}


@pytest.fixture
def database_url():
    url, name = urlsplit(os.environ["DATABASE_URL"]), f"warledger_{secrets.token_hex(6)}"
    with psycopg.connect(os.environ["DATABASE_URL"], dbname="postgres", autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        yield f"{url.scheme}://{url.netloc}/{name}?{url.query}"
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def redis_prefix():
    prefix = f"warledger-{secrets.token_hex(6)}:"
    yield prefix
    with kombu.Connection(os.environ["REDIS_URL"]) as connection:
        redis = connection.default_channel.client
        for key in redis.scan_iter(f"{prefix}*"):
            redis.delete(key)


def seat_players(gm, site):
    for name, nation in PLAYERS.items():
        gm.visit("/admin/desk/europe/people/")
        page = gm.submit(
            "address", who="new", role="player", nations=nation, address=f"{name}@players.invalid"
        )
        newcomer = Visitor(site)
        newcomer.visit(re.search(r"/invitations/\w+/", page)[0])
        newcomer.submit("username", username=name, password1=PASSWORD, password2=PASSWORD)


def swept(home, env):
    """Whether beat has woken the worker. Nothing else queues the sweep."""
    done = run(["celery", "--app", "warledger", "inspect", "stats", "--json"], home, **env)
    workers = json.loads(done.stdout).values() if done.returncode == 0 else []
    return any("campaign.tasks.sweep" in worker["total"] for worker in workers)


def all_sent(database_url):
    with psycopg.connect(database_url) as database:
        return database.execute("SELECT every(status = 'sent') FROM campaign_letter").fetchone()[0]


def test_a_month(tmp_path, database_url, redis_prefix):
    with mail_server() as mail, ExitStack() as running:
        port = free_port()
        site = f"http://127.0.0.1:{port}"
        env = on_loopback(port) | {
            "DATABASE_URL": database_url,
            "REDIS_URL": os.environ["REDIS_URL"],
            "REDIS_PREFIX": redis_prefix,
            "EMAIL_URL": mail.url,
            "EMAIL_FROM": "The GM <gm@players.invalid>",
            "WARLEDGER_URL": "",
            "DJANGO_SUPERUSER_PASSWORD": PASSWORD,
        }
        first_account = "warledger createsuperuser --no-input --username gm --email gm@gm.invalid"
        for step in (command("migrate"), first_account.split()):
            done = run(step, tmp_path, **env)
            assert done.returncode == 0, done.stderr
        programs = {
            name: running.enter_context(started(command(name), tmp_path, **env))
            for name in ("beat", "worker", "web")
        }
        programs["web"].wait_for(lambda: healthy(port))

        gm = Visitor(site, "gm", PASSWORD)
        gm.visit("/admin/campaign/campaign/add/?opening=grand_strategy/1939")
        gm.submit("slug", name="Europe", slug="europe", time_zone="UTC")
        seat_players(gm, site)

        anna = Visitor(site, "anna", PASSWORD)
        anna.visit("/campaigns/europe/nations/france/orders/new/?type=domestic-spending")
        assert "Spend at rate 9 at home" in anna.submit("rate", rate=9)
        anna.visit("/campaigns/europe/token/")
        token = re.search(r"\b[0-9a-f]{40}\b", anna.submit("name", name="Test", rights="read"))[0]
        before = api(site, token, "campaigns/europe/nations/france/")

        gm.resolve("europe")
        assert "May 1939 is published." in gm.publish_when_ready("europe")

        assert api(site, token, "campaigns/europe/state/")["date"] == "June 1939"
        assert api(site, token, "campaigns/europe/nations/france/")["figures"] != before["figures"]

        programs["worker"].wait_for(lambda: swept(tmp_path, env))
        wait_for(lambda: all_sent(database_url))
        for name, program in programs.items():
            assert passes_health_check(name, tmp_path, **env), name
            assert "Traceback" not in program.output

    reports = sorted((m for m in mail.messages if "Report" in m["Subject"]), key=lambda m: m["To"])
    assert [report["To"] for report in reports] == ["anna@players.invalid", "bert@players.invalid"]
    assert {report["From"] for report in reports} == {env["EMAIL_FROM"]}
    for kind in ("plain", "html"):
        french, italian = (report.get_body([kind]).get_content() for report in reports)
        assert "Spend at rate 9 at home" in french
        assert "Spend at rate 9 at home" not in italian
        assert f"{site}/campaigns/europe/" in italian
