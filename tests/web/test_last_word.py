"""Vetoes, changes, overrides, skipped phases, requests, events and paragraphs."""

from random import Random

import pytest

from campaign import drafts, simulating
from campaign.engine.discretion import Request
from campaign.models import Draft, Entry, Ruling
from campaign.overruling import Gavel
from campaign.sheets import mark
from campaign.verifying import ledger_faults
from economy.models import Supply
from rulesets.grand_strategy.models import City
from tests.cast import API, DESK, SHEET, Game, words
from tests.secrecy.rival import all_that_the_rival_can_get
from tests.web.fronts import Tab

SAVE = "Save the ruling"


def opened(game, path, button):
    return Tab(game.browser("gm").get(DESK + path), button)


def report(game, who="player", turn=1):
    home = f"/campaigns/war/nations/{game.players[who]}/"
    return words(game.browser(who).get(f"{home}reports/{turn}/"))


def gavel(game):
    return Gavel(game.pk, game.campaign.stage.code, game.user("gm"))


def headline(game, who="player"):
    account = game.campaign.ruleset.headlines(game.world, game.players[who])[0]
    return account, f"{account.table().name}:{account.key}"


def drafted(game):
    return drafts.contents(game.resolve())["result"]


def supply(game, units=100):
    return game.order("germany", "produce-supply", city="berlin", units=units)


def test_a_vetoed_line_is_refused_under_the_gms_rule_on_every_run(game):
    supply(game)
    game.resolve()
    assert "is vetoed" in opened(game, "orders/germany/1/", "Veto it").send(reason="A strike").text
    game.pen("italy", by_gm=True).set_ready(True)
    game.play()
    assert "Refused. Vetoed by the GM: A strike Rule: GM discretion" in report(game)
    assert not Entry.objects.filter(order__contains="supply").exists()
    assert "Vetoed Germany's order" in words(game.browser("gm").get(f"{DESK}log/?search=gm+strike"))


def test_a_vetoed_standing_order_ends_and_leaves_room_for_the_next_of_its_kind(game):
    first = game.order("germany", "domestic-spending", rate=9)
    game.order("germany", "domestic-spending", rate=8)
    gavel(game).rule_on_line("germany", 1, mark(first), None, "Too dear")
    assert [one["status"] for one in drafted(game)["outcomes"]["germany"]] == ["done", "refused"]
    game.play()
    assert [line["values"]["rate"] for line in game.lines()] == [8]
    assert "It no longer repeats" in report(game)


def test_a_changed_order_runs_as_changed_and_says_what_it_was(game):
    supply(game)
    form = opened(game, "orders/germany/1/", "Change the order")
    assert "the order as it stands" in form.send(reason="A slip").text
    assert "This field is required" in form.send({"order-units": 10}).text
    form.send({"order-units": 10}, reason="A slip")
    assert game.lines()[0]["values"]["units"] == 100
    [outcome] = drafted(game)["outcomes"]["germany"]
    assert " 10 " in outcome["text"] and " 100 " in outcome["warnings"][0]
    game.play()
    assert "The GM changed this from" in report(game) and "A slip" in report(game)


def test_a_line_rewritten_after_its_veto_is_put_to_the_gm_again(game):
    line, stale = supply(game), opened(game, "orders/germany/1/", "Veto it")
    stale.send(reason="A strike")
    game.pen().change(1, line["values"] | {"units": 5})
    assert "has been rewritten" in stale.send(reason="Again").text
    assert game.resolve().status == Draft.Status.ASKING
    opened(game, "", SAVE).send()
    assert drafted(game)["outcomes"]["germany"][0]["status"] == "done"


