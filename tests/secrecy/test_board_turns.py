"""Der Weltkrieg works out board turns before they are played. The enemy must not read ahead."""

from campaign.corrections import correct
from campaign.engine.amending import cells_of
from campaign.models import Report
from campaign.reports.layouts import as_text
from campaign.sight import Sight
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Port
from rulesets.weltkrieg.models.works import PortChange
from tests.cast import Game
from tests.secrecy.rival import undone

DIVISION = "gb-4th-division"


def seen_by(game, nation):
    return Sight.of_nation(nation).view(game.world)


def all_that_germany_has(game):
    view = seen_by(game, "germany")
    rows = [list(map(model.table().values, view.all(model))) for model in view.ruleset.tables]
    return rows, as_text(Report.objects.get(nation="germany"))


def test_voyages_and_port_repairs_are_secret_until_their_month_has_been_played(db):
    game = Game(ruleset="weltkrieg")
    port = game.world.get(Port, "southampton")
    damaged = cells_of(port, game.world) | {"damage": "1"}
    correct(game.pk, Port, port.key, str(port.since), damaged, game.user("gm"), "A fire")
    with undone():
        game.play()
        quiet = all_that_germany_has(game)

    game.order("britain", "port-work", engineer="gb-1st-engineers")
    game.order("britain", "sea-transport", unit=DIVISION, start=port.key, end="le-havre")
    empties = {"start": "english-channel", "end": "nile-delta", "points": 1}
    game.order("britain", "move-shipping", role="transport", **empties)
    game.play()
    assert all_that_germany_has(game) == quiet
    ally = seen_by(game, "france")
    assert ally.get(Unit, DIVISION).place == "le-havre"
    assert ally.all(PortChange)

    game.play()
    enemy = seen_by(game, "germany")
    assert enemy.get(Unit, DIVISION).place == "le-havre"
    assert enemy.get(Port, port.key).repaired
