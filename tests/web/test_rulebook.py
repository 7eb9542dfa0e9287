import re
from pathlib import Path
from types import SimpleNamespace

from campaign.corrections import correct
from campaign.engine.forms import Filled
from campaign.engine.registry import RULESETS
from campaign.models import HouseRule
from campaign.rulebook import rules_of
from tests.cast import HTMX, SHEET, words

RULES = "/campaigns/war/rules/"
NAMED = re.compile(r'(?:@rule\(|\brule = |\brule=)"([a-z0-9-]+)"')


def test_every_rule_that_the_code_names_is_written_up(each_ruleset):
    ruleset = RULESETS[each_ruleset]
    sources = Path("rulesets", each_ruleset).rglob("*.py")
    named = {name for path in sources for name in NAMED.findall(path.read_text("utf-8"))}
    named |= {one.rule for one in (*ruleset.orders.values(), *ruleset.settings.declared().values())}
    assert len(named) > 30
    assert named - rules_of(each_ruleset).keys() == set()


def test_every_figure_in_the_rules_is_filled_in(each_game):
    page = each_game.browser("observer").get(RULES)
    assert page.status_code == 200
    assert "{" not in words(page).partition("no substitute")[2]
    assert "house rule;" not in page.text


def test_a_rule_gives_this_campaigns_figures(game):
    player, gm = game.browser("player"), game.user("gm")
    assert "makes exactly 10 items a month" in words(player.get(f"{RULES}batch-production/"))

    for setting, value in (("run_sizes", "set: 12"), ("peacetime_bonus", "0.125")):
        correct(game.pk, HouseRule, "", "", {"setting": setting, "value": value}, gm, "Ours.")
    batch = words(player.get(f"{RULES}batch-production/"))
    assert "makes exactly 12 (a house rule; usually 10) items" in batch
    assert "Items in a month's run (the GM) set 12 line 100" in batch
    assert "you get 12.5% (a house rule; usually 10%) more" in words(player.get(RULES))
    assert player.get(f"{RULES}no-such-rule/").status_code == 404


def test_a_form_and_a_refusal_link_to_their_rule(game):
    player = game.browser("player")
    form = player.get(f"{SHEET}new/?type=lay-down-warships", headers=HTMX)
    assert f'href="{RULES}warship-building/"' in form.text
    game.order("germany", "educate-manpower", amount="1000000")
    assert f'href="{RULES}educating-manpower/"' in player.get(SHEET).text


def test_a_forms_help_gives_this_campaigns_figures(game):
    player, gm = game.browser("player"), game.user("gm")
    form = f"{SHEET}new/?type=build-tools"
    assert "A line costs 500 times, takes 2 months" in words(player.get(form, headers=HTMX))

    for setting, value in (("tool_costs", "line: 1200"), ("set_up_months", "line: 1")):
        correct(game.pk, HouseRule, "", "", {"setting": setting, "value": value}, gm, "Ours.")
    assert "A line costs 1,200 times, takes 1 month and" in words(player.get(form, headers=HTMX))
    figures = words(player.get("/campaigns/war/figures/"))
    assert "line 1,200 (was 500)" in figures
    assert "the book 10,000,000" in figures
    assert "the book 1942" in figures


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def test_every_figure_in_the_help_of_orders_and_questions_is_a_setting(each_ruleset):
    settings = RULESETS[each_ruleset].settings()
    world = SimpleNamespace(settings=settings)
    own = [kind for kind in kinds_of(Filled) if f"rulesets.{each_ruleset}." in kind.__module__]
    texts = [one.explanation(world) for kind in own for one in (kind, *kind.inputs.values())]
    assert len(texts) > 50
    assert [text for text in texts if "{" in text] == []
