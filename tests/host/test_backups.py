"""The .zip of a whole campaign: what comes back, who gets in, and what is refused."""

import io
import threading
from dataclasses import replace
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import orjson
import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, models
from django.urls import reverse

from campaign import copying, rewinding, timekeeper, verifying
from campaign.backups import layout, values
from campaign.backups.reading import Backup
from campaign.backups.restoring import restore
from campaign.backups.writing import backup_of
from campaign.importing.grids import ImportRefused
from campaign.models import Act, Attachment, Campaign, Entry, Letter, Nation, Stage, Trial
from campaign.stages import log
from diplomacy.models import Bookmark, Message, Thread
from tests.cast import DESK, words


def restored(data, gm=None, **options):
    return restore(Backup("war.zip", io.BytesIO(data)), gm, **options)


def parts_of(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(parts, method=ZIP_DEFLATED):
    with ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def history(data):
    """Every table and file, but for those that a restore itself writes in."""
    touched = (layout.MANIFEST, "campaign.act.", "campaign.stage.", "campaign.revision.")
    return {
        name: [orjson.loads(line) for line in content.splitlines()] if "." in name[-6:] else content
        for name, content in parts_of(data).items()
        if not any(one in name for one in touched)
    }


def edited(data, table, column, change):
    """With one cell of the table's first row changed."""
    parts, path = parts_of(data), f"tables/{table}.jsonl"
    names, first, *rest = map(orjson.loads, parts[path].splitlines())
    place = names.index(column)
    first[place] = change(first[place]) if callable(change) else change
    return packed(parts | {path: b"\n".join(map(orjson.dumps, [names, first, *rest]))})


def with_manifest(data, change):
    parts = parts_of(data)
    change(manifest := orjson.loads(parts[layout.MANIFEST]))
    return packed(parts | {layout.MANIFEST: orjson.dumps(manifest)})


@pytest.fixture
def lived(game):
    """With a turn that was undone, a file, a message and a team's trial plan."""
    game.order("germany", "produce-supply", city="berlin", units=10)
    game.play()
    head = game.campaign.head.number
    rewinding.rewind(game.pk, head, head, game.user("gm"), "A slip")
    game.play()
    first, *_, last = Entry.ever.order_by("pk")
    Entry.ever.filter(pk=last.pk).update(corrects=first)
    about = {"campaign_id": game.pk, "nation": "germany"}
    Attachment.objects.create(**about, digest="d", name="plan.png", content=b"\0\xff\n")
    Trial.objects.create(**about, name="Sea Lion")
    thread, player = Thread.objects.create(campaign_id=game.pk, subject="=1"), game.user("player")
    said = {"sender": "germany", "by_gm": False, "turn": 1, "text": "Grüße\n\\u0000"}
    Message.objects.create(thread=thread, number=1, author=player, **said)
    Bookmark.objects.create(thread=thread, reader=player, read=1)
    return game


def test_all_history_comes_back_and_the_owner_may_seat_its_people(lived):
    data = backup_of(lived.campaign, trials=True)
    User.objects.filter(username="ally").update(email="someone-else@example.invalid")
    User.objects.filter(username="observer").update(username="gone")
    back = restored(data, seats=True)
    twin = back.campaign
    assert (twin.slug, back.digest) == ("war-2", verifying.digest(lived.campaign))
    assert history(backup_of(twin, trials=True)) == history(data)
    assert twin.head.made_at == lived.campaign.head.made_at
    undone, _, again, _ = Stage.ever.filter(campaign=twin).order_by("pk")
    assert (undone.undone, again.resumes) == (True, undone)
    assert dict(twin.seats.values_list("user__username", "nations")) == {
        "gm": [],
        "player": ["germany"],
        "teammate": ["germany"],
        "rival": ["france"],
        "observer": [],
    }
    assert back.remarks[1:] == [
        "ally has another address on this site, and was not seated.",
        "Made the account observer, whose holder must choose a password.",
    ]
    assert not twin.letters.exists()


def test_an_upload_seats_mails_and_starts_nothing(lived):
    player = lived.user("player")
    player.set_password("a long secret")
    player.save()
    lived.program("player")
    Campaign.objects.update(publish_unseen=True, resolve_early=True)
    Stage.objects.update(deadline="2001-01-01T00:00Z", unattended=True)
    data, letters = backup_of(lived.campaign), Letter.objects.count()
    everything = b"".join(parts_of(data).values())
    for secret in (player.password, "token", "Sea Lion"):
        assert secret.encode() not in everything

    twin = restored(data, lived.user("stranger")).campaign
    assert [(seat.user.username, seat.role) for seat in twin.seats.all()] == [("stranger", "gm")]
    author = Message.objects.get(thread__campaign=twin).author
    assert (author.username, author.is_active, author.email) == ("player (restored)", False, "")
    assert not (author.has_usable_password() or twin.publish_unseen)
    assert twin.stage.paused
    assert twin.pk not in timekeeper.needing_attention()
    assert Letter.objects.count() == letters
    assert "gm (restored) Rewound" in words(lived.browser("stranger").get("/admin/desk/war-2/log/"))

    again = restored(backup_of(twin), lived.user("stranger")).campaign
    assert Message.objects.get(thread__campaign=again).author == author


def test_a_gm_downloads_one_on_the_record_and_uploads_it(game):
    gm, address = game.browser("gm"), f"{DESK}files/campaign.zip"
    assert gm.get(address).status_code == 302
    data = gm.post(address).content
    assert "Downloaded a backup" in Act.objects.get().text

    def upload(content, page="admin:restore", **more):
        file = SimpleUploadedFile("war.zip", content)
        return words(gm.post(reverse(page), {"files": file, **more}, follow=True))

    assert "Nothing was restored. war.zip: It is damaged" in upload(
        data[:-30], "admin:import-campaign"
    )
    assert "Again is restored, as of May 1939. Its clock" in upload(data, name="Again", seats="on")
    assert Campaign.objects.get(slug="war-2").seats.count() == 1
    game.campaign.seats.filter(role="gm").update(until="2999-01-01T00:00Z")
    assert gm.post(address).status_code == 403


def test_a_dry_run_checks_a_backup_and_stores_nothing(game, command, tmp_path):
    digest = command("export_campaign", "war", file := tmp_path / "war.zip")
    assert command("import_campaign", file, "--dry-run", "--seats") == digest
    assert Campaign.objects.count() == 1


def test_an_older_file_that_was_packed_again_gets_the_defaults_of_newer_columns(game):
    parts, path = parts_of(backup_of(game.campaign)), "tables/campaign.stage.jsonl"
    rows = [orjson.loads(line) for line in parts[path].splitlines()]
    place = rows[0].index("attempt")
    parts[path] = b"\r\n".join(orjson.dumps(row[:place] + row[place + 1 :]) for row in rows)
    data = packed({f"war/{name}": content for name, content in parts.items()})
    assert restored(data).campaign.stage.attempt == 1


def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(game, monkeypatch):
    game.play()
    good = backup_of(game.campaign)
    parts, nations = parts_of(good), layout.name_of(game.campaign.ruleset.table_for(Nation))
    entries, sheets = "tables/campaign.entry.jsonl", "tables/campaign.report.jsonl"
    css = "red; } body { display: none"
    bad = {
        "damaged, cut short": good[: len(good) // 2],
        "Export it again": good[:200] + bytes(50) + good[250:],
        "not the backup of one campaign": packed({"nations.csv": "name"}),
        "the usual method": packed({layout.MANIFEST: "{}"}, ZIP_BZIP2),
        "Its format is 2": with_manifest(good, lambda m: m.update(version=2, tables=None)),
        "no table “auth.user”": with_manifest(good, lambda m: m["tables"].update({"auth.user": 1})),
        "no ruleset “chess”": with_manifest(
            good, lambda m: m["campaign"].update(ruleset_name="chess")
        ),
        "no column “id”": with_manifest(good, lambda m: m["campaign"].update(id=game.pk)),
        "time_zone": with_manifest(good, lambda m: m["campaign"].update(time_zone="../x")),
        "over 5,000,000 rows": with_manifest(good, lambda m: m["tables"].update(x=10**7)),
        "report.jsonl is missing": packed({k: v for k, v in parts.items() if k != sheets}),
        "should have just": packed(parts | {entries: parts[entries].rsplit(b"\n", 2)[0]}),
        "row 1, colour: Write a colour": edited(good, nations, "colour", css),
        "row 1, key": edited(good, nations, "key", "a/b"),
        "row 1, document: Write a colour": edited(
            good, "campaign.report", "document", lambda old: old | {"colour": css}
        ),
        "row 1, document: It is damaged": edited(good, "campaign.report", "document", {}),
        "a stage that is not there": edited(good, "campaign.report", "stage", 99),
        "row 1, turn": edited(good, "campaign.entry", "turn", 2**40),
        "NUL": edited(good, "campaign.entry", "label", "\0"),
        "a row twice": edited(good, "campaign.revision", "number", 2),
        "more than its entries": edited(good, "campaign.entry", "amount", lambda old: old + 1),
        "does not match its hash": edited(good, "campaign.stage", "open_seed", "0"),
    }
    before = User.objects.count(), Entry.ever.count()
    for cause, data in bad.items():
        with pytest.raises(ImportRefused, match=cause):
            restored(data)
    with pytest.raises(ImportRefused, match="already exists"):
        restored(good, slug="war")
    assert (Campaign.objects.count(), User.objects.count(), Entry.ever.count()) == (1, *before)

    monkeypatch.setattr(layout, "LIMITS", replace(layout.LIMITS, megabytes=1))
    padded = packed(parts | {"padding": bytes(11 * 2**20)})
    for cause, data in {"over 1 MB": bytes(2**20 + 1), "10 MB when unpacked": padded}.items():
        with pytest.raises(ImportRefused, match=cause):
            restored(data)
    assert Backup("war.zip", io.BytesIO(padded), any_size=True).campaign().name == "The War"


def test_a_backup_is_of_one_moment_and_holds_no_writer_up(live_game, monkeypatch):
    campaign, records = live_game.campaign, copying.records

    def write():
        live_game.order("germany", "produce-supply", city="berlin", units=10)
        log(campaign, None, "Meanwhile")
        connection.close()

    def interrupted(campaign, model):
        if model is copying.tables(campaign)[0]:
            (writer := threading.Thread(target=write)).start()
            writer.join()
        return records(campaign, model)

    monkeypatch.setattr(copying, "records", interrupted)
    everything = b"".join(parts_of(backup_of(campaign)).values())
    assert Act.objects.get().text == "Meanwhile"
    assert b"Meanwhile" not in everything
    assert b"produce-supply" not in everything


def test_every_shape_that_is_checked_names_a_real_column():
    for name in values.IN_JSON:
        model, _, column = name.rpartition(".")
        assert isinstance(apps.get_model(model)._meta.get_field(column), models.JSONField)
