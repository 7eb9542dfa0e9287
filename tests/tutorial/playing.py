"""Uses the tutorial's ruleset through each interface. `warledger shell` runs it."""

import html
import json
import re
from io import BytesIO, StringIO
from urllib.parse import urljoin, urlsplit

from django.core.management import CommandError, call_command
from django.test.utils import setup_test_environment
from django.urls import resolve
from pytest import raises

from campaign.backups.reading import Backup
from campaign.backups.restoring import restore
from campaign.backups.writing import backup_of
from campaign.exporting.workbooks import position_workbook
from campaign.verifying import digest, state_digest
from tests.cast import API, DESK, Game, words
from tests.workbooks import position_in, rows_in

NORTH = "/campaigns/war/nations/northmark/"


def command(*given):
    call_command(*given, stdout=(out := StringIO()))
    return out.getvalue()


def walk(browser, start):
    """Follow links to one page of every route that they lead to, and give the routes' names."""
    waiting, seen = [start], set()
    while waiting:
        url = waiting.pop()
        if (route := resolve(urlsplit(url).path).view_name) not in seen:
            seen.add(route)
            page = browser.get(url, follow=True)
            assert page.status_code == 200, url
            if "html" in page["Content-Type"]:
                links = re.findall(r'<a [^>]*href="([^"#]+)', page.text)
                waiting += [urljoin(url, html.unescape(link)) for link in links]
    return seen


def give_orders(game):
    player, form = game.browser("player"), f"{NORTH}orders/new/?type=build-fort"
    assert "as many of its towers" in words(player.get(form))
    sheet = player.post(form, {"fort": "Highgate", "towers": 9} | game.stage, follow=True)
    assert "Gold: 36 needed, 30 left." in words(sheet), words(sheet)
    order = {"type": "build-fort", "values": {"fort": "Lowgate", "towers": 2}} | game.stage
    sent = game.program("rival").post(f"{API}nations/southmark/sheet/orders/", order)
    assert sent.json()["lines"][0]["forecast"]["cost"] == "8 gold", sent.json()


def read_results(game):
    player = game.browser("player")
    report = words(player.get(f"{NORTH}reports/1/"))
    assert "Build Highgate, with 9 towers" in report and "Lowgate" not in report
    assert "costs 4 gold for each tower" in words(player.get("/campaigns/war/rules/forts/"))
    tables = game.program("player").get(f"{API}state/").json()["tables"]
    assert [(fort["name"], fort["towers"]) for fort in tables["forts"]] == [("Highgate", 7)]
    assert [gold["amount"] for gold in tables["gold"]] == [2]
    assert "Highgate" in str(rows_in(player.get(f"{NORTH}workbook.xlsx").getvalue())["Forts"])
    assert {"what-if", "timeline", "ledger", "figures"} <= walk(player, NORTH)
    assert "admin:border_forts_fort_changelist" in walk(game.browser("gm"), DESK)


def play():
    setup_test_environment()
    command("makemigrations", "border_forts")
    simulated = json.loads(command("simulate", "border_forts", "--turns", "3"))
    assert (simulated["turns"], simulated["orders"], simulated["refused"]) == (3, 6, 0)
    with raises(CommandError, match="only at the opening's own size"):
        command("simulate", "border_forts", "--scale", "2")

    game = Game(ruleset="border_forts")
    give_orders(game)
    game.play()
    read_results(game)
    campaign = game.campaign
    assert state_digest(position_in(position_workbook(campaign))) == digest(campaign)
    assert restore(Backup("war.zip", BytesIO(backup_of(campaign))), None).digest == digest(campaign)
    print("Played.")
