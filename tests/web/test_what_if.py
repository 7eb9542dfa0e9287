import re
from random import Random

import pytest

from campaign import drafts, practice, simulating
from campaign.engine.projecting import project
from campaign.figures import figure
from campaign.models import Campaign
from campaign.models.trials import Trial
from campaign.projections import folded
from campaign.trials import MOST_PLANS
from economy.models import ResearchProject
from rulesets.eastern_front.models.forces import Force
from rulesets.grand_strategy.models.projects import ToolOrder
from tests.cast import Game, first_topic, opening, words
from tests.secrecy.histories import change_all_that_is_hidden
from tests.web.test_teams import OTHER, OWN, corps, leader, new_post

WHAT_IF = "/campaigns/war/nations/germany/what-if/"


class Plan:
    """A plan, as a player works on it through the pages."""

    def __init__(self, game, name="Guns", who="player", start=""):
        self.game, self.client = game, game.browser(who)
        self.home = f"/campaigns/war/nations/{game.players[who]}/what-if/"
        reply = self.client.post(f"{self.home}plans/", {"name": name, "from": start})
        self.code = reply.url.partition("=")[2]
        self.url = f"{self.home}plans/{self.code}/"

    def add(self, kind, turn=1, until="", **typed):
        values = {"plan-first": turn, "plan-until": until, **typed}
        return self.client.post(f"{self.url}lines/new/?type={kind}", values)

    def give(self, amount, turn=1, until=""):
        return self.add("send-funds", turn, until, receiver="italy", amount=amount)

    def page(self, **query):
        return self.client.get(self.home, {"plan": self.code, **query})

    def button(self, verb):
        return re.search(f'name="do" value="({verb} [^"]*)"', self.page().text)[1]

    def press(self, button, **more):
        values = {**self.game.stage, "do": button, **more}
        return self.client.post(f"{self.url}do/", values, follow=True)


def test_the_sheets_projection_is_what_real_turns_bring(game):
    game.order("germany", "domestic-spending", rate=9)
    game.order("germany", "send-funds", receiver="italy", amount=5)
    page = words(game.browser("player").get(WHAT_IF, {"turns": 3}))
    for date in ("May 1939", "June 1939", "July 1939"):
        game.play()
        assert f"{date} {figure(game.reserves())} " in page


def test_lines_run_in_their_turns_and_two_plans_show_their_difference(game):
    plan = Plan(game)
    plan.give(1, until="always")
    plan.give(10, turn=2, until=3)
    plan.give(100, turn=4)
    page = words(plan.page(turns=6, **{"with": "sheet"}))
    table = page.partition("Economy points, turn by turn")[2]
    assert re.findall(r"−(\d+)", table)[:6] == ["1", "12", "23", "124", "125", "126"]


def test_a_standing_order_stands_until_its_end_or_a_later_one(game):
    plan = Plan(game)
    plan.add("domestic-spending", until="always", rate=9)
    plan.add("domestic-spending", turn=3, until=4, rate=11)
    turns = (words(plan.client.get(f"{plan.url}turns/{turn}/")) for turn in range(1, 6))
    rates = [re.findall(r"Spend at rate (\d+)", page) for page in turns]
    assert rates == [["9"], ["9"], ["11"], ["11"], []]


def test_it_names_the_first_turn_in_which_something_runs_short(game):
    plan = Plan(game)
    assert "nothing runs short up to April 1940" in words(plan.page())
    plan.give(5000, turn=3, until="always")
    page = words(plan.page())
    assert "first falls short in July 1939 . Send 5,000 EP to Italy. Cut to" in page
    assert "Domestic spending fell short" not in page
    assert "July 1939 and 9 later months" in page


def test_a_declaration_can_be_tried_and_is_never_made(game):
    plan = Plan(game)
    plan.give(1)
    plan.add("mobilise", turn=1, day=1)
    assert "Recruits from" in words(plan.client.get(f"{plan.url}turns/2/"))
    plan.press(plan.button("adopt"))
    assert [line["type"] for line in game.lines()] == ["send-funds"]
    assert "Recruits from" not in words(plan.client.get(f"{WHAT_IF}plans/sheet/turns/2/"))


def test_what_hangs_on_a_roll_stays_uncertain_and_research_arrives_at_its_latest(game):
    game.order("germany", "research-list", topics=[first_topic(game)])
    pen = game.pen()
    steps = list(project(pen.view, "germany", "orders", {1: pen.sheet.lines}, 14))
    [research] = steps[0].turn.of(ResearchProject, "germany")
    unsure = [step.turn.now for step in steps if any(doubted for _, doubted in step.figures)]
    assert unsure == list(range(research.earliest - 1, 15))
    arrived = [step.after.now for step in steps for one in step.arrivals if one.key == research.key]
    assert arrived == [research.latest]


