"""The rule cases, that they cover the rules, and that the runner passes nothing in silence."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from campaign.engine.discretion import GM_EVENTS, Request
from campaign.engine.questions import QUESTIONS
from campaign.engine.registry import RULESETS
from campaign.engine.settings import Switch
from campaign.rulebook import rules_of
from diplomacy.intelligence import AskIntelligence
from diplomacy.phases import DIPLOMACY, TRADES_AND_LOANS
from tests.runner.playing import play_case
from tests.runner.reading import SHIPPED, CaseFailed, Malformed, read_cases
from tests.runner.shape import carried_out

ROOT = Path(__file__).parent.parent

each_ruleset = pytest.mark.parametrize("name", sorted(RULESETS))


def test_case(db, rule_case):
    try:
        play_case(rule_case)
    except CaseFailed as failure:
        raise pytest.fail.Exception(str(failure), pytrace=False) from None


def cases_of(name):
    return [case.data for case in read_cases(SHIPPED / name)]


def turns_of(name):
    return [turn for case in cases_of(name) for turn in case.get("turns", ())]


@each_ruleset
def test_every_order_type_is_carried_out_in_a_case(name):
    """One that all rulesets share needs its case in only one."""
    stages = RULESETS[name].stages
    kinds = {kind for stage in stages for kind in stage.orders | stage.declarations}
    shared = {kind.name for one in (GM_EVENTS, DIPLOMACY, TRADES_AND_LOANS) for kind in one.orders}
    elsewhere = shared & carried_out(turns_of("grand_strategy"))
    assert kinds - carried_out(turns_of(name)) - elsewhere == set()


@each_ruleset
def test_every_question_is_answered_in_a_case(name):
    questions = [question for turn in turns_of(name) for question in turn.get("questions", ())]
    rules = {kind.rule for key, kind in QUESTIONS.items() if key.startswith(f"rulesets.{name}.")}
    answered = {question["rule"] for question in questions if "answer" in question}
    assert answered - ({Request.rule, AskIntelligence.rule} - rules) == rules


@each_ruleset
def test_every_switch_is_thrown_in_a_case(name):
    declared = RULESETS[name].settings.declared()
    switches = {key for key, setting in declared.items() if isinstance(setting, Switch)}
    positions = (case.get("position", {}) for case in cases_of(name))
    assert (
        switches - {key for tables in positions for key in tables.get("house_rules", ())} == set()
    )


@each_ruleset
def test_the_rulebook_has_just_the_rules_that_cases_show(name):
    shown = {rule for case in cases_of(name) for rule in case["rules"]}
    assert shown | {"campaign-setup", "gm-discretion"} == rules_of(name).keys()


def play_text(folder, text):
    (folder / "report.yaml").write_text(text, encoding="utf-8")
    for case in read_cases(folder):
        play_case(case)


def one_turn(turn):
    return f"- {{name: trial, rules: [monthly-income], base: small, turns: [{turn}]}}"


def one_order(order):
    return one_turn(f"{{orders: {{germany: [{{{order}}}]}}}}")


SPEND = "domestic-spending: {rate: 8}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: trial", "A file of cases is a list"),
        ("- {name: [", "cannot be read as YAML"),
        ("- {name: trial, name: other}", "“name” is given twice"),
        ("- {name: trial, rules: [victory]}", "“base” is missing"),
        (one_turn("{}"), "expects nothing"),
        (one_order(SPEND), "expects nothing"),
        (one_turn("{tabels: {}}"), "Did you mean tables"),
        (one_turn("{tables: {stock: []}}"), "no table “stock”"),
        (one_turn("{tables: {stocks: {}}}"), "checks nothing"),
        (one_turn("{tables: {cities: {berlin: {incme: 6}}}}"), "column of cities called “incme”"),
        (one_turn("{tables: {stocks: {germany berlin tnak: 0}}}"), "no equipment type “tnak”"),
        (one_turn("{tables: {stocks: {germany: 0}}}"), "NATION PLACE EQUIPMENT KIND"),
        (one_turn("{not_told: {spain: [tank]}}"), "no nation “spain”"),
        (one_turn("{date: April 1939, questions: []}"), "the next is May 1939"),
        (one_order(f"{SPEND}, staus: done"), "but this has domestic-spending and staus"),
        (one_order(f"{SPEND}, status: fine"), "no status “fine”"),
        (one_order("spend: {}, status: done"), "no order for germany called “spend”"),
        (one_order("domestic-spending: {rat: 8}, status: done"), "called “rat”"),
        (
            "- {name: t, rules: [victory], base: small, position: {supply: {germany oslo: 1}},"
            " opening: {wars: []}}",
            "There is no city “oslo”",
        ),
    ],
)
def test_a_malformed_case_says_what_is_wrong(db, tmp_path, text, message):
    with pytest.raises(Malformed, match=message):
        play_text(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (one_turn("{tables: {economy_points: {germany: 1}}}"), "amount is 240, not 1"),
        (one_turn("{tables: {designs: {germany tank: none}}}"), "expected None"),
        (one_turn("{tables: {regions: []}}"), "other rows"),
        (one_turn("{tables: {wars: [{attacker: italy}]}}"), "expected a row"),
        (one_turn("{entries: {monthly-income: {economy_points: {germany: 1}}}}"), "found 110"),
        (one_turn("{news: {everyone: [War]}}"), "expected “War”"),
        (one_turn("{not_told: {germany: [City income]}}"), "says “City income”"),
        (one_turn("{standing: {germany: [Spend]}}"), "expected “Spend”"),
        (one_turn("{questions: [{rule: victory}]}"), "Expected a question on victory"),
        (one_turn("{questions: [], dice: {Atomic: [6]}}"), "Rolls: expected “Atomic”"),
        (one_turn("{campaign_ends: yes}"), "The campaign ends"),
        (one_order(f"{SPEND}, status: refused"), "expected refused, but found done"),
        (one_order(f"{SPEND}, cost: {{EP: 70}}"), "found {'EP': 80}"),
        (one_order(f"{SPEND}, rule: victory"), "found domestic-spending-cost"),
        (one_order(f"{SPEND}, notes: []"), "expected none"),
        (one_order(f"{SPEND}, uncertain: yes"), "uncertain in the forecast"),
        (one_order(f"{SPEND}, rejected: {{rate: high}}"), "but it was accepted"),
        (one_order("domestic-spending: {rate: 21}, status: done"), "its form rejects it"),
        (one_order("request: {text: Help}, status: done"), "must answer the GM's question"),
        (one_order("send-funds: {receiver: italy, amount: 5}, status: done"), "forecast of italy"),
    ],
)
def test_a_wrong_expectation_fails(db, tmp_path, text, message):
    with pytest.raises(CaseFailed, match=message) as failure:
        play_text(tmp_path, text)
    assert failure.type is CaseFailed


@pytest.mark.long
def test_another_folder_runs_alone_with_the_example_from_the_docs(tmp_path):
    page = (ROOT / "docs" / "cases.md").read_text(encoding="utf-8")
    example = page.partition("```yaml\n")[2].partition("```")[0]
    (tmp_path / "report.yaml").write_text(example, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", f"--cases={tmp_path}", "--collect-only", "-q"]
    listing = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert re.findall(r"::(.*)", listing) == ["test_case[two-sets-make-twenty]"]


def test_the_example_from_the_docs_holds_up_to_its_last_figure(db, tmp_path):
    page = (ROOT / "docs" / "cases.md").read_text(encoding="utf-8")
    example = page.partition("```yaml\n")[2].partition("```")[0]
    with pytest.raises(CaseFailed, match="June 1939: stocks, germany berlin tank: amount is 20"):
        play_text(tmp_path, example.replace("berlin tank: 20", "berlin tank: 25"))
