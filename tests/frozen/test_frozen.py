"""What each release stored still opens, and plays on. docs/contributing.md has the promise."""

import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.contrib.auth.models import User

from campaign.backups.reading import Backup
from campaign.backups.restoring import restore
from campaign.models import Entry
from tests.frozen.digests import changed_tables, digests_of
from tests.frozen.opening import DATABASE, RECORD, check_and_play_on, record_in
from tests.processes.calling import run_function

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob(f"*/{RECORD}"))
BACKUPS = [release / f"{name}.zip" for release in RELEASES for name in record_in(release)]


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_database_migrates_and_plays_on(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "warledger.sqlite3")) as database:
        database.executescript(lzma.decompress((release / DATABASE).read_bytes()).decode())
    done = run_function("tests.frozen.opening.open_site", [str(release)], tmp_path)
    assert done.returncode == 0, done.stderr
    assert done.stdout.split() == list(record_in(release))


@pytest.mark.parametrize("path", BACKUPS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_backup_is_restored_and_plays_on(path, db, client):
    with path.open("rb") as file:
        campaign = restore(Backup(path.name, file), None, seats=True).campaign
    client.force_login(User.objects.get(username="player"))
    check_and_play_on(campaign, record_in(path.parent)[path.stem], client)


def test_a_changed_cell_is_found(game):
    digests = digests_of(game.campaign)
    Entry.ever.filter(pk=Entry.ever.first().pk).update(working="Another")
    assert changed_tables(game.campaign, digests) == ["campaign.entry"]
