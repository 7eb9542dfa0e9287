import re
from pathlib import Path

from campaign.corrections import correct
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
