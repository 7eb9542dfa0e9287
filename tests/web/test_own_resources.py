from campaign import drafts, rulings, verifying
from campaign.engine.effects import address
from campaign.forecasts import Forecast
from campaign.house_rules import mark_of
from campaign.models import Entry, HouseAccount, Recurring
from tests.cast import API, DESK, words
from tests.secrecy.rival import all_that_the_rival_can_get

PAGE = f"{DESK}resources/"


def add(game, what, **values):
    form = {f"{what}-{name}": value for name, value in values.items()}
    return words(game.browser("gm").post(PAGE, {**game.stage, "add": what, **form}, follow=True))


def add_oil(game, opening=10):
    return add(game, "resource", name="Heavy oil", opening=opening)


def recur(game, amount, **values):
    usual = {"name": "Concession", "account": "house_accounts:*:heavy-oil", "first": 1, "every": 1}
    return add(game, "recurring", amount=amount, **{"nations": ["germany"], **usual, **values})


def oil(game, nation="germany"):
    return HouseAccount.of(game.world, nation, "heavy-oil").amount


def test_a_resource_is_booked_forecast_and_reported_in_every_ruleset(each_game):
    game, own = each_game, each_game.players["player"]
    assert "is added" in add_oil(game)
    assert "It is set" in recur(game, 5, nations=[own])
    balance, _ = Forecast.of(game.pen(own)).figures[-1]
    assert (balance["label"], balance["closing"]) == ("Heavy oil", "15")
    account = address(HouseAccount.of(game.world, own, "heavy-oil"))
    game.order("gm", "announce-event", text="A leak", effects={account: -2})
    game.play()
    assert (oil(game, own), oil(game, game.players["rival"])) == (13, 10)
    home, player = f"/campaigns/war/nations/{own}/", game.browser("player")
    assert "Heavy oil 13" in words(player.get(home))
    assert "Concession: +5 every" in words(player.get(f"{home}reports/1/"))
    program = game.program("player")
    assert program.get(f"{API}nations/{own}/").json()["figures"]["Heavy oil"] == 13
    assert program.get(f"{API}nations/{own}/state/").json()["tables"]["house_accounts"]
    assert list(verifying.ledger_faults(game.campaign)) == []


def test_an_item_keeps_its_dates_and_then_goes(game):
    add_oil(game, 0)
    recur(game, 5, first=2, every=2, last=4, nations=["germany", "italy"])
    for _ in range(4):
        game.play()
    booked = Entry.objects.filter(ledger="house_accounts", nation="italy")
    assert sorted(booked.values_list("turn", "amount")) == [(2, 5), (4, 5)]
    assert game.world.all(Recurring) == []


def test_what_cannot_be_paid_is_reported_and_stays_owed_until_it_is_written_off(game):
    add_oil(game)
    recur(game, -14)
    short = "Heavy oil fell 4 short"
    assert short in " ".join(Forecast.of(game.pen()).news)
    game.resolve()
    assert f"Germany cannot pay for Concession: {short}" in words(game.browser("gm").get(DESK))
    game.play()
    assert short in words(game.browser("player").get("/campaigns/war/nations/germany/reports/1/"))
    game.order(
        "gm", "announce-event", text="A find", effects={"house_accounts:germany:heavy-oil": 7}
    )
    questions = drafts.contents(game.resolve())["result"]["questions"]
    [asked] = (one for one in questions if one["type"].endswith("CannotPay"))
    assert asked["facts"]["Still owed"] == "11"
    rulings.answer(game.pk, game.campaign.stage.code, asked, {"forgiven": True}, None)
    game.play()
    assert (oil(game), game.world.all(Recurring)[0].owed) == (0, 0)


def test_an_income_keeps_a_rulesets_limits_and_says_so(game):
    recur(game, 5000, account="morale:*:current")
    assert "Morale had room for" in " ".join(Forecast.of(game.pen()).news)


def test_a_rival_learns_nothing_of_anothers_items(game):
    before = all_that_the_rival_can_get(game)
    assert "It is set" in recur(game, 5, account="economy_points:*")
    assert all_that_the_rival_can_get(game) == before


def test_bad_items_are_refused_and_one_can_be_ended(game):
    add_oil(game)
    assert "already" in add(game, "resource", name="heavy  OIL", opening=0)
    assert "already" in add(game, "resource", name="Morale", opening=0)
    assert "above 0 for an income" in recur(game, 0)
    assert "cannot end before" in recur(game, 1, first=3, last=2)
    stock = address(game.world.of(game.world.ruleset.ledgers["stocks"], "france")[0])
    assert "not held by Germany" in recur(game, 1, account=stock)
    recur(game, 1, nations=["germany", "italy"])
    assert "on those terms already" in recur(game, 1, nations=["france", "italy"])
    germanys, italys = game.world.all(Recurring)
    game.browser("gm").post(f"{PAGE}end/", {**game.stage, "item": mark_of(germanys)})
    assert [item.key for item in game.world.all(Recurring)] == [italys.key]
