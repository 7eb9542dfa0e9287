"""`warledger serve`: one process, with SQLite and its own worker."""

import signal
import socket
import stat

import pytest

from tests.cast import players_of
from tests.processes.running import (
    PATIENCE,
    demo_site,
    embedded_site,
    healthy,
    mail_server,
    run,
    wait_for,
)
from tests.processes.visitor import Visitor, api


def gm_of(site):
    return Visitor(site.url, "gm", site.sign_ins["gm"][0])


@pytest.mark.long
def test_a_first_start_is_private_and_a_second_keeps_its_secrets(tmp_path):
    home, other_home = tmp_path / "one", tmp_path / "other"
    with embedded_site(home) as first, demo_site(other_home) as other:
        assert "Making the demo" in first.program.output
        assert {"gm", "france", "soviet-union"} <= set(first.sign_ins)
        assert healthy(first.port)
        # A server on every address would answer at this one too.
        with pytest.raises(OSError):
            socket.create_connection(("127.0.0.2", first.port), timeout=1).close()
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in home.iterdir()}
        gm = gm_of(first)
    assert {"secret-key", "demo-sign-ins.txt", "warledger.sqlite3"} <= set(modes)
    assert set(modes.values()) == {0o600}
    assert stat.S_IMODE(home.stat().st_mode) == 0o700

    key = (home / "secret-key").read_text()
    assert key != (other_home / "secret-key").read_text()
    pairs = [*first.sign_ins.values(), *other.sign_ins.values()]
    assert len({secret for pair in pairs for secret in pair}) == 2 * len(pairs)

    with embedded_site(home) as second:
        assert second.sign_ins == first.sign_ins
        assert (home / "secret-key").read_text() == key
        assert "Resolve" in gm.visit(f"{second.url}/admin/desk/demo/")


def test_its_own_worker_resolves_and_mails_a_month(tmp_path):
    with mail_server() as mail, demo_site(tmp_path, EMAIL_URL=mail.url) as site:
        gm = gm_of(site)
        gm.resolve("demo")
        gm.publish_when_ready("demo")
        assert api(site.url, site.sign_ins["italy"][1], "campaigns/demo/")["date"] == "June 1939"
        players = {f"{name}@demo.invalid" for name in players_of("grand_strategy").values()}
        wait_for(lambda: players <= {message["To"] for message in mail.messages})


@pytest.mark.long
def test_with_redis_down_resolve_answers_and_leaves_the_draft_for_the_sweep(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # Held but never listened on, so it stays closed.
        redis_url = f"redis://127.0.0.1:{closed.getsockname()[1]}/0"
        with demo_site(tmp_path, REDIS_URL=redis_url) as site:
            assert "A worker is resolving May 1939" in gm_of(site).resolve("demo")
            assert "resolve waits for the sweep" in site.program.output
    with embedded_site(tmp_path) as site:
        assert "May 1939 is published." in gm_of(site).publish_when_ready("demo")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_a_signal_ends_it_quietly(tmp_path, stop):
    with demo_site(tmp_path) as site:
        gm_of(site).resolve("demo")
        site.program.process.send_signal(stop)
        assert site.program.process.wait(PATIENCE) == 0
        assert site.program.output.endswith("Press Ctrl+C to stop.\n")


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run(["warledger", "serve"], tmp_path, PORT=str(port))
    assert done.returncode == 1
    assert done.stderr.startswith(f"CommandError: Cannot listen on 127.0.0.1:{port}")
    assert "in use" in done.stderr
