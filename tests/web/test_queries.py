"""More rows and longer sheets cost no more queries."""

import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.engine.registry import RULESETS
from campaign.importing.positions import read_opening
from campaign.navigation import addresses
from tests.cast import USUAL, Game


def queries(work, *given):
    with CaptureQueriesContext(connection) as made:
        work(*given)
    return len(made)


def queries_at(size):
    slug, position = f"size-{size}", read_opening(RULESETS[USUAL])
    position.ruleset.enlarge(position, size)
    game = Game(slug, position=position)

    def give_orders():
        for _ in range(3 * size):
            game.order("germany", "produce-supply", city="berlin", units=10)

    give_orders()
    counts = {"the turn": queries(game.play)}
    give_orders()
    player, gm, desk = game.browser("player"), game.browser("gm"), f"/admin/desk/{slug}/"
    pages = dict.fromkeys(addresses(USUAL, slug, "germany"), player)
    pages |= dict.fromkeys(re.findall(f'href="({desk}[a-z-]*/?)"', gm.get(desk).text), gm)
    for url, client in pages.items():
        assert client.get(url).status_code == 200, url  # This one loads the tables.
        counts[url.replace(slug, "")] = queries(client.get, url)
    return counts


def test_queries_for_each_page_and_for_a_turn_do_not_grow_with_the_rows(db):
    usual = queries_at(1)
    assert len(usual) > 30
    assert queries_at(2) == usual


def test_a_gms_many_lines_are_logged_together(game):
    line = game.order("germany", "produce-supply", city="berlin", units=10)
    order = (game.pen().order_types[line["type"]], line["values"])
    acts = game.campaign.acts
    before = acts.count()
    one, many = (queries(game.pen(by_gm=True).extend, [order] * count) for count in (1, 20))
    assert many <= one
    assert acts.count() == before + 21
