"""More rows and longer sheets cost no more queries."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.caretaker import fill_sheet
from campaign.engine.registry import RULESETS
from campaign.importing.positions import read_opening
from campaign.navigation import addresses
from tests.cast import Game, opening


def queries(work, *given):
    with CaptureQueriesContext(connection) as made:
        work(*given)
    return len(made)


def read(client, url):
    assert client.get(url).status_code == 200, url


def queries_in(slug, position):
    ruleset = position.ruleset.name
    game = Game(slug, ruleset, position)
    nation, counts = game.players["player"], {}
    fill_sheet(game.pen(nation))
    counts["the turn"] = queries(game.play)
    game.pen(nation).clear()
    fill_sheet(game.pen(nation))
    player, gm, desk = game.browser("player"), game.browser("gm"), f"/admin/desk/{slug}/"
    pages = dict.fromkeys(addresses(ruleset, slug, nation), player)
    pages |= dict.fromkeys(re.findall(f'href="({desk}[a-z-]*/?)"', gm.get(desk).text), gm)
    for url, client in pages.items():
        counts[url.replace(slug, "")] = queries(read, client, url)
    return counts


@pytest.mark.parametrize("ruleset", [name for name, one in RULESETS.items() if one.enlarge])
def test_queries_for_each_page_and_for_a_turn_do_not_grow_with_the_rows(db, ruleset):
    usual, doubled = queries_in("size-1", opening(ruleset)), read_opening(RULESETS[ruleset])
    doubled.ruleset.enlarge(doubled, 2)
    assert len(usual) > 30
    assert queries_in("size-2", doubled) == usual


def test_a_gms_many_lines_are_logged_together(game):
    line = game.order("germany", "produce-supply", city="berlin", units=10)
    order = (game.pen().order_types[line["type"]], line["values"])
    acts = game.campaign.acts
    before = acts.count()
    one, many = (queries(game.pen(by_gm=True).extend, [order] * count) for count in (1, 20))
    assert many <= one
    assert acts.count() == before + 21
