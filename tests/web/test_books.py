import csv
import html
import re
from fractions import Fraction
from io import BytesIO

import pytest
from python_calamine import CalamineWorkbook

from campaign.access import Access
from campaign.books.charts import round_steps
from campaign.books.trends import key_figures
from campaign.corrections import correct, correcting
from campaign.engine.amending import cells_of
from campaign.figures import figure
from campaign.models import Entry
from campaign.rewinding import rewind
from campaign.spreadsheets import Tabulation, as_csv, as_xlsx
from economy.deliveries import deliver
from economy.models import MachineTools
from rulesets.grand_strategy.models import City
from tests.cast import words

GERMANY = "/campaigns/war/nations/germany/"
RESERVES = f"{GERMANY}ledger/?ledger=economy_points&account=germany"
WOLF = {"kind": "raider", "size": "0.1", "group_name": "Wolf", "port": "kiel"}


def link(page, text):
    return html.unescape(re.search(f'<a href="([^"]*)">{re.escape(text)}</a>', page.text)[1])


def rows_of(reply):
    return list(csv.DictReader(reply.content.decode("utf-8-sig").splitlines()))


def change_city(game, key, **cells):
    city = game.world.get(City, key)
    cells = cells_of(city, game.world) | cells
    correct(game.pk, City, key, str(city.since), cells, game.user("gm"), "A slip")


def test_a_figure_leads_to_its_entries_and_each_to_its_order_and_rule(game):
    game.order("germany", "send-funds", receiver="italy", amount=17)
    game.play()
    player = game.browser("player")
    for page in ("", "tables/economy_points/", "charts/"):
        assert RESERVES in html.unescape(player.get(GERMANY + page).text)
    closing = figure(game.reserves())
    page = player.get(link(player.get(f"{GERMANY}reports/1/"), closing))
    balances = re.findall(r'<td class="n">([^<]*)</td>\s*</tr>', page.text.partition("newest")[2])
    assert balances[0] == closing
    sent = Entry.objects.get(nation="germany", amount=-17, order__contains="Italy")
    assert f'<a href="{GERMANY}reports/1/1/#orders">Order</a>: {sent.order}' in page.text
    assert re.search(f'Rule: <a href="[^"]*{sent.rule}', page.text)
    assert "/ledger/" not in player.get(f"{GERMANY}reports/1/?download=html").text


def test_filters_narrow_the_page_and_the_downloads_alike(game):
    game.order("germany", "lay-down-warships", **WOLF | {"group_name": "=Łoś"})
    game.play()
    game.play()
    player = game.browser("player")

    def found(query):
        return rows_of(player.get(f"{RESERVES}&{query}&download=csv"))

    assert sum(int(row["Amount"]) for row in found("")) == game.reserves()
    assert {row["Date"] for row in found("first=2&last=2")} == {"June 1939"}
    assert {row["Date"] for row in found("last=0")} == {"Brought forward"}
    assert {row["Amount"][0] for row in found("way=out")} == {"-"}
    assert {row["Rule"] for row in found("rule=warship-building")} == {"Warship building"}
    [ship] = found("text=łoś+kiel")
    assert ship["Working"].startswith("'=Łoś")
    assert "1 entry" in words(player.get(f"{RESERVES}&text=łoś+kiel"))
    assert found("text=.*") == []
    book = BytesIO(player.get(f"{RESERVES}&text=łoś&download=xlsx").content)
    _, row = (
        CalamineWorkbook.from_filelike(book)
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )
    assert row[4:6] == [int(ship["Amount"]), ship["Working"][1:]]


def test_pages_of_entries_keep_the_filter_and_miss_none(game, monkeypatch):
    monkeypatch.setattr("campaign.views.ledger.ENTRIES_ON_A_PAGE", 2)
    player, seen = game.browser("player"), 0
    page = player.get(f"{GERMANY}ledger/?ledger=supply")
    while "Older" in page.text:
        seen += page.text.count("Rule: ")
        page = player.get(f"{GERMANY}ledger/{link(page, 'Older')}")
    wanted = Entry.objects.filter(nation="germany", ledger="supply").count()
    assert seen + page.text.count("Rule: ") == wanted > 2


def test_a_bad_filter_says_why_and_downloads_nothing(game):
    game.play()
    player = game.browser("player")
    for query, message in {
        "ledger=loot": "nothing called “loot”",
        "ledger=economy_points&account=france": "nothing called “france”",
        "first=may": "no such turn",
        "first=2&last=1": "Choose June 1939 or later",
        "text=%00": "Null characters",
    }.items():
        page = player.get(f"{GERMANY}ledger/?{query}&download=csv")
        assert (page.status_code, message in words(page)) == (400, True), query


def test_searching_and_downloading_give_no_secret_working(game):
    topics = game.pen().order_types["research-list"].inputs["topics"]
    game.order("germany", "research-list", topics=[*topics.options(game.world, "germany")][:1])
    game.play()
    search = f"{GERMANY}ledger/?text=rolled&download=csv"
    assert rows_of(game.browser("player").get(search)) == []
    assert "Rolled" in rows_of(game.browser("gm").get(search))[0]["Working"]
    assert b"Rolled" not in game.browser("player").get(f"{GERMANY}ledger/?download=csv").content


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "\t=1", " =1"])
def test_text_that_looks_like_a_formula_stays_text(text):
    table = Tabulation("Test", [text, "n"], [[text, Fraction(-3, 2)]])
    assert as_csv(table).decode("utf-8-sig") == f"'{text},n\r\n'{text},-1.5\r\n"
    sheet = CalamineWorkbook.from_filelike(BytesIO(as_xlsx(table))).get_sheet_by_index(
        0, load_merged_cells=False
    )
    assert sheet.to_python() == [[text, "n"], [text, -1.5]]


