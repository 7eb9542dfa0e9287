import re
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db.models import F

from campaign import store
from campaign.engine.amending import cells_of
from campaign.importing import uploads
from campaign.importing.files import read_file
from campaign.importing.one_table import TableImport, importable
from campaign.models import Campaign, Entry
from campaign.models.uploads import Upload
from campaign.spreadsheets import Tabulation, as_xlsx
from campaign.tasks import sweep
from rulesets.grand_strategy.models import City
from tests.cast import words

NEW, TABLE = "/admin/import/", "/admin/desk/war/import/"
OWN = {
    "Campaign.csv": "Ruleset;Turn\nThe Grand Strategy;1941-05",
    "nations.csv": "name,tools industry\nPoland,6000",
    "regions.csv": "name,nation\nGalicia,Poland",
    "Towns.csv": "My towns\nName;Owner;Region;Population;Incme;Spending cap;Mayor\n"
    "Kraków;Poland;Galicia;2.500.000;30;20;Jan",
}
MATCHES = {"cities/owner": "nation", "cities/incme": "income", "cities/mayor": "-"}
NAMED = {"name": "Mine", "time_zone": "UTC", "turn_days": 7}


def upload(gm, texts):
    files = [SimpleUploadedFile(name, text.encode("cp1252")) for name, text in texts.items()]
    return gm.post(NEW, {"files": files}).url


def dry_run(gm, table, rows, **more):
    return gm.post(TABLE, {"table": table, "rows": rows, **more}).url


def seal_on(page):
    return re.search(r'name="seal" value="(\w+)"', page.text)[1]


def publish(gm, url, seal=None):
    return gm.post(url, {"seal": seal or seal_on(gm.get(url)), "reason": "Census"})


