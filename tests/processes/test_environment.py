"""What the environment variables turn into, and what a host is told about a bad one."""

import os
import runpy
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from unittest import mock
from urllib.parse import quote

import pytest
from aiosmtpd.smtp import AuthResult

from tests.processes.running import environment, free_port, mail_server, run
from warledger.home import PACKAGE, secret_key


@pytest.fixture
def read(tmp_path):
    def read(**env):
        with mock.patch.dict(os.environ, environment(tmp_path, **env), clear=True):
            return runpy.run_path(str(PACKAGE / "settings.py"))

    return read


def test_blank_variables_count_as_unset(read):
    names = ["PORT", "WARLEDGER_URL", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "SECRET_KEY"]
    found = read(**dict.fromkeys(names, ""))
    assert found["SITE_URL"] == "http://127.0.0.1:8000"
    assert found["DATABASES"]["default"]["ENGINE"].endswith("sqlite3")
    assert len(found["SECRET_KEY"]) >= 50
    assert not (found["DEBUG"] or found["MAIL_CONFIGURED"] or found["CSRF_TRUSTED_ORIGINS"])


def test_the_public_address_is_trusted_as_a_browser_writes_it(read):
    found = read(WARLEDGER_URL="https://War.invalid:443/")
    assert found["CSRF_TRUSTED_ORIGINS"] == ["https://war.invalid"]


@pytest.mark.parametrize(
    ("url", "port", "starttls", "tls"),
    [
        ("smtp://mail.invalid", 25, False, False),
        ("smtp+tls://gm:secret@mail.invalid", 587, True, False),
        ("smtp+ssl://gm:secret@mail.invalid", 465, False, True),
        ("smtp+tls://gm:secret@mail.invalid:2525/", 2525, True, False),
    ],
)
def test_forms_of_email_url(read, url, port, starttls, tls):
    found = read(EMAIL_URL=url)
    assert (found["EMAIL_HOST"], found["EMAIL_PORT"]) == ("mail.invalid", port)
    assert (found.get("EMAIL_USE_TLS", False), found.get("EMAIL_USE_SSL", False)) == (starttls, tls)


@pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")
def test_a_percent_encoded_password_reaches_the_mail_server(tmp_path):
    user, password, seen = "gm@war.invalid", "p@ss/w#rd:+ $%41?", []

    def authenticate(server, session, envelope, mechanism, given):
        seen.append((given.login.decode(), given.password.decode()))
        return AuthResult(success=True)

    with mail_server(authenticator=authenticate, auth_require_tls=False) as mail:
        url = mail.url.replace("//", f"//{quote(user, safe='')}:{quote(password, safe='')}@")
        run(["warledger", "sendtestemail", "anna@war.invalid"], tmp_path, EMAIL_URL=url)
    assert seen == [(user, password)]
    assert [message["To"] for message in mail.messages] == ["anna@war.invalid"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("PORT", "0"),
        ("PORT", "70000"),
        ("WARLEDGER_URL", "war.invalid"),
        ("WARLEDGER_URL", "https://war.invalid/game"),
        ("DATABASE_URL", "nonsense"),
        ("DATABASE_URL", "mysql://gm:hunter2@db.invalid/war"),
        ("DATABASE_URL", "postgres://gm:hunter2@db.invalid"),
        ("DATABASE_URL", "postgres://gm:hunter2@db.invalid:port/war"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@localhost:port"),
        ("EMAIL_URL", "mail.invalid"),
        ("EMAIL_URL", "smtps://gm:hunter2@mail.invalid"),
        ("EMAIL_URL", "smtp://gm:hunter2@mail.invalid"),
        ("EMAIL_URL", "smtp+tls://gm:hunter2#@mail.invalid"),
    ],
)
def test_a_bad_variable_is_named_and_not_echoed(read, name, value):
    with pytest.raises(SystemExit, match=f"^{name} ") as stopped:
        read(**{name: value})
    assert "hunter2" not in str(stopped.value)


def test_a_home_that_is_a_file_is_named(read, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match=r"^WARLEDGER_HOME "):
        read(WARLEDGER_HOME=str(tmp_path / "file"))


def test_the_command_says_it_in_one_line(tmp_path):
    done = run(["warledger", "serve"], tmp_path, PORT="eighty")
    assert (done.returncode, done.stderr) == (1, "PORT must be a number from 1 to 65535.\n")


def test_a_database_out_of_reach_is_named(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://gm@127.0.0.1:{closed.getsockname()[1]}/war"
        done = run(["warledger", "serve"], tmp_path, DATABASE_URL=url, PORT=str(free_port()))
    assert done.returncode == 1
    assert done.stderr.startswith("CommandError: The database (DATABASE_URL) cannot be used")


def test_starts_that_race_agree_on_the_secret_key(tmp_path):
    racers = 8
    together = Barrier(racers)

    def start(home):
        together.wait()
        return secret_key(home)

    with ThreadPoolExecutor(racers) as pool:
        for attempt in range(30):
            home = tmp_path / str(attempt)
            home.mkdir()
            assert set(pool.map(start, [home] * racers)) == {(home / "secret-key").read_text()}
            assert [path.name for path in home.iterdir()] == ["secret-key"]
