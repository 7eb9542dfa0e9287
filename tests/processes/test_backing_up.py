"""The copy that is made before migrating, and the backup steps of docs/hosting.md as printed."""

import os
import re
import sqlite3
import stat
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.processes import postgres
from tests.processes.running import PATIENCE, SCRIPTS, embedded_site, environment, run
from warledger.copies import KEPT

# They start sites of their own, so one run is enough.
pytestmark = [pytest.mark.services, pytest.mark.long]

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"
# In place of Docker: what is meant for the database's container runs here, and nothing else does.
DOCKER = 'docker() { if [[ $* == "compose exec -T postgres "* ]]; then "${@:5}"; fi; }'
SLUG = "weltkrieg-1-1"


def steps(heading):
    """The section's two blocks of commands: to back up, and to restore."""
    section = PAGE.read_text(encoding="utf-8").split(f"\n### {heading}\n")[1].split("\n#")[0]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)


def follow(commands, folder, **env):
    path = os.pathsep.join([str(SCRIPTS), env.pop("PATH", os.environ["PATH"])])
    done = subprocess.run(
        ["bash", "-e", "-c", f"{DOCKER}\n{commands}"],
        env=environment(folder / "home", HOME=str(folder), PATH=path, **env),
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def warledger(words, home, **env):
    done = run(["warledger", *words.split()], home, **env)
    assert done.returncode == 0, done.stderr
    return done.stdout


def played(home, **env):
    """The digest of a new campaign, after a turn."""
    return re.search(r"[0-9a-f]{64}", warledger("simulate weltkrieg --turns 1", home, **env))[0]


def is_private(path):
    return not stat.S_IMODE(path.stat().st_mode) & 0o077


def column(database, sql):
    with closing(sqlite3.connect(database)) as connection, connection:
        return [row[0] for row in connection.execute(sql)]


def test_the_steps_for_sqlite_restore_a_site_that_was_running(tmp_path):
    back_up, restore = steps("SQLite")
    home = tmp_path / "home"
    with embedded_site(home, "--no-demo"):
        digest = played(home)
        follow(back_up, tmp_path)
    (home / "warledger.sqlite3").write_text("Ruined.")
    assert digest in follow(f"{restore}warledger verify_campaign {SLUG}", tmp_path)
    copies = list(tmp_path.rglob("*.sqlite3"))
    assert len(copies) == 3  # No command had anything to migrate, so none made a fourth.
    assert all(map(is_private, copies))


def test_the_steps_for_postgresql_restore_the_site(tmp_path):
    back_up, restore = steps("PostgreSQL")
    with postgres.cluster() as cluster:
        client = {"PGHOST": cluster.folder, "PATH": f"{postgres.programs()}:{os.environ['PATH']}"}
        digest = played(tmp_path / "home", DATABASE_URL=cluster.url)
        follow(back_up, tmp_path, **client)
        ruin = "psql --username warledger --command 'TRUNCATE campaign_campaign CASCADE'"
        follow(f"{ruin}\n{restore}", tmp_path, **client)
        restored = warledger(f"verify_campaign {SLUG}", tmp_path / "home", DATABASE_URL=cluster.url)
    assert digest in restored
    assert is_private(tmp_path / "warledger.dump")


def test_a_copy_is_made_only_before_a_database_in_use_is_migrated(tmp_path):
    database, backups = tmp_path / "warledger.sqlite3", tmp_path / "backups"
    applied = "SELECT app || '.' || name FROM django_migrations"
    warledger("migrate sessions", tmp_path)
    assert not backups.exists()

    backups.touch()
    refused = run(["warledger", "migrate"], tmp_path)
    assert "Nothing was migrated" in refused.stderr
    assert column(database, applied) == ["sessions.0001_initial"]

    backups.unlink()
    backups.mkdir()
    older = [backups / f"before-{age}.sqlite3" for age in range(KEPT)]
    for age, path in enumerate(older):
        path.touch()
        os.utime(path, (1000 - age, 1000 - age))
    with embedded_site(tmp_path, "--no-demo") as site:
        (copy,) = set(backups.iterdir()) - set(older)
        assert str(copy) in site.program.output
    assert is_private(copy)
    assert column(copy, applied) == ["sessions.0001_initial"] != column(database, applied)
    assert set(backups.iterdir()) == {copy, *older[:-1]}
