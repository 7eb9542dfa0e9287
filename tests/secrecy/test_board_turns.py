"""Der Weltkrieg works out board turns before they are played. The enemy must not read ahead."""

from campaign.corrections import correct
from campaign.engine.amending import cells_of
from campaign.models import Report
from campaign.reports.layouts import as_text
from campaign.sight import Sight
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.landings import Lander
from rulesets.weltkrieg.models.map import Port
from rulesets.weltkrieg.models.shipping import Pipeline, PipelineMarker
from rulesets.weltkrieg.models.works import PortChange
from tests import cast
from tests.cast import Game
from tests.runner.positions import position_of
from tests.runner.reading import SHIPPED, Case
from tests.secrecy.reading import whole
from tests.secrecy.rival import differences, undone, what_the_rival_sees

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


BEACH = {"port": "imbros", "hq": "mef", "hexes": "7-6 3712", "near": "helles", "waters": "aegean"}
TO_SALONIKA = {"origins": ["southampton"], "terminals": ["salonika"], "points": 2}


def test_markers_and_withdrawals_are_secret_until_their_month_has_been_played(db, monkeypatch):
    tables = {"shipping": {"britain merchant solent": "9"}, "manpower": {"ottoman-empire": "1"}}
    case = Case(
        "", SHIPPED / "weltkrieg" / "landings.yaml", {"base": "gallipoli", "position": tables}
    )
    players = {"player": "britain", "rival": "ottoman-empire"}
    monkeypatch.setattr(cast, "players_of", lambda _: players)
    game = Game(ruleset="weltkrieg", position=position_of(case))

    def seen():
        history = game.browser("rival").get("/campaigns/war/tables/landing_units/row/?key=d29")
        return what_the_rival_sees(game, thorough=False) | {"history": whole(history)}

    def play_unseen(*orders):
        with undone():
            game.play()
            quiet = seen()
        for name, values in orders:
            game.order("britain", name, **values)
        game.play()
        report = Report.objects.filter(nation="britain").latest("pk")
        assert {one["status"] for one in report.document["orders"]} == {"done"}
        assert not differences(quiet, seen())
        return seen_by(game, "ottoman-empire")

    play_unseen(
        ("declare-staging-area", BEACH),
        ("launch-landing", {"port": "imbros", "first": ["d29"]}),
        *2 * [("open-pipeline", TO_SALONIKA)],
    )
    shifted, closed = (one.key for one in game.world.all(Pipeline))
    enemy = play_unseen(
        ("change-pipeline", {"pipeline": shifted, "terminals": ["suez"]}),
        ("change-pipeline", {"pipeline": closed, "remove": 2}),
        ("leave-beachhead", {"units": ["d29"], "turn": 3}),
    )
    assert enemy.get(Port, "imbros").staging == "britain"
    assert [one.terminals for one in enemy.all(PipelineMarker)] == 2 * [["salonika"]]

    game.play()
    enemy = seen_by(game, "ottoman-empire")
    assert [one.terminals for one in enemy.all(PipelineMarker)] == [["suez"]]
    assert enemy.get(Lander, "d29").leaves and not enemy.all(Pipeline)
    page = game.browser("rival").get("/campaigns/war/map/?spot=suez")
    assert "Southampton to Suez" in page.text