@pytest.mark.parametrize(("instead", "ends"), [(None, "refused"), (10, "done")])
def test_a_ruling_follows_a_line_that_is_removed_and_written_afresh(game, instead, ends):
    line, _ = supply(game), supply(game, 7)
    values = instead and line["values"] | {"units": instead}
    gavel(game).rule_on_line("germany", 1, mark(line), values, "A strike")
    game.pen().remove(1)
    supply(game)
    supply(game, 99)
    result = drafted(game)
    [asked] = result["questions"]
    assert " 99 " in asked["facts"]["It now reads"]
    outcomes = {one["number"]: one for one in result["outcomes"]["germany"]}
    assert [outcomes[number]["status"] for number in (2, 3, 4)] == ["done", ends, ends]
    assert [number for number in (2, 3, 4) if "A strike" in str(outcomes[number])] == [3, 4]


def test_the_gm_cannot_remove_a_players_line_in_silence_but_can_give_orders(game):
    values = game.stage | {"city": "berlin", "units": 5}
    for who in ("player", "gm"):
        game.browser(who).post(f"{SHEET}new/?type=produce-supply", values)
    gm = game.browser("gm")
    assert gm.get(SHEET).text.count("Change or veto") == 1
    assert "with a reason" in gm.post(f"{SHEET}do/", game.stage | {"do": "remove 1"}).text
    url = f"{API}nations/germany/sheet/orders/1/?stage=1-orders"
    assert game.program("gm").delete(url).status_code == 403
    assert [line["by_gm"] for line in game.lines()] == [False, True]


def test_a_ruling_can_be_withdrawn_and_one_sent_twice_is_made_once(game):
    supply(game)
    form = opened(game, "orders/germany/1/", "Veto it")
    for _ in range(2):
        form.send(reason="A strike")
    assert Ruling.objects.count() == 1
    opened(game, "", "Withdraw").send()
    assert drafted(game)["outcomes"]["germany"][0]["status"] == "done"


def test_a_tab_left_open_since_last_turn_rules_on_nothing_and_keeps_its_text(game):
    form = opened(game, "paragraphs/", "Save the paragraph")
    game.play()
    page = form.send(text="Old news").text
    assert "earlier turn" in page and "Old news" in page
    assert not Ruling.objects.exists()


def test_an_amount_is_overridden_through_the_ledger_in_any_ruleset(each_game):
    game, (account, _) = each_game, headline(each_game)
    game.resolve()
    form = opened(game, f"records/{account.table().name}/{account.key}/", SAVE)
    assert "is overridden" in form.send(amount="77", reason="A clerk's error").text
    game.play()
    assert headline(game)[0].amount == 77
    assert Entry.objects.filter(rule="gm-discretion").get().working == "The GM: A clerk's error"
    assert "The GM has overridden a result" in report(game)
    assert "clerk" not in report(game, "rival")
    assert list(ledger_faults(game.campaign)) == []


def test_an_override_holds_only_the_cells_that_were_changed(game):
    game.resolve()
    opened(game, "records/cities/berlin/", SAVE).send(income="3", reason="A flood")
    game.resolve()
    opened(game, "records/cities/berlin/", SAVE).send(name="Germania", reason="A whim")
    assert Ruling.objects.latest("pk").answer["cells"] == {"income": "3", "name": "Germania"}
    game.play()
    berlin = game.world.get(City, "berlin")
    assert (berlin.name, berlin.income) == ("Germania", 3)


def test_a_record_can_be_added_to_a_draft_or_removed_from_it(game):
    held = game.world.of(Supply, "germany")[0]
    game.resolve()
    new = {"nation": "italy", "place": "berlin", "amount": "4", "reason": "Smuggled"}
    opened(game, "records/supply/", SAVE).send(new)
    game.resolve()
    opened(game, f"records/supply/{held.key}/", "Remove this record").send(reason="A fire")
    game.play()
    assert game.world.get(Supply, "italy:berlin").amount == 4
    assert game.world.find(Supply, held.key) is None


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({}, "Nothing was changed"),
        ({"amount": "-1"}, "below the least"),
        ({"amount": "1.5"}, "whole"),
    ],
)
def test_a_bad_override_is_refused_with_its_cause(game, typed, message):
    game.resolve()
    assert (
        message
        in opened(game, "records/economy_points/germany/", SAVE).send(typed, reason="x").text
    )
    assert not Ruling.objects.exists()


