"""Every figure leads to what explains it."""

import html
import re

from campaign.books import stories
from campaign.rulebook import rules_of
from tests.cast import words
from tests.secrecy.histories import change_all_that_is_hidden

NATIONS = "/campaigns/war/nations/"


def test_every_figure_of_a_summary_opens_a_page(each_game):
    game, nation = each_game, each_game.players["player"]
    game.play()
    ruleset, view, player = game.world.ruleset, game.pen(nation).view, game.browser("player")
    for summary in (summarise(view, nation) for summarise in ruleset.summaries):
        rules = summary.get("rules", {})
        assert {summary["rule"], *rules.values()} <= set(rules_of(ruleset.name))
        assert {*rules, *summary.get("ledgers", ())} <= set(summary["columns"])
        assert summary.get("source", "nations") in ruleset.tables_by_name
    for path in ("", "?turn=1"):
        page = player.get(f"{NATIONS}{nation}/{path}").text
        cells = re.findall(r'<td class="n">(.+?)</td>', page.replace('<td class="n"></td>', ""))
        assert cells
        for href in {re.fullmatch('<a href="(.*?)">.*', cell)[1] for cell in cells}:
            opened = player.get(html.unescape(href))
            assert opened.status_code == 200, href
            assert "There is nothing here" not in opened.text, href


def test_a_figure_with_no_ledger_opens_its_rows_story(game, monkeypatch):
    player, cities = game.browser("player"), f"{NATIONS}germany/tables/cities/"
    assert 'href="row/?key=berlin"' in player.get(cities).text
    assert "as the campaign opened" in words(player.get(f"{cities}row/?key=berlin"))
    game.order("germany", "mobilise", day=1)
    game.play()
    game.play()
    germany = f"{NATIONS}germany/tables/nations/row/?key=germany"
    assert re.search("May 1939 .*from .* The report of May 1939", words(player.get(germany)))
    monkeypatch.setattr(stories, "TURNS_AT_ONCE", 1)
    assert "not changed since June 1939 began. Before June 1939" in words(player.get(germany))
    assert "The report of May 1939" in words(player.get(f"{germany}&turn=2"))
    for odd in ("", "?key=", "?key=%00", "?key=berlin&turn=x", "?key=berlin&turn=99"):
        assert player.get(f"{cities}row/{odd}").status_code == 404


def test_a_story_tells_no_secret(game):
    game.play()
    rival, tables = game.browser("rival"), "/campaigns/war/tables/"
    pages = [f"{tables}cities/row/?key=berlin", f"{tables}nations/row/?key=germany"]
    before = [words(rival.get(page)) for page in pages]
    change_all_that_is_hidden(game)
    assert [words(rival.get(page)) for page in pages] == before
    assert "How it came to this" in before[0]
    assert rival.get(f"{tables}economy_points/row/?key=germany").status_code == 404
