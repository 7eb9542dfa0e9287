"""What people do on the map's pages, without JavaScript."""

import html
import re

from campaign import corrections
from campaign.engine.amending import cells_of

GERMANY = "/campaigns/war/nations/germany/map/"
WORLD = "/campaigns/war/map/"


def drawn(page, mark):
    return set(re.findall(f'class="{mark}[ "][^>]*data-spot="([^"]*)"', page.text))


def press(client, page, name):
    form = re.search(
        r'<form id="give".*? action="([^"]*)".*?"stage" value="([^"]*)"', page.text, re.S
    )
    button = re.search(f'name="do" value="([^"]*)"( aria-label="{name}"|>{name}<)', page.text)
    address = page.request["PATH_INFO"] + html.unescape(form[1])
    return client.post(address, {"stage": form[2], "do": button[1]}, follow=True)


def correct(game, table, key, **cells):
    model = game.campaign.ruleset.tables_by_name[table]
    row = game.world.get(model, key)
    cells = cells_of(row, game.world) | cells
    corrections.correct(game.pk, model, key, str(row.since), cells, game.user("gm"), "So")