def test_an_override_needs_a_draft_and_a_record_of_its_own(game):
    page = opened(game, "records/economy_points/germany/", SAVE).send(amount="1", reason="x")
    assert "no current draft to override" in page.text
    assert game.browser("gm").get(f"{DESK}records/equipment_in_units/").status_code == 404


def test_an_override_that_no_longer_fits_holds_up_the_draft(game):
    scouts = {"elements": {"rifle-squad": 9}, "purpose": "To scout", "unit_name": "Scouts"}
    line = game.order("germany", "detach", unit="de-inf-1", **scouts)
    key = next(
        row["key"] for row in drafted(game)["changes"]["units"]["opened"] if row["name"] == "Scouts"
    )
    opened(game, f"records/units/{key}/", SAVE).send(name="Rangers", reason="A whim")
    gavel(game).rule_on_line("germany", 1, mark(line), None, "No scouting")
    assert game.resolve().status == Draft.Status.ASKING
    assert "It is no longer there" in game.browser("gm").get(DESK).text


def test_a_skipped_phase_ends_its_orders_with_the_reason(game):
    supply(game)
    game.order("germany", "domestic-spending", rate=8)
    reserves = game.reserves()
    opened(game, "phases/", "Skip the phase").send(phase="Economics", reason="Done on paper")
    game.play()
    assert game.reserves() == reserves
    assert report(game).count("Refused. The GM does the phase “Economics” by hand: Done on") == 2
    game.play()
    assert game.reserves() != reserves and "Refused" not in report(game, turn=2)


def test_a_skip_holds_through_the_turns_stages_and_nothing_waits_for_it(db):
    game = Game(ruleset="eastern_front")
    game.order("germany", "road-move", division="7th-panzer-division", to="bialystok")
    for title in ("Battle results", "End of the week"):
        gavel(game).skip(title, "By hand")
    game.play()
    assert game.campaign.stage.turn == 2


def test_a_request_becomes_a_ruling_with_costs_and_effects_in_any_ruleset(each_game):
    game, (own, mine), (other, theirs) = (
        each_game,
        headline(each_game),
        headline(each_game, "rival"),
    )
    game.order(game.players["player"], Request.name, text="Bribe their quartermaster")
    assert game.resolve().status == Draft.Status.ASKING
    form = opened(game, "", SAVE)
    prefix = next(name for name in form.values if name.endswith("-count")).partition("effects")[0]
    effects = {f"{prefix}effects": [mine, theirs], f"{prefix}effects-count": [7, 5]}
    assert (
        "has no effects"
        in form.send(effects, {f"{prefix}reply": "No", f"{prefix}refused": "on"}).text
    )
    form.send(effects, {f"{prefix}reply": "He takes it."})
    game.play()
    booked = Entry.objects.filter(rule="gm-discretion").order_by("pk")
    assert {(one.account, one.amount) for one in booked} == {(own.key, 7), (other.key, 5)}
    assert "The GM: He takes it." in report(game)
    assert "By the GM's ruling +5" in report(game, "rival") and "takes it" not in report(
        game, "rival"
    )


def test_an_event_waits_for_its_turn_in_any_ruleset(each_game):
    game, (_, account) = each_game, headline(each_game)
    turn, effects = game.campaign.stage.turn + 1, {"effects": account, "effects-count": 9}
    form = opened(game, "events/", "Schedule it")
    assert "is past" in form.send(text="A comet", when=game.world.date(-5)).text
    form.send(effects, text="A comet", when=game.world.date(turn))
    while game.campaign.stage.turn < turn:
        game.play()
    assert not Entry.objects.filter(rule="gm-discretion").exists()
    assert "comet" not in game.browser("observer").get("/campaigns/war/gazette/").text
    game.play()
    assert Entry.objects.get(rule="gm-discretion").amount == 9
    assert "comet" in game.browser("observer").get("/campaigns/war/gazette/").text
    assert game.lines("gm") == []


