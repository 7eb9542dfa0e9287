import re

import pytest
from django.core.exceptions import ValidationError

from campaign.corrections import correct
from campaign.engine.command import Command
from campaign.engine.inputs import Many, Pick
from campaign.engine.refusals import NotYours
from campaign.models import Act
from campaign.models.state import Commander
from campaign.sheets import mark
from campaign.teams import Leadership, force_code, forces_of
from military.models.fleets import NavalGroup
from rulesets.grand_strategy.models.forces import Formation, Unit
from rulesets.grand_strategy.models.sea import TaskForce
from tests.cast import API, DESK, HTMX, SHEET, words
from tests.secrecy.rival import all_that_the_rival_can_get
from tests.web.test_map import GERMANY, PANZERS

TEAM = "/campaigns/war/nations/germany/team/"
ORDERS = f"{API}nations/germany/sheet/orders/"
OWN, OTHER = "de-arm-1", "de-inf-29"


def leader(game, name="player"):
    return Leadership(game.pk, "germany", game.user(name))


def new_post(game, name):
    leader(game).add_post(name)
    return next(post.key for post in game.world.all(Commander) if post.name == name)


@pytest.fixture
def north(game):
    """The player leads. The teammate holds this post, with the corps of one panzer division."""
    post = new_post(game, "North")
    leader(game).seat("teammate", post)
    leader(game).hand_over([f"formations:{corps(game)}"], post)
    return post


def corps(game):
    return game.world.get(Unit, OWN).formation


def commit(game, who, *units):
    values = {"units": units, "theatre": "poland"}
    body = {**game.stage, "type": "commit-to-theatre", "values": values}
    return game.program(who).post(ORDERS, body, format="json")


def press(game, who, button):
    return game.browser(who).post(f"{SHEET}do/", {**game.stage, "do": button}, headers=HTMX)


def change_team(game, who, **values):
    return words(game.browser(who).post(TEAM, values, follow=True))


def test_a_leader_makes_a_post_seats_a_teammate_and_hands_over_forces(game):
    assert "The post North <1> is made" in change_team(game, "player", do="add", name=" North  <1>")
    [post] = game.world.all(Commander)
    group = game.world.of(NavalGroup, "germany")[0]
    change_team(game, "player", do="seat", player="teammate", post=post.key)
    forces = [f"formations:{corps(game)}", f"naval_groups:{group.key}"]
    change_team(game, "player", do="hand-over", forces=forces, post=post.key)
    world = game.world
    assert game.seat("teammate").posts == {"germany": post.key}
    assert world.get(Unit, OWN).commanded_by(world) == post.key
    assert world.get(Unit, OTHER).commanded_by(world) == ""
    assert world.get(NavalGroup, group.key).amount == group.amount
    assert TaskForce(groups=[group.key]).commanded_by(world) == post.key
    assert not Act.objects.exists()
    game.play()
    assert game.world.get(Unit, OWN).commanded_by(game.world) == post.key


def test_a_member_orders_only_their_own_forces(game, north):
    army = game.world.get(Formation, corps(game)).parent
    for units in ([OTHER], [OWN, OTHER], [army]):
        assert commit(game, "teammate", *units).status_code == 403
    values = {**game.stage, "units": OTHER, "theatre": "poland"}
    page = game.browser("teammate").post(f"{SHEET}new/?type=commit-to-theatre", values)
    assert "is under the leader" in re.search('id="id_units-error".*', page.text)[0]
    assert game.lines() == []
    assert commit(game, "teammate", corps(game)).status_code == 201
    assert commit(game, "player", OWN, OTHER).status_code == 201
    body = {**game.stage, "values": {"units": [OTHER], "theatre": "poland"}}
    assert game.program("teammate").put(f"{ORDERS}1/", body, format="json").status_code == 403
    assert game.lines()[0]["values"]["units"] == [corps(game)]


def test_forms_and_the_api_offer_a_member_only_their_own_forces(game, north):
    own = {corps(game), *(u.key for u in game.world.all(Unit) if u.formation == corps(game))}
    page = game.browser("teammate").get(f"{SHEET}new/?type=commit-to-theatre", headers=HTMX).text
    offered = dict(re.findall(r'data-depth="(\d)"><input [^>]*value="([^"]+)"', page)[::-1])
    assert set(re.findall(r'name="units" value="([^"]+)"', page)) == own
    assert (offered["0"], set(offered)) == (corps(game), {"0", "1"})
    kinds = game.program("teammate").get(f"{API}nations/germany/order-types/").json()
    fields = {(kind["type"], field["name"]): field for kind in kinds for field in kind["fields"]}
    assert set(fields["commit-to-theatre", "units"]["choices"]) == own
    assert fields["naval-move", "groups"]["choices"] == {}
    assert not any(kind["public_at_once"] for kind in kinds)
    forces = game.browser("teammate").get("/campaigns/war/nations/germany/forces/?show=all").text
    assert set(re.findall(r'name="units" value="([^"]+)"', forces)) == own


