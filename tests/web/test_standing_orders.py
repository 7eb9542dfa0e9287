"""What becomes of a standing order when what it names is lost."""

from campaign.corrections import correcting
from campaign.engine.standing import carried_over
from campaign.engine.turn import Turn
from campaign.models import Report
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Unit
from tests.cast import SHEET, words

ENDS = "This standing order ends here, and will not repeat."


def test_one_at_a_lost_city_ends_and_one_that_lacks_the_means_goes_on(game):
    game.order("germany", "produce-supply", city="essen", units=100)
    for _ in range(2):
        game.order("germany", "produce-supply", city="berlin", units=1_000_000)
    with correcting(game.pk, game.user("gm"), "It fell.") as (_, turn):
        turn.get(City, "essen").nation = "france"
    assert words(game.browser("player").get(SHEET)).count(ENDS) == 1
    game.play()
    lost, _, short = Report.objects.get(nation="germany").document["orders"]
    assert (lost["status"], lost["notes"]) == ("refused", [ENDS])
    assert (short["status"], short["notes"]) == ("refused", [])
    assert [line["values"]["city"] for line in game.lines()] == ["berlin", "berlin"]


def test_one_that_waits_for_its_stage_drops_the_units_that_are_lost_meanwhile(game):
    lost, left = (unit.key for unit in game.world.of(Unit, "germany")[:2])
    game.order("germany", "train", units=[lost, left])
    game.order("germany", "train", units=[lost])
    turn = Turn(game.world, {"germany": game.lines()})
    turn.remove(turn.get(Unit, lost))
    assert [line["values"]["units"] for line in carried_over(turn, "germany")] == [[left], [lost]]
