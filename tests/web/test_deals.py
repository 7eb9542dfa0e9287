import html
import re
from random import Random

from django.db import transaction

from campaign import drafts
from campaign.caretaker import fill_sheet
from campaign.corrections import correct
from campaign.engine.amending import cells_of
from campaign.house_rules import House
from campaign.models import Campaign, Report
from campaign.reports.layouts import as_text
from diplomacy.models import Deal, Treaty
from tests.cast import DESK, words
from tests.secrecy.rival import all_that_the_rival_can_get

ITALY = "/campaigns/war/nations/italy/"


def offer_loan(game, other="italy"):
    terms = {"goods": "ep", "amount": 10, "repaid": 13, "instalments": 2}
    game.order("germany", "offer-loan", other=other, role="lend", **terms)


def click(game, button, who="ally"):
    """Press the first such button, with the fields of its own form."""
    client = game.browser(who)
    forms = re.findall(r'<form class="buttons".*?</form>', client.get(f"{ITALY}deals/").text, re.S)
    form = next(form for form in forms if f">{button}</button>" in form)
    fields = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', form))
    fields["do"] = re.search(f'value="([a-z-]+)"[^>]*>{button}<', form)[1]
    return lambda: words(client.post(f"{ITALY}deals/answer/", fields, follow=True))


def kinds(game):
    return [line["type"] for line in game.lines("italy")]


def test_a_loan_is_accepted_foreseen_and_defaulted_on_by_single_clicks(game):
    offer_loan(game)
    game.play()
    report = as_text(Report.objects.get(nation="italy"))
    assert "Waiting for your answer" in report
    assert "1 proposal to answer" in words(game.browser("ally").get(ITALY))
    click(game, "Decline")()
    accept = click(game, "Accept")
    accept()
    assert "On your sheet: accept." in accept()
    assert kinds(game) == ["accept-offer"]
    game.play()
    assert "Nothing was saved" in accept()
    page = words(game.browser("ally").get(f"{ITALY}deals/"))
    assert "You owe 13 EP" in page
    assert "July 1939 7 EP August 1939 6 EP" in page
    forecast = words(game.browser("ally").get(f"{ITALY}orders/"))
    assert "To Germany, instalment 1 of 2 of a loan −7" in forecast
    assert "On your sheet: default." in click(game, "Default")()
    click(game, "Take it off the sheet")()
    assert kinds(game) == []


def test_a_secret_treaty_is_signed_and_nobody_else_can_tell(game):
    views = []
    for plotting in (False, True):
        with transaction.atomic():
            if plotting:
                offer_loan(game)
                pact = {"treaty_name": "<i>Pact</i>", "parties": ["italy"], "text": "Hush"}
                game.order("germany", "propose-treaty", **pact)
                game.order("germany", "ask-intelligence", target="france", topic="morale")
            game.play()
            if plotting:
                assert "“<i>Pact</i>”, between Germany and Italy" in click(game, "Sign")()
                click(game, "Accept")()
            game.play()
            assert [one.standing for one in game.world.all(Treaty)] == ["in-force"] * plotting
            views.append(all_that_the_rival_can_get(game))
            transaction.set_rollback(True)
    assert views[0] == views[1]
    for page in ("deals/", "dossier/"):
        assert game.browser("rival").get(ITALY + page).status_code == 404
    assert game.browser("rival").post(f"{ITALY}deals/answer/", game.stage).status_code == 404


def test_an_acceptance_does_not_outlive_the_gms_change_of_terms(game):
    offer_loan(game)
    game.play()
    click(game, "Accept")()
    [loan] = game.world.all(Deal)
    cells = cells_of(loan, game.world) | {"price": "99"}
    correct(game.pk, Deal, loan.key, str(loan.since), cells, game.user("gm"), "A slip")
    game.play()
    assert [(one.price, one.standing) for one in game.world.all(Deal)] == [(99, "offered")]


def test_other_terms_begin_from_the_offer(game):
    offer_loan(game)
    game.play()
    ally = game.browser("ally")
    link = re.search(r'href="([^"]*)">Offer other terms', ally.get(f"{ITALY}deals/").text)[1]
    form = ally.get(html.unescape(link)).text
    assert '<option value="borrow" selected>' in form
    assert 'name="repaid" value="13"' in form
    assert re.search(r"selected>Germany lends Italy 10 EP", form)


def test_the_caretaker_accepts_nothing_and_the_desk_says_so(game):
    offer_loan(game, "poland")
    game.order("germany", "propose-treaty", treaty_name="Pact", parties=["poland"], text="Hush")
    game.play()
    assert "Poland has 2 proposals to answer" in words(game.browser("gm").get(DESK))
    fill_sheet(game.pen("poland"), Random(1))
    game.play()
    rows = [*game.world.all(Deal), *game.world.all(Treaty)]
    assert [row.standing for row in rows] == ["offered", "proposed"]


def test_the_gm_answers_for_a_neutral_and_the_caretaker_still_runs_it(game):
    offer_loan(game, "poland")
    game.play()
    Campaign.objects.update(caretaking="unplayed")
    game.order("poland", "accept-offer", deal=game.world.all(Deal)[0].key)
    game.play()
    assert "Given by the caretaker" in as_text(Report.objects.get(nation="poland", stage__turn=2))
    for _ in range(2):
        game.play()
    assert [deal.standing for deal in game.world.all(Deal)] == ["repaid"]


def house_rule(game, name, value):
    house = House(game.pk, game.campaign.stage.code, game.user("gm"))
    house.set_setting(name, {"": value}, game.campaign.stage.turn, "Ours")


def test_an_offer_keeps_the_life_that_it_was_made_with(game):
    house_rule(game, "offer_turns", "1")
    offer_loan(game)
    game.play()
    house_rule(game, "offer_turns", "5")
    offer_loan(game, "france")
    game.play()
    assert [(deal.taker, deal.lapses) for deal in game.world.all(Deal)] == [("france", 7)]


def test_the_blur_and_the_number_of_answers_are_house_rules(game):
    for name, value in {"blur_in_peace": "0.05", "answers_each_turn": "1"}.items():
        house_rule(game, name, value)
    topics = game.pen().order_types["ask-intelligence"].inputs["topic"]
    for topic in list(topics.options(game.world, "germany"))[:2]:
        game.order("germany", "ask-intelligence", target="italy", topic=topic)
    asked = drafts.contents(game.resolve())["result"]["questions"]
    assert {one["facts"]["The draft is out by"] for one in asked} == {"Up to 5% either way"}
    assert [one["suggestion"]["withheld"] for one in asked] == [False, True]


def test_the_dossier_keeps_a_blurred_answer_with_its_date(each_game):
    game = each_game
    own, other = game.players["player"], game.players["rival"]
    topics = game.pen(own).order_types["ask-intelligence"].inputs["topic"]
    for topic in topics.options(game.world, own):
        game.order(own, "ask-intelligence", target=other, topic=topic, question="Well?")
    date = game.campaign.date
    game.resolve()
    assert "The draft is out by" in words(game.browser("gm").get(DESK))
    game.play()
    page = words(game.browser("player").get(f"/campaigns/war/nations/{own}/dossier/"))
    assert re.search(f"{date}.*Well\\? Our agents", page)
