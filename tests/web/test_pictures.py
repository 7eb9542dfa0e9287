"""The tech tree, the timeline, the catalogue, and the order of battle in every ruleset."""

import html
import re
from types import SimpleNamespace

import pytest

from campaign.corrections import correcting
from campaign.models import Nation, Seat
from campaign.pictures.catalogue import Catalogue, Ware, sorted_by
from campaign.rewinding import rewind
from economy.models import ResearchProject
from military.atlas import Atlas
from military.order_of_battle.feature import OrderOfBattle
from rulesets.grand_strategy.models import Tech
from rulesets.grand_strategy.research.tree import Tree
from tests.cast import Game, opening, words

HOME = "/campaigns/war/nations/germany/"
TREE, TIMELINE, CATALOGUE = (f"{HOME}{page}/" for page in ("tech-tree", "timeline", "equipment"))
PANTHER = ["de-heavy-chassis", "de-tiger", "de-assault-squad", "de-pak-40", "de-panther"]


def press(game, **button):
    return words(game.browser("player").post(TREE, game.stage | button, follow=True))


def queued(game):
    return [line["values"]["topics"] for line in game.lines() if line["type"] == "research-list"]


def test_a_click_queues_an_item_after_all_that_it_needs_and_only_once(game):
    assert "PzKpfw-V Panther Queued, no. 5" in press(game, queue="de-panther")
    assert "already" in press(game, queue="de-panther")
    assert queued(game) == [PANTHER]
    assert "Not on your list: PzKpfw-VI Tiger." in press(game, drop="de-tiger")
    assert queued(game) == [[key for key in PANTHER if key != "de-tiger"]]


def test_taking_off_the_last_item_removes_the_line(game):
    assert "Forecast to start" in press(game, queue="de-ju-88")
    press(game, drop="de-ju-88")
    assert game.lines() == []


def test_a_foreign_item_or_a_stale_page_changes_nothing(game):
    assert "not in your tech tree" in press(game, queue="fr-s-40")
    stale = game.stage
    game.play()
    press(game, queue="de-ju-88", **stale)
    assert queued(game) == []


def test_items_that_need_each_other_are_each_queued_once():
    world = opening().following()
    rows = dict(world.rows(Tech))
    rows["de-heavy-chassis"] = looped = rows["de-heavy-chassis"].clone()
    looped.requires = ["de-tiger"]
    bent = type(world)(world.ruleset, 1, lambda m: rows if m is Tech else world.rows(m))
    assert Tree(bent, "germany", []).brought_by("de-tiger") == PANTHER[:2]


def test_research_is_forecast_and_then_keeps_its_beginning_and_hides_its_roll(game):
    game.order("germany", "research-list", topics=["de-ju-88"])
    player, dates = game.browser("player"), "Usable between July 1939 and May 1940."
    assert f"Research: Ju 88 Forecast {dates}" in words(player.get(TIMELINE))
    game.play()
    for name in ("player", "gm"):
        assert f"Research: Ju 88 Begun May 1939. {dates}" in words(game.browser(name).get(TIMELINE))
    assert f"Ju 88 Under way · 1939 {dates}" in words(player.get(TREE))


def test_a_build_is_forecast_with_its_place_and_can_be_placed_once_paid(db):
    war = Game(ruleset="weltkrieg")
    Seat.objects.filter(user__username="player").update(nations=["germany"])
    war.order("germany", "build-unit", arm="infantry", strength=2, count=2, called="<b>Guards")
    player, due = war.browser("player"), "Usable from February 1915. At Berlin."
    assert f"2 × <b>Guards (2-4) Forecast {due}" in words(player.get(TIMELINE))
    war.play()
    assert f"2 × <b>Guards (2-4) Begun August 1914. {due} Place" in words(player.get(TIMELINE))
    assert player.get(TREE).status_code == 404


def test_what_a_rewind_brings_back_keeps_its_beginning(db):
    war = Game(ruleset="weltkrieg")
    war.order("germany", "build-rpl", points=2)
    war.play()
    war.play()
    last = war.campaign.head.number
    rewind(war.pk, last, last, war.user("gm"), "A slip.")
    assert "Begun August 1914. Usable from September" in words(war.browser("gm").get(TIMELINE))


@pytest.mark.parametrize("name", ["ally", "observer", "stranger"])
def test_others_do_not_find_them(game, name):
    browser = game.browser(name)
    replies = [*map(browser.get, (TREE, TIMELINE, CATALOGUE)), browser.post(TREE)]
    assert {reply.status_code for reply in replies} == {404}