def test_a_record_changes_as_a_later_turn_opens(game):
    income = game.world.get(City, "berlin").income
    form = opened(game, "records/cities/berlin/", SAVE)
    for date, problem in {"May 1939": "a later turn than this", "soon": "name one month"}.items():
        assert problem in form.send(later=date, income="0", reason="Floods").text
    page = form.send(later="June 1939", income="0", reason="Floods")
    assert "Scheduled for June 1939: Cities: Berlin (income 0)" in words(page)
    game.play()
    assert game.world.get(City, "berlin").income == income
    game.play()
    may, june = Entry.objects.filter(
        nation="germany", rule="monthly-income", working__icontains="cit"
    )[:2]
    assert may.amount - june.amount == income
    assert "Floods" in report(game, turn=2)


def test_paragraphs_head_the_reports_and_the_gazette_has_only_what_is_public(game):
    form = opened(game, "paragraphs/", "Save the paragraph")
    form.send(text="A hot <b>summer</b>")
    form.send(to="germany", text="Mind your reserves")
    game.order("gm", "announce-event", text="Strikes in the Ruhr", nations=["germany"])
    game.order("italy", "declare-war", other="france")
    game.play()
    assert "From the GM A hot <b>summer</b> Mind your reserves What changed" in report(game)
    assert "hot" in report(game, "rival") and "Mind" not in report(game, "rival")
    for who in ("gm", "player", "observer"):
        gazette = words(game.browser(who).get("/campaigns/war/gazette/"))
        assert "May 1939 A hot <b>summer</b> Italy" in gazette
        assert "Mind" not in gazette and "Ruhr" not in gazette
    assert game.browser("stranger").get("/campaigns/war/gazette/").status_code == 404


@pytest.mark.long_but_for("grand_strategy")
def test_no_ruling_shows_in_a_forecast_or_anywhere_else_until_it_is_published(each_game):
    game, (account, key) = each_game, headline(each_game, "rival")
    rival = game.players["rival"]
    line = game.order(rival, Request.name, text="A word")
    game.resolve()
    before = all_that_the_rival_can_get(game)
    gavel(game).rule_on_line(rival, line["number"], mark(line), None, "Hush")
    gavel(game).skip(game.campaign.plan.phases[-1].title, "Hush")
    gavel(game).write_paragraph("", "Hush")
    game.order("gm", "announce-event", text="Hush", effects={key: 5})
    game.resolve()
    opened(game, f"records/{account.table().name}/{account.key}/", SAVE).send(
        amount="77", reason="Hush"
    )
    assert str(drafted(game)).count("Hush") > 5
    assert all_that_the_rival_can_get(game) == before


@pytest.mark.parametrize("who", ["player", "rival", "observer", "other-gm"])
def test_only_its_gm_has_the_last_word(game, who):
    supply(game)
    draft, client = game.resolve(), game.browser(who)
    values = game.stage | {"reason": "x", "text": "x", "veto": "", "phase": "Economics"}
    paths = [
        "orders/",
        "orders/germany/1/",
        "phases/",
        "paragraphs/",
        "events/",
        "withdraw/",
        "log/",
    ]
    for path in (*paths, "records/", "records/cities/berlin/", f"drafts/{draft.pk}/suggestions/"):
        for page in (client.get(DESK + path, follow=True), client.post(DESK + path, values)):
            assert "The War" not in page.text
    assert not Ruling.objects.exists() and game.lines("gm") == []


def test_every_page_of_the_desk_opens_with_and_without_a_draft(each_game):
    game = each_game
    simulating.give_all_orders(game.campaign, Random(1))
    gm, nation = game.browser("gm"), game.players["player"]
    paths = ["", "orders/", "phases/", "paragraphs/", "events/", "log/", "records/"]
    for path in paths:
        assert gm.get(DESK + path).status_code == 200
    paths.append(f"drafts/{game.resolve().pk}/nations/{nation}/")
    paths += [f"orders/{nation}/{line['number']}/" for line in game.lines(nation)[:3]]
    for path in paths:
        assert gm.get(DESK + path).status_code == 200
