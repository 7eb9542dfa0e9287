"""What a token can read and do beyond the tables: sheets, messages, teams and the GM's desk."""

import subprocess
import sys
from pathlib import Path

import pytest

from campaign import drafts
from campaign.models import Report
from tests.cast import API, Game

GERMANY = f"{API}nations/germany/"
SHEET = f"{GERMANY}sheet/"
CLIENT = Path(__file__).parents[2] / "docs" / "example_client.py"


def ok(reply):
    assert reply.status_code in (200, 201, 202), reply.text
    return reply.json()


def rows(reply):
    return ok(reply)["results"]


def supply(units):
    return {"type": "produce-supply", "values": {"city": "berlin", "units": units}}


def amounts(sheet):
    return [line["values"]["units"] for line in sheet["lines"]]


def resolved(game, gm):
    drafts.run(ok(gm.post(f"{API}draft/", game.stage))["number"])
    return ok(gm.get(f"{API}draft/"))


def test_the_example_client_plays_a_turn_with_nothing_but_a_token(live_server, each_ruleset):
    game = Game(ruleset=each_ruleset)
    own, first = game.players["player"], game.stage

    def run(who):
        command = [sys.executable, CLIENT, live_server.url, game.seat(who).issue_token()]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert "(done)" in run("player")
    assert game.pen(own).sheet.ready
    assert "Published" in run("gm")
    assert game.stage != first
    assert Report.objects.get(nation=own).document["orders"]


def test_many_lines_are_saved_whole_or_not_at_all(game):
    program = game.program("player")
    wrong = program.post(f"{SHEET}batch/", {**game.stage, "orders": [supply(1), supply(0)]})
    assert list(wrong.json()["fields"]) == ["orders.1.values.units"]
    assert game.lines() == []

    seal = ok(program.post(f"{SHEET}batch/", {**game.stage, "orders": [supply(1), supply(2)]}))[
        "seal"
    ]
    moved = ok(program.post(f"{SHEET}orders/2/move/", {**game.stage, "position": 1}))
    assert amounts(moved) == [2, 1]
    anew = {**game.stage, "orders": [supply(3)], "replace": True}
    assert program.post(f"{SHEET}batch/", anew).status_code == 400
    assert program.post(f"{SHEET}batch/", anew | {"seal": seal}).status_code == 409
    replaced = ok(program.post(f"{SHEET}batch/", anew | {"seal": moved["seal"]}))
    assert amounts(replaced) == [3]
    undone = program.post(f"{SHEET}undo/", {**game.stage, "ticket": replaced["undo"]["ticket"]})
    assert amounts(ok(undone)) == [2, 1]


def test_a_preview_and_a_projection_agree_with_the_turn(game):
    program = game.program("player")
    [tried] = ok(program.post(f"{SHEET}preview/", {"orders": [supply(100)]}))["lines"]
    assert game.lines() == []
    ok(program.post(f"{SHEET}orders/", game.stage | supply(100)))
    ok(program.patch(SHEET, {**game.stage, "ready": True}))
    figures = ok(program.get(f"{GERMANY}projection/?turns=1"))["figures"]
    game.play()
    assert Report.objects.get(nation="germany").document["orders"] == [tried]
    closing = {label: points[-1]["amount"] for label, points in figures.items()}
    assert closing == ok(program.get(GERMANY))["figures"]
    assert [one["number"] for one in rows(program.get(f"{GERMANY}receipts/"))] == [1]
    assert ok(program.get(f"{GERMANY}receipts/1/"))["lines"][0]["text"] == tried["text"]