def test_the_catalogue_filters_sorts_and_keeps_ticks_that_it_hides(game):
    query = {"q": "pzkpfw", "sort": "-AT", "compare": ["tiger", "rifle-squad", "nonsense"]}
    page = game.browser("player").get(CATALOGUE, query)
    listed = re.findall(r'checkbox" name="compare" value="(.*?)"', page.text)
    ratings = [
        game.world.rows(game.campaign.ruleset.tables_by_name["equipment"])[k] for k in listed
    ]
    assert [one.at for one in ratings] == sorted((one.at for one in ratings), reverse=True)
    assert len(listed) > 3
    assert all("PzKpfw" in one.name for one in ratings)
    assert 'type="hidden" name="compare" value="rifle-squad"' in page.text
    assert "To be had No design Order" in words(page)


def test_the_catalogue_puts_empty_cells_last_even_from_the_lowest_up():
    def row(name, cells):
        return SimpleNamespace(ware=Ware(name, name, "Gun", 0, "", None), cells=cells)

    rows = [row("a", {}), row("b", {"AT": 9}), row("c", {"AT": 2})]
    assert [one.ware.name for one in sorted_by(rows, "AT")] == ["c", "b", "a"]


def test_the_catalogues_pages_hold_each_type_once_and_keep_the_ticks_of_the_others(game):
    player, types = game.browser("player"), game.campaign.ruleset.tables_by_name["equipment"]
    listed, pages = [], []
    while not pages or ">Next<" in pages[-1]:
        pages.append(player.get(CATALOGUE, {"page": len(pages) + 1, "compare": listed[:1]}).text)
        listed += re.findall(r'checkbox" name="compare" value="(.*?)"', pages[-1])
    assert sorted(listed) == sorted(game.pen().view.rows(types))
    assert f'type="hidden" name="compare" value="{listed[0]}"' in pages[1]


def test_a_listed_price_is_what_the_linked_order_pays(game):
    wares = game.campaign.ruleset.feature(Catalogue)
    ware = next(one for one in wares.wares(game.world, "germany") if one.key == "pzkpfw-iii-e")
    values = ware.shortcut.values
    game.order("germany", ware.shortcut.order.name, **values)
    title = {"mass": "On lines", "batch": "In batches", "individual": "Singly"}[values["method"]]
    price = wares.cells(game.world, "germany", ware.key)[title] * values["quantity"]
    assert any(
        f"{int(price):,} points" in entry["working"] for entry in game.pen().forecast().entries
    )


def test_every_link_leads_to_a_filled_form_or_a_piece_on_the_map(each_game):
    game, nation = each_game, each_game.players["player"]
    player, home = game.browser("player"), f"/campaigns/war/nations/{nation}/"
    view, ruleset = game.pen(nation).view, game.campaign.ruleset
    links = re.findall(r'href="([^"]*/new/[^"]*)#editor"', player.get(f"{home}equipment/").text)
    for link in {link.partition("&")[0]: html.unescape(link) for link in links}.values():
        form = player.get(link).text
        for value in re.findall(r"&(?:item|items|strike|equipment|arm)=([^&]*)", link):
            assert f'value="{value}" selected' in form, link
    entries = list(ruleset.feature(OrderOfBattle).entries(view, nation))
    pieces = {piece.key for piece in ruleset.feature(Atlas).pieces(view)}
    assert set() < {one.piece for one in entries if one.piece and one.place} <= pieces


def test_a_formation_opens_by_itself_and_a_long_list_opens_folded(game):
    player = game.browser("player")
    whole = player.get(f"{HOME}forces/?show=all").text
    folded = player.get(f"{HOME}forces/").text
    under = re.findall(r'href="(\?under=[^"]*)"', folded)
    assert len(under) == whole.count("?under=")
    opened = player.get(f"{HOME}forces/{under[0]}").text
    assert folded.count("<details>") < opened.count("<details>") < whole.count("<details>")


def test_an_order_for_one_force_takes_one_tick(db):
    game = Game(ruleset="island_war")
    player, page = (
        game.browser("player"),
        f"/campaigns/war/nations/{game.players['player']}/forces/",
    )
    keys = re.findall(r'name="units" value="(.*?)"', player.get(page).text)
    assert "Tick only one" in player.post(page, {"type": "move", "units": keys[:2]}).text
    assert player.post(page, {"type": "move", "units": keys[0]}).url.endswith(f"force={keys[0]}")


def test_research_that_goes_on_past_its_earliest_date_is_given_a_later_one(game):
    game.order("germany", "research-list", topics=["de-ju-88"])
    game.play()
    with correcting(game.pk, game.user("gm"), "The slowest roll.") as (_, turn):
        project = turn.get(ResearchProject, "germany:de-ju-88")
        project.due = project.latest if project.due != project.latest else project.latest - 1
    game.play()
    assert game.world.date(game.world.now) == "July 1939"
    assert "Usable between August 1939 and May 1940." in words(game.browser("player").get(TREE))


def test_a_nations_colour_is_drawn(game):
    page = game.browser("player").get("/campaigns/war/tables/nations/")
    assert f'fill="{game.world.get(Nation, "germany").colour}"' in page.text
