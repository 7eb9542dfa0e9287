"""Writes a turn's declarations and orders as a player would, and checks how each ended."""

from django.core.exceptions import ValidationError

from campaign import store
from campaign.engine.forms import read_values
from campaign.engine.inputs import Pick
from campaign.engine.refusals import Refusal
from campaign.engine.results import Status
from campaign.models import GM, Nation
from campaign.sheets import Pen
from tests.runner.matching import expect_equal, expect_words, flag, number
from tests.runner.reading import CaseFailed, Malformed
from tests.runner.shape import MAP, TEXT, declarations, require, require_known, sheet_lines
from tests.runner.tables import key_named

KEEP, CANCEL = "keep", "cancel"


def pen_for(campaign, nation):
    require_known(nation, [GM, *store.current_world(campaign).rows(Nation)], "nation")
    return Pen(campaign, nation, campaign.stage.code, by_gm=nation == GM)


def _typed(world, declared, value):
    if declared.json_type == "boolean":
        return flag(value)
    pick = getattr(declared, "inner", declared)
    if isinstance(value, list):
        return [_typed(world, pick, one) for one in value]
    if not isinstance(pick, Pick) or not isinstance(value, str):
        return value
    labelled = (row.key for row in world.all(pick.model) if row.label(world) == value)
    return next(labelled, None) or key_named(world, world.ruleset.table_for(pick.model), value)


def typed_values(world, kind, values):
    """What a form would send: true or false for a tick, and a key for a row that is named."""
    title = getattr(kind, "name", kind.__name__)
    for name in require(values, MAP, f"The values of {title}"):
        require_known(name, kind.inputs, f"field of {title} called")
    return {name: _typed(world, kind.inputs[name], value) for name, value in values.items()}


def _through_form(pen, kind, values, said):
    """The values to save, or None if the form rejects them as the case says it must."""
    what = f"{pen.nation}, {kind.name}"
    typed = typed_values(store.current_world(pen.campaign), kind, values)
    try:
        saved = read_values(kind, pen.view, pen.nation, typed)
    except ValidationError as error:
        problems = {name.replace("__all__", "form"): m for name, m in error.message_dict.items()}
        if set(problems) != set(said.get("rejected", ())):
            raise CaseFailed(f"{what}: its form rejects it with {problems}.") from None
        for field, words in said["rejected"].items():
            expect_words(f"{what}, message at {field}", problems[field], [words])
        return None
    if "rejected" in said:
        raise CaseFailed(f"{what}: expected its form to reject it, but it was accepted.")
    return saved


def declare(campaign, turn):
    for nation, name, values, said in declarations(turn):
        pen = pen_for(campaign, nation)
        require_known(name, pen.declaration_types, "declaration")
        kind, reasons = pen.declaration_types[name], []
        if (saved := _through_form(pen, kind, values, said)) is None:
            continue
        try:
            pen.declare(kind, saved)
        except Refusal as refusal:
            reasons = [refusal.reason]
        wanted = [said["refused"]] if "refused" in said else []
        expect_words(f"{nation}, {name}, refusal", reasons, wanted)
        campaign = pen.campaign
    return campaign


def write_sheets(campaign, turn):
    """Give what the case says of each line, by its nation and number."""
    expected, pens = {}, {}
    for nation, name, values, said in sheet_lines(turn):
        pen = pens[nation] = pens.get(nation) or pen_for(campaign, nation)
        if name in (KEEP, CANCEL):
            line = _carried_over(pen, require(values, TEXT, f"“{name}”"), expected)
            if name == KEEP:
                expected[nation, line["number"]] = said
            elif said:
                raise Malformed("A cancelled order has no outcome.")
            else:
                pen.remove(line["number"])
            continue
        require_known(name, pen.order_types, f"order for {nation} called")
        kind = pen.order_types[name]
        if (saved := _through_form(pen, kind, values, said)) is not None:
            expected[nation, pen.add(kind, saved)["number"]] = said
    return expected


def _carried_over(pen, name, expected):
    for line in pen.sheet.lines:
        if line["type"] == name and (pen.nation, line["number"]) not in expected:
            return line
    raise CaseFailed(f"{pen.nation}: no {name} order has carried over.")


def outcome_of(outcomes, nation, line_number):
    return next(outcome for outcome in outcomes[nation] if outcome["number"] == line_number)


def _price(outcome):
    parts = (part.partition(" ") for part in outcome["cost"].split(" · ") if part)
    return {unit: number(amount) for amount, _, unit in parts}


def check_outcomes(expected, result, forecasts):
    for (nation, line_number), said in expected.items():
        outcome = outcome_of(result["outcomes"], nation, line_number)
        what, status = f"{nation}, “{outcome['text']}”", said.get("status", Status.DONE.value)
        require_known(status, [known.value for known in Status], "status")
        expect_equal(f"{what} ({outcome['reason'] or 'in full'})", outcome["status"], status)
        if "rule" in said:
            expect_equal(f"{what}, rule", outcome["rule"], said["rule"])
        if "reason" in said:
            expect_words(f"{what}, reason", [outcome["reason"]], [said["reason"]])
        if "cost" in said:
            wanted = {unit: number(amount) for unit, amount in said["cost"].items()}
            expect_equal(f"{what}, cost", _price(outcome), wanted)
        for key in ("notes", "warnings"):
            if key in said:
                expect_words(f"{what}, {key}", outcome[key], said[key])
        if "uncertain" in said:
            doubt = outcome_of(forecasts[nation].outcomes, nation, line_number)["uncertain"]
            expect_equal(f"{what}, uncertain in the forecast", bool(doubt), flag(said["uncertain"]))