def test_a_gm_rules_on_a_draft_and_publishes_what_was_read(game):
    game.order("germany", "request", text="May we build a canal?")
    game.order("germany", "produce-supply", city="berlin", units=5)
    gm, player = game.program("gm"), game.program("player")
    veto = {**game.stage, "mark": ok(gm.get(SHEET))["lines"][1]["mark"], "reason": "A strike"}
    ok(gm.post(f"{SHEET}orders/2/veto/", veto))
    ok(gm.put(f"{API}rulings/paragraph/", {**game.stage, "text": "A comet is seen."}))
    draft = resolved(game, gm)
    [question], first = draft["questions"], {"draft": draft["number"]}
    assert (draft["status"], question["open"]) == ("asking", True)
    assert "A strike" in draft["exceptions"]["germany"][-1]["reason"]
    assert gm.post(f"{API}draft/publish/", first).status_code == 409

    answer = {**first, "key": question["key"], "values": {"repply": "Dig away."}}
    assert "Did you mean reply" in gm.post(f"{API}draft/answers/", answer).text
    ruled = ok(gm.post(f"{API}draft/answers/", answer | {"values": {"reply": "Dig away."}}))
    assert (ruled["current"], ruled["questions"][0]["answer"]["reply"]) == (False, "Dig away.")
    second = {"draft": resolved(game, gm)["number"], "deadline": "2100-01-01T12:00+01:00"}
    reviewed = ok(gm.get(f"{API}draft/reports/germany/"))
    assert gm.post(f"{API}draft/publish/", first).status_code == 409
    assert ok(gm.post(f"{API}draft/publish/", second))["deadline"] == "2100-01-01T11:00:00Z"

    assert ok(player.get(f"{API}reports/germany/1/"))["document"] == reviewed["document"]
    assert "Dig away." in reviewed["text"]
    gazette = rows(game.program("observer").get(f"{API}gazette/"))
    assert "A comet is seen." in [one["text"] for one in gazette]
    assert rows(player.get(f"{API}dice/?turn=1"))[0]["open_seed"]["value"]


def test_a_gm_amends_skips_and_withdraws(game):
    game.order("germany", "produce-supply", city="berlin", units=5)
    gm, why = game.program("gm"), {**game.stage, "reason": "Floods"}
    line = {**why, "mark": ok(gm.get(SHEET))["lines"][0]["mark"], "values": supply(2)["values"]}
    ok(gm.post(f"{SHEET}orders/1/amend/", line))
    phase = game.campaign.plan.phases[0].title
    _, skipped = ok(gm.post(f"{API}rulings/skip/", {**why, "phase": phase}))
    assert len(ok(gm.post(f"{API}rulings/withdraw/", {**game.stage, "key": skipped["key"]}))) == 1
    resolved(game, gm)
    assert "Produce 2 supply" in ok(gm.get(f"{API}draft/reports/germany/"))["text"]


def test_a_gm_moves_the_clock(game):
    gm = game.program("gm")
    assert ok(gm.post(f"{API}pause/", game.stage))["paused"]
    for wrong in ("2001-01-01T00:00Z", "9999-12-31T23:59-10:00", "soon"):
        refused = gm.put(f"{API}deadline/", {**game.stage, "deadline": wrong})
        assert list(refused.json()["fields"]) == ["deadline"]
    now = ok(gm.put(f"{API}deadline/", {**game.stage, "deadline": "2100-01-01T00:00Z"}))
    assert (now["paused"], now["deadline"]) == (False, "2100-01-01T00:00:00Z")
    later = {**game.stage, "deadline": "2100-01-02T00:00Z", "nation": "italy"}
    assert ok(gm.put(f"{API}deadline/", later))["reopened"] == {"italy": "2100-01-02T00:00:00Z"}


def test_only_a_gm_has_the_desk(game):
    game.order("germany", "produce-supply", city="berlin", units=5)
    draft = game.resolve()
    posts = ["draft", "draft/answers", "draft/accept-suggestions", "draft/publish", "pause"]
    posts += ["rulings/skip", "rulings/withdraw"]
    posts += [f"nations/germany/sheet/orders/1/{deed}" for deed in ("veto", "amend")]
    for who in ("player", "rival", "observer"):
        program = game.program(who)
        for method, paths in {
            program.get: ["readiness", "draft", "draft/reports/germany", "rulings"],
            program.post: posts,
            program.put: ["deadline", "rulings/paragraph", "battles/1-west/result"],
        }.items():
            for path in paths:
                assert method(f"{API}{path}/", {"draft": draft.pk}).status_code == 403, path


