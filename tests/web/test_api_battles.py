"""A battle's round trip with tokens alone."""

import pytest

from campaign.models import Notice
from military.models.battles import BattleReport
from tests.cast import API, Game
from tests.web.test_api_reach import ok, rows

GERMAN, SOVIET, WHOLE = (
    f"{API}nations/{key}/battles/1-bialystok/" for key in ("germany", "soviet-union", "gm")
)
RESULT = f"{API}battles/1-bialystok/result/"
WON = {"verdict": {"winner": "germany"}}


@pytest.fixture
def week(db):
    game = Game(ruleset="eastern_front")
    for division in ("6th-panzer-division", "7th-panzer-division"):
        game.order("germany", "road-move", division=division, to="bialystok")
    game.play()
    return game


def test_both_sides_report_and_the_gm_accepts(week):
    german, soviet, gm = map(week.program, ("player", "rival", "gm"))
    assert [one["key"] for one in rows(german.get(f"{API}battles/?yours=true"))] == ["1-bialystok"]
    battle = ok(german.get(GERMAN))
    assert battle["briefings"] and battle["stances"] == ["reports"]
    assert {unit["nation"] for unit in battle["units"]} == {"germany"}
    assert "winner" in [field["name"] for field in battle["verdict_fields"]]
    assert soviet.get(GERMAN).status_code == soviet.get(WHOLE).status_code == 404

    unit = battle["units"][0]
    equipment, had = next(iter(unit["equipment"].items()))
    result = WON | {"losses": [{"unit": unit["key"], "equipment": equipment, "lost": 1}]}
    checked = ok(german.post(f"{GERMAN}check/", result))
    assert checked["closing"][unit["key"]][equipment] == had - 1
    report = {"stance": "reports", "seen": 0, "result": result}
    assert ok(german.post(f"{GERMAN}reports/", report))["result"] == checked
    assert ok(soviet.get(SOVIET))["result"] is None
    assert gm.put(RESULT, {**week.stage, "seen": 1}).status_code == 409

    confirming = {"stance": "confirms", "seen": 0, "result": WON | {"table": "Type,Lost\nT-34,6"}}
    assert soviet.post(f"{SOVIET}reports/", confirming).status_code == 409
    assert ok(soviet.post(f"{SOVIET}reports/", confirming | {"seen": 1}))["state"] == "confirmed"
    assert ok(gm.put(RESULT, {**week.stage, "seen": 2}))["state"] == "accepted"
    week.play()
    told = Notice.objects.get(text__startswith="The Germans win the battle in Bialystok").text
    assert "6 × T-34." in told
    assert ok(german.get(GERMAN))["state"] == "over"


def test_a_gm_gives_a_result_outright(week):
    gm = week.program("gm")
    unit = ok(gm.get(WHOLE))["units"][0]
    result = WON | {"losses": [{"unit": unit["key"], "fates": {"evaporated": True}}]}
    accepted = ok(gm.put(RESULT, {**week.stage, "seen": 0, "result": result}))["result"]
    assert accepted["closing"][unit["key"]] == dict.fromkeys(unit["equipment"], 0)


def test_a_wrong_result_is_refused_at_its_place(week):
    german, tank = week.program("player"), {"unit": "G3", "equipment": "Pz IV"}
    for change, place, message in [
        ({"losses": [tank | {"lost": 1}, tank | {"lost": 16}]}, "result.losses.1", "had 15"),
        ({"losses": [{"unit": "6th Mechanised Corps", "lost": 1}]}, "result.losses.0", "no unit"),
        ({"losses": [tank | {"lsot": 1}]}, "result.losses.0.lsot", "Did you mean lost"),
        ({"losses": [tank | {"fates": {"gone": True}}]}, "result.losses.0.fates", "no fate"),
        ({"table": "Type,Left\nPz IV,30"}, "result.table", "There were 29"),
        ({"nothing_lost": True, "verdict": {"winer": 1}}, "result.verdict.winer", "Did you mean"),
        ({"nothing_lost": True, "aftermath": {"mars": {"a": 1}}}, "result.aftermath.mars", "such"),
        ({}, "result", "Give one of"),
    ]:
        report = {"stance": "reports", "seen": 0, "result": WON | change}
        assert message in german.post(f"{GERMAN}reports/", report).json()["fields"][place][0]
    assert not BattleReport.objects.exists()