def command(*arguments):
    call_command("import_campaign", *arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


def test_own_headings_are_matched_once_and_remembered_for_that_gm(game, tmp_path):
    gm = game.browser("gm")
    url = upload(gm, OWN)
    assert "The sheet Towns" in words(gm.get(url))
    page = words(gm.post(url, {"match": "", "/towns": "cities"}, follow=True))
    assert "Towns 2 Incme There is no such column. Did you mean Income?" in page
    assert "Nothing was imported" in words(gm.post(url, NAMED))
    assert "Cities 1" in words(gm.post(url, {"match": "", **MATCHES}, follow=True))
    assert game.browser("other-gm").get(url).url == NEW
    gm.post(url, NAMED)
    gm.post(url, NAMED)
    world = store.current_world(store.fetch(Campaign.objects.get(name="Mine").pk))
    assert (world.date(world.now), world.get(City, "krakow").population) == ("May 1941", 2_500_000)
    assert not Upload.objects.exists()

    assert "What would be made" in words(gm.get(upload(gm, OWN)))
    for name, text in OWN.items():
        (tmp_path / name).write_text(text)
    assert "Towns, Mayor: left out" in command(tmp_path, "--slug=b", "--gm=gm", "--dry-run")
    with pytest.raises(CommandError, match="Towns: There is no such table"):
        command(tmp_path, "--slug=b", "--gm=other-gm")


def test_every_problem_is_listed_under_the_gms_own_headings(game):
    gm = game.browser("gm")
    cities = "Name,HELD BY,Region,Population,Income\nA,Polnd,Galicia,1,1\nB,Poland,Galicia,x,1"
    url = upload(
        gm, {name: OWN[name] for name in ("nations.csv", "regions.csv")} | {"Cities.csv": cities}
    )
    assert "say here what this is" in words(gm.get(url))
    page = words(gm.get(url, {"ruleset": "grand_strategy/"}))
    assert "Cities 2 HELD BY There is no nation “Polnd”. Did you mean Poland?" in page
    assert "Cities 3 Population “x” is not a number" in page
    assert page.count("It needs a column “Spending cap”") == 1


def test_a_table_changes_only_the_rows_and_columns_that_it_gives(game):
    gm, berlin, head = game.browser("gm"), game.world.get(City, "berlin"), game.campaign.head.number
    url = dry_run(gm, "cities", "Name;Latitude\nBERLIN;52,25")
    assert "to 52.25" in words(gm.get(url)) and game.campaign.head.number == head
    publish(gm, url)
    now = game.world.get(City, "berlin")
    assert (now.latitude, now.longitude, now.name) == (52.25, berlin.longitude, "Berlin")
    assert (game.campaign.head.number, game.campaign.head.reason) == (head + 1, "Census")
    assert game.world.get(City, "essen").since == 1


def test_only_columns_of_numbers_show_the_decimal_mark(game):
    rows = 'Key,Name,Latitude\nberlin,"12,40",52.125'
    assert "to 52.125" in words(game.browser("gm").get(dry_run(game.browser("gm"), "cities", rows)))


def test_an_upload_is_dropped_after_a_day(game):
    url = dry_run(gm := game.browser("gm"), "cities", "Name\nBerlin")
    Upload.objects.update(expires=F("expires") - uploads.KEPT_FOR)
    sweep()
    assert "no longer kept" in words(gm.get(url, follow=True))


def test_amounts_go_through_the_ledger_and_rows_go_only_if_asked(game):
    gm, had, french = game.browser("gm"), game.reserves(), game.reserves("france")
    rows = f"Nation,Amount\nGermany,{had + 7}"
    publish(gm, dry_run(gm, "economy_points", rows))
    entry = Entry.objects.get(revision=game.campaign.head.number)
    assert (game.reserves(), game.reserves("france")) == (had + 7, french)
    assert entry.working == "The GM's correction: Census" and french
    publish(gm, dry_run(gm, "economy_points", rows, remove="on"))
    assert (game.reserves(), game.reserves("france")) == (had + 7, 0)


def test_a_table_is_refused_whole_or_if_the_campaign_has_moved(game):
    gm, had = game.browser("gm"), game.reserves()
    bad = dry_run(gm, "economy_points", "Nation,Amount\nGermany,1\nFrance,-1\nGermany,2")
    page = words(publish(gm, bad, "x"))
    assert "3 Amount -1 is below" in page and "Row 2 gives this already" in page
    url = dry_run(gm, "economy_points", "Nation,Amount\nGermany,1")
    seal = seal_on(gm.get(url))
    publish(gm, dry_run(gm, "economy_points", "Nation,Amount\nFrance,1"))
    assert "has changed since the dry run" in words(publish(gm, url, seal))
    assert game.reserves() == had
    assert "cannot go while named in" in words(
        gm.get(dry_run(gm, "nations", "Name\nItaly", remove="on"))
    )
    for who in ("player", "rival", "other-gm"):
        assert game.browser(who).get(url).status_code in (302, 404)


def test_the_command_imports_a_table_as_its_dry_run_showed(game, tmp_path):
    (path := tmp_path / "points.csv").write_text("Nation,Amount\nGermany,5")
    given = (path, "--slug=war", "--table=Economy points")
    code = command(*given, "--dry-run").split()[-1]
    for flags, message in (
        (["--reason=Why"], "--dry-run"),
        (["--reason=Why", "--confirm=0"], "changed"),
    ):
        with pytest.raises(CommandError, match=message):
            command(*given, *flags)
    command(*given, "--reason=Why", f"--confirm={code}")
    assert game.reserves() == 5


def test_each_table_as_it_stands_imports_as_no_change(each_game):
    campaign, world = each_game.campaign, each_game.world
    for name, model in importable(campaign.ruleset).items():
        if rows := world.all(model)[:20]:
            cells = [[row.key, *cells_of(row, world).values()] for row in rows]
            cover = Tabulation("Cover", ["Kept by the GM"], [])
            grids = read_file("f", as_xlsx(cover, Tabulation("Sheet", model.table().names, cells)))
            run = TableImport(campaign, model, grids, {})
            assert (name, run.problems, run.changes, run.unchanged) == (name, [], [], len(rows))
