"""A campaign moves from SQLite to PostgreSQL and back, by its .zip."""

import os

import pytest

from campaign import simulating, verifying
from campaign.backups.writing import backup_of
from tests.host.test_backups import history, lived, restored  # noqa: F401
from tests.processes.running import run

pytestmark = [
    pytest.mark.services,
    pytest.mark.long,
    pytest.mark.skipif(
        not os.environ.get("DATABASE_URL", "").startswith("postgres"),
        reason="Moving between the databases needs DATABASE_URL (PostgreSQL).",
    ),
]


def test_a_campaign_goes_to_sqlite_and_comes_back_to_postgresql_whole(lived, tmp_path):  # noqa: F811
    def on_sqlite(*words):
        done = run(["warledger", *map(str, words)], tmp_path / "home")
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()[-1]

    there, back, digest = (
        tmp_path / "there.zip",
        tmp_path / "back.zip",
        verifying.digest(lived.campaign),
    )
    there.write_bytes(backup_of(lived.campaign, trials=True))
    assert on_sqlite("import_campaign", there, "--seats") == digest
    assert on_sqlite("export_campaign", "war", back, "--trials") == digest
    assert history(back.read_bytes()) == history(there.read_bytes())

    moved = restored(back.read_bytes(), seats=True).campaign
    assert history(backup_of(moved, trials=True)) == history(there.read_bytes())
    assert moved.seats.count() == lived.campaign.seats.count()
    played = [simulating.play(one, 1, seed=1)[0] for one in (lived.campaign, moved)]
    assert verifying.digest(played[0]) == verifying.digest(played[1]) != digest
