"""What a player is told of an order is the same wherever it is read, and is the player's own."""

import datetime

import time_machine

from tests.cast import API, HTMX, SHEET, words

CITIES = {"player": "berlin", "rival": "paris"}


def foreseen(game, who):
    sheet = game.program(who).get(f"{API}nations/{game.players[who]}/sheet/").json()
    return [line["forecast"] for line in sheet["lines"]]


def reported(game, who):
    return game.program(who).get(f"{API}reports/{game.players[who]}/1/").json()


def test_a_failed_order_has_one_reason_on_the_page_in_the_api_and_in_the_report(game):
    for units in (100_000, 100):
        game.order("germany", "produce-supply", city="berlin", units=units)
    reason, player = "Munitions in Berlin: 100 needed, 0 left.", game.browser("player")
    failed = foreseen(game, "player")[1]
    assert (failed["status"], failed["reason"]) == ("refused", reason)
    assert reason in words(player.get(SHEET))
    game.play()
    report = reported(game, "player")
    assert report["document"]["orders"][1] == failed
    assert reason in " ".join(report["text"].split())
    assert reason in words(player.get("/campaigns/war/nations/germany/reports/1/"))


def test_two_nations_that_forecast_in_turn_each_get_their_own_result(game):
    """Their lines are of one type and have one number, as a shared cache would confuse them."""
    for who, city in CITIES.items():
        game.order(game.players[who], "produce-supply", city=city, units=100_000)
    forecasts = [(who, foreseen(game, who)) for who in 2 * [*CITIES]]
    pages = {
        who: words(game.browser(who).get(SHEET.replace("germany", game.players[who])))
        for who in CITIES
    }
    game.play()
    for who, forecast in forecasts:
        assert forecast == reported(game, who)["document"]["orders"]
        assert [one for one, page in pages.items() if forecast[0]["reason"] in page] == [who]


def test_a_line_saved_as_the_window_closes_is_in_whole_or_refused_with_its_text_kept(game):
    player, due = game.browser("player"), game.campaign.stage.deadline
    replies = []
    for seconds, units in ((-1, 66), (1, 77)):
        with time_machine.travel(due + datetime.timedelta(seconds=seconds), tick=False):
            values = {**game.stage, "city": "berlin", "units": units}
            replies.append(player.post(f"{SHEET}new/?type=produce-supply", values, headers=HTMX))
    assert [reply.status_code for reply in replies] == [200, 409]
    assert 'value="77"' in replies[1].text
    game.play()
    [done] = reported(game, "player")["document"]["orders"]
    assert done["text"] == "Produce 66 supply at Berlin"
    assert [line["values"]["units"] for line in game.lines()] == [66]  # It is a standing order.