def test_a_force_that_is_only_mentioned_may_be_anyones(game, north):
    command = Command(game.world, "germany", north)
    assert not command.may_pick(Many(Pick("Go", Unit)), OTHER)
    assert command.may_pick(Many(Pick("Wait for", Unit, only_mentions=True)), OTHER)


def test_a_member_changes_only_their_own_lines_and_the_leader_any(game, north):
    commit(game, "player", OWN)
    buy = {**game.stage, "city": "berlin", "units": 5}
    game.browser("teammate").post(f"{SHEET}new/?type=produce-supply", buy)
    program, before = game.program("teammate"), game.lines()
    lines = program.get(f"{API}nations/germany/sheet/").json()["lines"]
    assert [(line["by"], line["yours"]) for line in lines] == [
        ("player", False),
        ("teammate", True),
    ]
    assert program.delete(f"{ORDERS}1/?stage=1-orders").status_code == 403
    assert "not yours" in game.browser("teammate").get(f"{SHEET}1/").text
    for button in ("remove 1", "move 2 1", "ready", "suggest"):
        assert "leader" in press(game, "teammate", button).text
    assert game.lines() == before
    page = game.browser("teammate").get(SHEET).text
    offered = re.findall(r'aria-label="(\w+) line (\d)', page)
    assert offered == [(verb, "1") for verb in ("Edit", "Duplicate", "Remove")]
    assert "by teammate" in game.browser("player").get(SHEET).text

    game.browser("player").post(f"{SHEET}2/", buy | {"units": 6})
    assert "not yours" in press(game, "teammate", "remove 2").text
    press(game, "player", "remove 2")
    assert len(game.lines()) == 1


def test_a_member_makes_no_declarations(game, north):
    revision = game.campaign.head.number
    war = {**game.stage, "type": "declare-war", "values": {"other": "france"}}
    assert game.program("teammate").post(ORDERS, war, format="json").status_code == 403
    browser = game.browser("teammate")
    page = browser.post(f"{SHEET}new/?type=declare-war", {**game.stage, "other": "france"})
    assert "leader can make declarations" in page.text
    assert "declare-war" not in browser.get(SHEET).text
    assert game.campaign.head.number == revision


def test_the_leader_and_the_gm_see_who_is_done_in_this_window(game, north):
    assert "teammate: not done" in words(game.browser("player").get(SHEET))
    assert "Your part of the orders for May 1939 is done" in words(press(game, "teammate", "done"))
    for who, url in (("player", SHEET), ("gm", DESK)):
        assert "teammate: done" in words(game.browser(who).get(url))
    game.play()
    program, url = game.program("teammate"), f"{API}nations/germany/sheet/"
    assert program.get(url).json()["done"] == []
    assert program.patch(url, {**game.stage, "ready": True}, format="json").status_code == 403
    assert program.patch(url, {**game.stage, "done": True}, format="json").json()["done"] == [north]


def test_a_members_change_takes_back_the_leaders_ready(game, north):
    press(game, "player", "ready")
    commit(game, "player", OTHER)
    assert game.pen().sheet.ready
    commit(game, "teammate", OWN)
    assert not game.pen().sheet.ready


def test_a_members_line_goes_with_its_forces(game, north):
    commit(game, "teammate", OWN)
    south = new_post(game, "South")
    leader(game).hand_over([f"units:{OWN}"], south)
    [line] = game.lines()
    assert [game.pen(post=post).may_change(line) for post in (north, south)] == [False, True]


def test_edits_that_cross_lose_nothing(game, north):
    member, head = game.pen(post=north), game.pen()
    kind = member.order_types["commit-to-theatre"]
    assert member.sheet.lines == head.sheet.lines == []
    seen = mark(member.add(kind, {"units": [OWN], "theatre": "poland"}))
    head.add(kind, {"units": [OTHER], "theatre": "poland"})
    member.set_done(True)
    head.set_ready(True)
    member.change(1, {"units": [OWN], "theatre": "the-west"})
    assert "has just changed this line" in press(game, "player", f"remove 1 {seen}").text
    url = f"{ORDERS}1/?stage=1-orders&mark={seen}"
    assert game.program("player").delete(url).status_code == 409
    assert (len(game.lines()), game.pen().sheet.done) == (2, [north])

    leader(game).hand_over([f"formations:{corps(game)}"], "")
    with pytest.raises(NotYours):
        member.add(kind, {"units": [OWN], "theatre": "poland"})


def test_a_formation_is_handed_over_with_all_that_is_under_it(game, north):
    south = new_post(game, "South")
    with pytest.raises(ValidationError, match="is under North along with"):
        leader(game).hand_over([f"units:{OWN}"], "")
    leader(game).hand_over([f"formations:{game.world.get(Formation, corps(game)).parent}"], south)
    assert game.world.get(Unit, OWN).commanded_by(game.world) == south
    leader(game).remove_post(south)
    assert game.world.get(Unit, OWN).commanded_by(game.world) == ""


