"""Questions to players, in a round at sea that the GM has put to them."""

import html
import re

import pytest

from campaign import drafts, rulings
from campaign.models import Letter, Report
from campaign.models.state import Commander
from campaign.reports.layouts import as_html, as_text
from campaign.teams import Leadership
from military.models.fleets import NavalGroup
from rulesets.grand_strategy.models.sea import TaskForce
from tests.cast import API, DESK, HTMX, SHEET, words

GERMANY = "/campaigns/war/nations/germany/"
DEFAULT = "With no answer, it follows your stance."


@pytest.fixture
def force(game):
    """The key of Germany's task force, which has met France's and not yet fired."""
    game.order("germany", "declare-war", other="france")
    for nation, port in (("germany", "bremen"), ("france", "brest")):
        group = next(g for g in game.world.of(NavalGroup, nation) if g.place == port).key
        voyage = {"path": ["north-sea"], "strait_route": "Mid-channel", "patrol": 20}
        game.order(nation, "naval-move", port=port, groups=[group], **voyage)
    questions = drafts.contents(game.resolve())["result"]["questions"]
    asked = next(asked for asked in questions if asked["rule"] == "naval-encounters")
    rulings.answer(game.pk, game.campaign.stage.code, asked, {"put": True}, None)
    game.play()
    return game.world.of(TaskForce, "germany")[0].key


def link_in(text):
    return html.unescape(re.search(r'/campaigns/war/nations/germany/answer/[^"\s]+', text)[0])


def test_a_question_comes_first_on_every_page_in_mail_and_in_the_api(game, force):
    client, report = game.browser("player"), Report.objects.get(nation="germany")
    pages = [client.get(url).text for url in ("/", GERMANY, SHEET, f"{GERMANY}reports/1/")]
    for text in (*pages, as_html(report), as_text(report)):
        assert text.index("against France waits for you") < text.index("May 1939 waits for")
        assert DEFAULT in text
        assert link_in(text) == f"{GERMANY}answer/?type=naval-round-choice&subject={force}"
    subject = Letter.objects.filter(report=report).first().subject
    assert subject.startswith("The War: 1 question for you. Report for Germany, May 1939, before")

    campaign = game.program("player").get(API).json()
    [question] = campaign["questions"]["germany"]
    assert (question["field"], question["subject"], question["answer"]) == ("force", force, "")
    assert question["deadline"] == campaign["deadline"]
    assert game.program("ally").get(API).json()["questions"] == {}
    assert "waits for you" not in game.browser("ally").get("/").text


def test_one_link_leads_to_the_form_then_to_the_answer_and_then_says_it_is_over(game, force):
    client = game.browser("player")
    link = link_in(client.get("/").text)
    form = client.get(link, follow=True)
    assert f'<option value="{force}" selected>' in form.text
    assert "Players have answered 0 of 2 questions" in words(game.browser("gm").get(DESK))

    url, values = form.redirect_chain[0][0], {**game.stage, "force": force, "target": "shipping"}
    assert re.search(
        "Answered .* fires on the shipping", words(client.post(url, values, headers=HTMX))
    )
    assert client.get(link).url == f"{SHEET}2/#editor"
    desk = words(game.browser("gm").get(DESK))
    assert "Players have answered 1 of 2 questions" in desk
    assert re.search("Germany player and teammate Round 1 .*? Answered", desk)

    game.play()
    assert "That question is no longer open" in client.get(link, follow=True).text
    assert "You were asked: Round 1" in client.get(f"{GERMANY}reports/1/1/").text
    told = {one.nation: DEFAULT in as_text(one) for one in Report.objects.filter(stage__part=2)}
    assert (told["germany"], told["france"]) == (False, True)


def test_a_line_that_will_be_refused_is_no_answer(game, force):
    game.order("germany", "naval-round-choice", force=force, warships_withdraw=True)
    page = words(game.browser("player").get("/"))
    assert "Not answered" in page
    assert "will be refused. The first round must be fought" in page


def test_a_member_answers_only_for_their_own_forces(game, force):
    leader = Leadership(game.pk, "germany", game.user("player"))
    leader.add_post("Fleet")
    [post] = game.world.rows(Commander)
    leader.seat("teammate", post)
    page = game.browser("teammate").get("/").text
    assert "This one is for a team-mate" in page
    assert "/answer/" not in page
    leader.hand_over([f"naval_groups:{game.world.get(TaskForce, force).groups[0]}"], post)
    assert "/answer/" in game.browser("teammate").get("/").text