def test_a_nations_own_paths_are_closed_to_others(game):
    for who in ("ally", "rival", "observer"):
        program = game.program(who)
        for nation in ("germany", "gm"):
            for path in ("receipts", "projection", "team", "threads", "addresses", "offers"):
                reply = program.get(f"{API}nations/{nation}/{path}/", {"spot": "berlin"})
                assert reply.status_code == 404, path
        for path in ("map", "news"):
            assert program.get(f"{API}{path}/?nation=germany").status_code == 404


def test_messages_reach_their_parties_and_stay_unread_until_marked(game):
    player, ally = game.program("player"), game.program("ally")
    letter = {"to": ["italy"], "subject": "The Alps", "text": "Shall we?"}
    assert "to" in player.post(f"{GERMANY}messages/", letter | {"to": ["mars"]}).json()["fields"]
    code = ok(player.post(f"{GERMANY}messages/", letter))["code"]
    thread = f"{API}nations/italy/threads/{code}/"
    [message] = ok(ally.get(thread))["messages"]
    assert (message["sender"], message["author"], message["text"]) == ("germany", "", "Shall we?")
    assert len(rows(ally.get(f"{API}nations/italy/threads/?unread=true"))) == 1
    assert ok(ally.post(f"{thread}read/"))["unread"] == 0
    ok(ally.post(thread, {"text": "Yes."}))
    assert rows(player.get(f"{GERMANY}threads/"))[0]["unread"] == 1
    assert ok(game.program("gm").get(f"{API}nations/gm/threads/{code}/"))["length"] == 2
    assert game.program("rival").get(f"{API}nations/france/threads/{code}/").status_code == 404


def test_a_leader_arranges_the_team_and_a_member_cannot(game):
    leader, team = game.program("player"), f"{GERMANY}team/"
    made = ok(leader.post(f"{team}posts/", {"name": "Army  Group North"}))
    post, force = made["posts"][0]["key"], made["forces"][0]["code"]
    ok(leader.post(f"{team}seats/", {"player": "teammate", "post": post}))
    now = ok(leader.post(f"{team}hand-over/", {"forces": [force], "post": post}))
    assert now["posts"] == [{"key": post, "name": "Army Group North", "holders": ["teammate"]}]
    assert (now["leaders"], now["forces"][0]["post"]) == (["player"], post)
    assert game.program("teammate").put(f"{team}posts/{post}/", {"name": "Mine"}).status_code == 403
    assert "First give teammate another post" in leader.delete(f"{team}posts/{post}/").text


def test_a_rule_reads_with_the_figures_in_force(game):
    program = game.program("observer")
    settings = {one["name"]: one for one in ok(program.get(f"{API}figures/"))["settings"]}
    named = next(one for one in settings.values() if "bonus" in one["name"])
    rule = ok(program.get(f"{API}rules/{named['rule']}/"))
    assert named["name"] in rule["figures"]
    assert rule["paragraphs"] and not set("<{") & set("".join(rule["paragraphs"]))
    assert program.get(f"{API}rules/no-such/").status_code == 404


@pytest.mark.parametrize("ruleset", ["grand_strategy", "island_war", "eastern_front"])
def test_a_move_that_the_map_offers_becomes_a_course_on_it(db, ruleset):
    game = Game(ruleset=ruleset)
    own, program = game.players["player"], game.program("player")
    pieces = ok(program.get(f"{API}map/"))["pieces"]
    asked = (
        ok(program.get(f"{API}nations/{own}/offers/", {"piece": piece["key"]}))["offers"]
        for piece in pieces
        if piece["movable"] and piece["nation"] == own
    )
    move = next(offer for offers in asked for offer in offers if offer["whole"])
    order = {**game.stage, "type": move["type"], "values": move["values"]}
    ok(program.post(f"{API}nations/{own}/sheet/orders/", order))
    [course] = ok(program.get(f"{API}map/"))["courses"]
    assert course["stops"][-1] == move["stops"][-1]