def test_charts_and_past_turns_agree_with_the_world_as_each_turn_began(each_game):
    game, nation = each_game, each_game.players["player"]
    home, player = f"/campaigns/war/nations/{nation}/", game.browser("player")
    ruleset, first = game.campaign.ruleset, game.campaign.stage.turn
    amounts = {}
    while (stage := game.campaign.stage).turn < first + 2:
        amounts.setdefault(
            stage.turn, [one.amount for one in ruleset.headlines(game.world, nation)]
        )
        game.play()
    access = Access.of(game.user("player"), "war")
    for index, (turn, wanted) in enumerate(amounts.items()):
        assert [one.periods[index].opening for one in key_figures(access, nation)] == wanted
        assert [one.levels[-1] for one in key_figures(access.at_turn(turn), nation)] == wanted
        page = words(player.get(f"{home}?turn={turn}"))
        assert all(figure(amount, 2) in page for amount in wanted)
    assert player.get(f"{home}charts/").text.count('role="img"') == len(wanted)
    assert "Key figure" in player.get(f"{home}compare/?from={first}").text


def test_charts_keep_to_the_latest_turns_until_all_are_asked_for(game, monkeypatch):
    monkeypatch.setattr("campaign.views.history.TURNS_CHARTED", 2)
    player, first = game.browser("player"), game.world.date(1)
    url = "/campaigns/war/nations/germany/charts/"
    game.play()
    assert "The whole campaign" not in player.get(url).text
    game.play()
    recent, whole = (player.get(url + query).text for query in ("", "?show=all"))
    assert 'href="?show=all"' in recent
    assert (f"<title>{first}" in recent, f"<title>{first}" in whole) == (False, True)


def test_a_past_turn_shows_only_what_was_known_then(game):
    change_city(game, "paris", income="777")
    game.play()
    change_city(game, "paris", nation="germany")
    game.order("germany", "declare-war", other="poland")
    game.play()
    player = game.browser("player")
    assert "777" in player.get(f"{GERMANY}tables/cities/").text
    for url in (f"{GERMANY}tables/cities/", "/campaigns/war/tables/cities/"):
        page = words(player.get(f"{url}?turn=2"))
        assert ("Berlin" in page, "777" in page) == (True, False)
    assert "declare" in player.get(GERMANY).text
    assert "declare" not in player.get(f"{GERMANY}?turn=2").text
    for query in ("?turn=4", "?turn=0", "?turn=may", "compare/?from=9"):
        assert player.get(GERMANY + query).status_code == 404
    for page in ("?turn=1", "compare/", "charts/", "warnings/", "ledger/?download=csv"):
        assert game.browser("rival").get(GERMANY + page).status_code == 404


def test_a_rewind_leaves_its_turns_out_of_the_chart_the_ledger_and_the_past(game):
    opening, player = game.reserves(), game.browser("player")
    game.play()
    june, first = game.reserves(), game.campaign.head.number + 1
    game.order("germany", "lay-down-warships", **WOLF)
    game.play()
    game.play()
    rewind(game.pk, first, game.campaign.head.number, game.user("gm"), "A slip")
    game.pen().clear()
    game.play()
    access = Access.of(game.user("player"), "war")
    assert key_figures(access, "germany")[0].levels == [opening, june, game.reserves()]
    assert key_figures(access.at_turn(2), "germany")[0].levels == [opening, june]
    assert player.get(f"{GERMANY}?turn=4").status_code == 404
    for url in (RESERVES, f"{GERMANY}?turn=3", f"{GERMANY}compare/?from=2"):
        assert "Wolf" not in words(player.get(url))
    assert "Part of a rewind" in player.get(f"{RESERVES}&undone=on").text
    rows = rows_of(player.get(f"{RESERVES}&undone=on&download=csv"))
    assert [row["Rewound"] for row in rows if "Wolf" in row["Order"]] == ["Yes"]
    assert sum(int(row["Amount"]) for row in rows) == game.reserves()


def test_a_comparison_lists_rows_added_gone_and_changed(game):
    opening, income = game.reserves(), game.world.get(City, "berlin").income
    game.order("germany", "lay-down-warships", **WOLF)
    change_city(game, "berlin", income="90")
    change_city(game, "hamburg", nation="poland")
    game.play()
    player = game.browser("player")
    page = words(player.get(f"{GERMANY}compare/?from=1&to=2"))
    assert re.search(f"Economy points {opening:,} \\S+ {game.reserves():,}", page)
    assert "Added Wolf (0.1 raider group) at Kiel" in page
    assert "Gone Hamburg" in page
    assert f"Changed Berlin Income {income} → 90" in page
    assert words(player.get(f"{GERMANY}compare/?from=2&to=1")) == page
    assert "Nothing differs" in player.get(f"{GERMANY}compare/?from=2&to=2").text


def test_deliveries_are_shown_in_words(game):
    with correcting(game.pk, game.user("gm"), "A gift") as (_, turn):
        deliver(turn, MachineTools.of(turn, "germany", "berlin", "truck", "set"), 1, 3)
    page = words(game.browser("player").get(f"{GERMANY}tables/deliveries/"))
    assert re.search("Machine tools Berlin .* Tool set", page)


@pytest.mark.parametrize(
    ("low", "high", "steps"),
    [(0, 0, [0, 0.5, 1]), (412, 688, [400, 500, 600, 700]), (7, 7, [0, 2, 4, 6, 8])],
)
def test_a_scale_is_round_and_encloses_its_figures(low, high, steps):
    assert round_steps(low, high) == steps