def test_one_click_makes_this_turns_part_the_sheet(game):
    game.order("germany", "domestic-spending", rate=9)
    plan = Plan(game, start="sheet")
    game.order("germany", "send-funds", receiver="france", amount=3)
    plan.give(7, until="always")
    plan.give(8, turn=2)
    plan.add("domestic-spending", turn=2, until="always", rate=10)
    plan.press(plan.button("adopt"))
    assert [game.pen().in_words(line) for line in game.lines()] == [
        "Spend at rate 9 at home",
        "Send 7 EP to Italy",
    ]
    game.play()
    plan.press(plan.button("adopt"))
    assert [line["values"].get("amount") or line["values"]["rate"] for line in game.lines()] == [
        7,
        8,
        10,
    ]


def test_a_member_adds_only_the_lines_for_their_own_forces_and_only_once(game):
    post = new_post(game, "North")
    leader(game).seat("teammate", post)
    leader(game).hand_over([f"formations:{corps(game)}"], post)
    game.order("germany", "domestic-spending", rate=9)
    plan = Plan(game, who="teammate")
    for unit in (OWN, OTHER):
        assert plan.add("commit-to-theatre", units=[unit], theatre="poland").status_code == 302
    for _ in range(2):
        plan.press(plan.button("adopt"))
    assert [line["values"].get("units") for line in game.lines()] == [None, [OWN]]


def test_a_line_whose_phase_is_past_is_not_carried_into_the_next_turn(game):
    plan = Plan(game)
    plan.give(7)
    plan.give(8, turn=2)
    game.order("germany", "declare-war", other="poland")
    game.order("germany", "commit-to-theatre", units=[OWN], theatre="poland")
    game.play()
    assert game.campaign.window.waits_for == "the battles"
    assert "Send 7 EP to Italy May 1939, gone by" in words(plan.page())
    plan.press(plan.button("adopt"))
    assert [line["values"]["amount"] for line in game.lines()] == [8]


def test_a_click_on_an_old_page_changes_nothing(game):
    plan = Plan(game)
    plan.give(7)
    button = plan.button("adopt")
    game.order("germany", "domestic-spending", rate=9)
    assert "The sheet has changed" in words(plan.press(button))
    button = plan.button("adopt")
    plan.give(8)
    assert "just changed this plan" in words(plan.press(button))
    assert [line["type"] for line in game.lines()] == ["domestic-spending"]


def test_a_teammates_edit_is_not_written_over(game):
    plan = Plan(game)
    plan.give(7)
    url = re.search(r'href="([^"]*/lines/\d+/)"', plan.page().text)[1]
    seen = re.search('name="seen" value="([^"]*)"', plan.client.get(url).text)[1]
    values = {"plan-first": 1, "receiver": "italy", "seen": seen}
    assert game.browser("teammate").post(url, values | {"amount": 8}).status_code == 302
    late = plan.client.post(url, values | {"amount": 9})
    assert (late.status_code, 'value="9"' in late.text) == (409, True)
    assert Trial.objects.get().lines[0]["values"]["amount"] == 8
    plan.press(plan.button("remove"))
    assert Trial.objects.get().lines == []


def test_bad_input_is_refused_with_its_cause(game):
    plan = Plan(game)
    assert "cannot end before it begins" in words(plan.give(1, turn=3, until=2))
    assert "past, or too far ahead" in words(plan.give(1, turn=25))
    assert plan.give("many").status_code == 422
    assert Trial.objects.get().lines == []
    for name, cause in (" ", "a name"), ("x" * 41, "at most 40"), ("GUNS", "already"):
        assert cause in words(plan.client.post(f"{WHAT_IF}plans/", {"name": name}, follow=True))
    for n in range(MOST_PLANS):
        reply = plan.client.post(f"{WHAT_IF}plans/", {"name": n})
    assert f"at most {MOST_PLANS} plans" in words(plan.client.get(reply.url))
    for turn in (0, 25):
        assert plan.client.get(f"{plan.url}turns/{turn}/").status_code == 404


