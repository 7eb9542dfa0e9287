import html
import re
from random import Random

import pytest

from economy.models import Stock
from rulesets.grand_strategy.planner import plans
from rulesets.grand_strategy.planner.goals import as_saved
from tests.cast import SHEET, words

PLANNER = "/campaigns/war/nations/germany/planner/"
TYPES = ["pzkpfw-iii-e", "bf-109e", "ju-87", "howitzer-105", "smg-squad", "truck"]


def ask(browser, by, **counts):
    keys = [key.replace("_", "-") for key in counts]
    typed = {"counts": keys, "counts-count": list(counts.values()), "by": by}
    return browser.post(PLANNER, typed, follow=True)


def button(page):
    return {"plan": html.unescape(re.search('name="plan" value="(.*?)"', page.text)[1])}


def press(browser, page):
    return browser.post(f"{PLANNER}order/", button(page), follow=True)


def stock(game, item):
    return sum(one.amount for one in game.world.of(Stock, "germany") if one.equipment == item)


def texts(game):
    return [game.pen().in_words(line) for line in game.lines()]


@pytest.mark.parametrize("seed", range(3))
def test_real_turns_deliver_what_a_plan_promised_at_its_cost(game, seed):
    chance = Random(seed)
    game.order("germany", "domestic-spending", rate=chance.choice([3, 7, 9]))
    game.order("germany", "produce-equipment", equipment="he-111", method="batch", quantity=30)
    game.order("germany", "produce-equipment", equipment="flak-88", method="individual", quantity=7)
    game.order("germany", "build-tools", equipment="mortar-81", kind="line", city="essen")
    goals = {key: chance.randint(40, 260) for key in chance.sample(TYPES, 3)}
    before, own = {key: stock(game, key) for key in goals}, len(game.lines()) - 1
    plan = plans.Planner(game.pen().view, "germany", "orders", game.lines()).plan(goals, 6)
    for month in plan.months:
        pen = game.pen()
        pen.extend([(pen.order_types[name], typed) for name, typed in as_saved(pen, month.lines)])
        game.play()
        done = game.campaign.stages.get(turn=month.left.world.now).reports.get(nation="germany")
        assert {line["status"] for line in done.document["orders"]} == {"done"}
        paid = re.findall(
            r"(\d+) EP",
            " ".join(
                line["cost"]
                for line in done.document["orders"]
                if line["text"] in {one["text"] for one in month.outcomes}
            ),
        )
        assert sum(map(int, paid)) == month.cost
        assert game.reserves() == month.left.money
        planned = game.lines()[own:]
        game.pen().clear(planned.__contains__)
    made = {key: stock(game, key) - before[key] for key in goals}
    assert made == plan.delivered
    assert all(made[key] >= goals[key] for key in goals)


def test_a_player_follows_a_plan_from_month_to_month(game):
    player, before = game.browser("player"), stock(game, "pzkpfw-iii-e")
    game.order("germany", "produce-equipment", equipment="truck", method="mass", quantity=100)
    game.order("germany", "produce-equipment", equipment="pzkpfw-iii-e", method="batch", quantity=9)
    page = ask(player, 4, pzkpfw_iii_e=90)
    assert re.search(r"It can be done by August 1939, for \d+ EP. No plan is cheaper", words(page))
    assert "will leave your sheet Produce 9 × PzKpfw-IIIE" in words(page)
    for _ in range(2):
        assert press(player, page).request["PATH_INFO"] == SHEET
        assert texts(game) == [
            "Produce 100 × Truck on lines",
            "Produce 30 × PzKpfw-IIIE in batches at Berlin, this month only",
        ]
    for made in (30, 60, 90):
        game.play()
        assert texts(game) == ["Produce 100 × Truck on lines"]
        later = player.get(PLANNER)
        assert f"PzKpfw-IIIE 90 {made} 90" in words(later)
        if made < 90:
            press(player, later)
    assert "Your goals are met" in words(later)
    assert "The game has moved on" in words(press(player, page))
    game.play()
    assert stock(game, "pzkpfw-iii-e") == before + 90


def test_new_goals_take_the_old_plan_off_the_sheet(game):
    player = game.browser("player")
    press(player, ask(player, 2, ju_87=30))
    press(player, ask(player, 2, bf_109e=100))
    assert texts(game) == ["Produce 100 × Bf 109E on lines at Munich, this month only"]


def test_a_plan_for_a_sheet_that_has_changed_is_not_put_on_it(game):
    page = ask(player := game.browser("player"), 2, ju_87=30)
    game.order("germany", "domestic-spending", rate=20)
    assert "Your sheet has changed" in words(press(player, page))
    assert len(game.lines()) == 1


def test_while_battles_are_fought_the_plan_begins_next_month(game):
    game.order("germany", "declare-war", other="poland")
    game.order("germany", "commit-to-theatre", units=["de-arm-1"], theatre="poland")
    game.order("germany", "produce-equipment", equipment="ju-87", method="batch", quantity=20)
    game.play()
    assert game.campaign.window.waits_for == "the battles"
    page = ask(player := game.browser("player"), 3, ju_87=50)
    assert "Put June 1939 on my sheet" in words(page)
    press(player, page)
    assert texts(game) == ["Produce 30 × Ju 87 Stuka in batches at Berlin, this month only"]


def test_the_page_says_what_binds_and_offers_the_earliest_date(game):
    page = words(ask(game.browser("player"), 2, bf_109e=300, pzkpfw_iii_e=600))
    assert "It cannot be done by June 1939. The limit that binds is the tools industry" in page
    assert "The earliest date that works is July 1939" in page


@pytest.mark.parametrize(
    ("by", "counts", "message"),
    [
        (4, {"tiger": 5}, "You do not have the design"),
        (4, {"truck": -5}, "greater than or equal to 1"),
        (99, {"truck": 5}, "one of the next 24 months"),
        (4, dict.fromkeys([*TYPES, "he-111", "flak-88", "mortar-81"], 1), "at most 8 types"),
    ],
)
def test_bad_goals_are_refused_and_the_old_ones_kept(game, by, counts, message):
    ask(player := game.browser("player"), 2, ju_87=30)
    page = ask(player, by, **counts)
    assert (page.status_code, message in words(page)) == (422, True)
    assert "Produce 30 × Ju 87" in words(player.get(PLANNER))


def test_only_a_nations_own_players_reach_its_goals(game):
    page = ask(game.browser("player"), 2, ju_87=30)
    rival = game.browser("rival")
    assert rival.get(PLANNER).status_code == press(rival, page).status_code == 404
    assert rival.post(f"{PLANNER}forget/").status_code == 404
    assert "Produce 30 × Ju 87" in words(game.browser("teammate").get(PLANNER))
    assert "Make a plan" in words(game.browser("player").post(f"{PLANNER}forget/", follow=True))