def test_bad_changes_to_a_team_are_refused_with_the_reason(game, north):
    Leadership(game.pk, "france", game.user("rival")).add_post("Theirs")
    [theirs] = game.world.of(Commander, "france")
    revision = game.campaign.head.number
    for values, reason in (
        ({"do": "add", "name": "  "}, "Give the post a name"),
        ({"do": "add", "name": "x" * 61}, "at most 60 characters"),
        ({"do": "add", "name": "north"}, "a post called North already"),
        ({"do": "rename", "post": theirs.key, "name": "Ours"}, "no such post"),
        ({"do": "remove", "post": north}, "First give teammate another post"),
        ({"do": "seat", "player": "player", "post": north}, "only leader"),
        ({"do": "seat", "player": "rival", "post": north}, "does not play this nation"),
        ({"do": "hand-over", "post": north}, "Tick the forces"),
        ({"do": "hand-over", "post": north, "forces": "units:fr-inf-1"}, "no longer on the books"),
    ):
        assert reason in change_team(game, "player", **values)
    promotion = {"do": "seat", "player": "teammate", "post": ""}
    assert game.browser("teammate").post(TEAM, promotion).status_code == 403
    assert game.browser("rival").get(TEAM).status_code == 404
    assert (game.campaign.head.number, game.seat("player").posts) == (revision, {})


def test_two_leaders_cannot_unseat_each_other(game):
    post, first, second = new_post(game, "North"), leader(game), leader(game, "teammate")
    first.seat("teammate", post)
    with pytest.raises(ValidationError, match="Only a leader"):
        second.seat("player", post)


def test_the_gm_keeps_a_leader_and_hands_a_post_on(game, north):
    def post(path, **values):
        return game.browser("gm").post(f"/admin/desk/war/people/{path}", values).text

    leaving = {"nations": "germany", "sheet": "stands"}
    assert "Germany would have no leader" in post(
        f"{game.seat('player').pk}/", **leaving, who="nobody"
    )
    assert game.seat("player").active
    assert "a nation that they play" in post(
        "", who="@ally", role="player", nations="japan", posts=north
    )
    post(f"{game.seat('teammate').pk}/", **leaving, who="@ally")
    assert game.seat("ally").posts == {"germany": north}


def test_a_member_whose_post_the_gm_removes_does_not_become_a_leader(game):
    new_post(game, "North")
    [post] = game.world.all(Commander)
    leader(game).seat("teammate", post.key)
    correct(game.pk, Commander, post.key, str(post.since), None, game.user("gm"), "Gone")
    assert commit(game, "teammate", OWN).status_code == 403
    assert "A post that is gone" in game.browser("player").get(TEAM).text


def test_only_the_gm_changes_posts_under_a_draft(game):
    game.resolve()
    assert "The GM is resolving May 1939" in change_team(game, "player", do="add", name="North")
    change_team(game, "gm", do="add", name="North")
    assert Act.objects.last().text == "Germany's team. The post North is made."


def test_another_nation_learns_nothing_of_a_team(game):
    before = all_that_the_rival_can_get(game)
    post = new_post(game, "North")
    leader(game).seat("teammate", post)
    leader(game).hand_over([f"units:{OWN}"], post)
    assert all_that_the_rival_can_get(game) == before


def test_in_every_ruleset_a_member_is_offered_a_force_once_it_is_handed_over(each_game):
    game, nation = each_game, each_game.players["player"]
    leader = Leadership(game.pk, nation, game.user("player"))
    leader.add_post("Reserve of the test")
    post = next(one.key for one in game.world.all(Commander) if one.name == "Reserve of the test")
    forces = list(forces_of(game.world, nation))

    def offered(pen):
        inputs = (one for kind in pen.order_types.values() for one in kind.inputs.values())
        keys = {key for one in inputs if not one.only_mentions for key in pen.command.options(one)}
        return keys & {force.key for force in forces}

    assert offered(game.pen(nation, post=post)) == set()
    leader.hand_over({force_code(force) for force in forces}, post)
    assert offered(game.pen(nation, post=post)) == offered(game.pen(nation)) != set()


def test_the_map_holds_a_member_to_their_own_forces(game):
    post, url = new_post(game, "North"), GERMANY + PANZERS
    leader(game).seat("teammate", post)
    code = re.search(r'name="do" value="(\w+)"', game.browser("player").get(url).text)[1]
    member = game.browser("teammate")
    assert code not in member.get(url).text
    assert "is under the leader" in member.post(url, {**game.stage, "do": code}, follow=True).text
    assert game.lines() == []
    leader(game).hand_over({force_code(one) for one in forces_of(game.world, "germany")}, post)
    member.post(url, {**game.stage, "do": code})
    assert [line["by"] for line in game.lines()] == ["teammate"]