def test_a_plan_is_its_teams_alone_and_makes_no_draft_stale(game):
    game.resolve()
    plan = Plan(game, "Hush")
    assert plan.give(5).status_code == 302
    assert drafts.current(game.campaign)
    assert "Hush" in game.browser("teammate").get(WHAT_IF).text
    assert "Hush" not in game.browser("gm").get(WHAT_IF).text
    for who in ("gm", "ally", "rival", "observer"):
        client = game.browser(who)
        for url in (f"{WHAT_IF}?plan={plan.code}", f"{plan.url}turns/1/", f"{plan.url}lines/new/"):
            assert client.get(url).status_code == 404
        assert client.post(f"{plan.url}do/", {"do": "delete"}).status_code == 404
    practice.make_copy(game.pk, game.user("gm"))
    assert Trial.objects.count() == 1
    plan.press("delete")
    assert not Trial.objects.exists()


def test_a_projection_is_the_same_when_only_secrets_and_the_seed_differ(each_game):
    game, chance = each_game, Random(2)
    simulating.resolve_and_publish(simulating.give_all_orders(game.campaign, chance))
    simulating.give_all_orders(game.campaign, chance)
    plan = Plan(game, who="rival", start="sheet")
    turn = game.campaign.stage.turn + 3

    def seen():
        pages = plan.page(turns=24), plan.client.get(f"{plan.url}turns/{turn}/")
        assert [page.status_code for page in pages] == [200, 200]
        return [words(page) for page in pages]

    before = seen()
    assert "has failed" not in before[0]
    game.pen(game.players["player"]).clear()
    change_all_that_is_hidden(game)
    Campaign.objects.update(secret="another")
    assert seen() == before


def test_a_rule_that_breaks_down_leaves_the_plan_open(game, monkeypatch):
    plan = Plan(game)
    plan.give(5, turn=3)
    monkeypatch.setattr(game.pen().order_types["send-funds"], "carry_out", lambda *_: 1 / 0)
    assert "has failed after 2 months" in words(plan.page())
    assert "has failed" not in words(plan.press(plan.button("remove")))


def ahead(game, nation, turns, given=None):
    pen = game.pen(nation)
    return list(project(pen.view, nation, game.campaign.stage.name, given or {}, turns))


@pytest.mark.parametrize("ruleset", ["island_war", "eastern_front"])
def test_a_quiet_fronts_figures_are_sure_and_come_true(db, ruleset):
    game = Game(ruleset=ruleset)
    steps = ahead(game, nation := game.players["player"], 24)
    assert not any(unsure for step in steps for _, unsure in step.figures)
    for step in steps[:2]:
        while game.world.now == step.turn.now:
            game.play()
        real = game.world.ruleset.headlines(game.world, nation)
        assert [one.amount for one, _ in step.figures] == [one.amount for one in real]


def test_known_deliveries_reach_the_map_and_only_orders_past_them_are_unsure(db):
    game = Game(ruleset="eastern_front")
    nation, weeks = game.players["rival"], game.world.settings.horizon_weeks

    def held(world):
        return {one.key: (one.place, one.equipment) for one in world.of(Force, nation)}

    steps, before = ahead(game, nation, weeks + 1), held(game.world)
    for _ in steps:
        game.play()
    assert before != held(steps[-1].after) == held(game.world)

    one, other, *_ = held(game.world)
    line = {"number": 1, "type": "merge", "values": {"division": one, "into": other}}
    steps = ahead(game, nation, weeks + 3, {game.world.now + weeks + 2: [line]})
    assert ["is secret" in step.hangs_on for step in steps] == [False] * (weeks + 2) + [True]


def test_what_comes_every_month_is_listed_once(game):
    game.order("germany", "produce-supply", city="essen", units=100)
    page = words(game.browser("player").get(WHAT_IF, {"turns": 3}))
    assert page.count("100 × Supply at Essen") == 1
    assert "Every month, June 1939 to August 1939 100 × Supply at Essen" in page


def test_folding_arrivals_loses_none():
    coming = [((turn, turn), "Guns") for turn in (2, 3, 3, 4, 6, 7)] + [((2, 4), "Guns")]
    assert [(one["when"], one["what"]) for one in folded(opening(), coming)] == [
        ("Every month, June 1939 to August 1939", ["Guns"]),
        ("June 1939 to August 1939", ["Guns"]),
        *((f"{month} 1939", ["Guns"]) for month in ("July", "October", "November")),
    ]


def test_the_doubt_that_marks_everything_is_named(game):
    game.order("germany", "request", text="May we?")
    page = words(game.browser("player").get(WHAT_IF, {"turns": 3}))
    assert "From June 1939 everything is marked. It depends on what May 1939 leaves open" in page


def test_tools_that_are_all_made_are_not_listed_as_still_to_come():
    assert ToolOrder(count=0, due=2).expected() is None
    assert ToolOrder(count=1, due=2).expected() == (2, 2)
