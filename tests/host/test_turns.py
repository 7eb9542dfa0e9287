import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest
import time_machine
from django.core import mail
from django.db import connection
from django.utils import timezone

from campaign import drafts, outbox, rulings, store, tasks
from campaign.engine.dice import fingerprint
from campaign.engine.refusals import RuleFault
from campaign.engine.turn import Turn
from campaign.models import Draft, Entry, Report, Revision, Stage
from campaign.publishing import publish
from campaign.stages import TooLate
from economy.models import EconomyPoints
from rulesets.grand_strategy.economics import income
from tests.cast import DESK


def at_once(action, times=6):
    def attempt(_):
        try:
            return action()
        except TooLate:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as threads:
        return list(threads.map(attempt, range(times)))


def test_a_turn_is_made_once_however_many_ask(live_game):
    game, code = live_game, live_game.campaign.stage.code
    [draft_id] = {draft.pk for draft in at_once(lambda: drafts.request_draft(game.pk, code))}
    at_once(lambda: drafts.run(draft_id))
    assert Draft.objects.get().runs == 1
    assert sum(map(bool, at_once(lambda: publish(game.pk, draft_id)))) == 1
    assert Revision.objects.filter(kind="stage").count() == 1
    assert (Report.objects.count(), len(mail.outbox)) == (11, 4)


def test_lines_saved_at_once_are_all_kept(live_game):
    at_once(lambda: live_game.order("germany", "educate-manpower", amount=1))
    assert [line["number"] for line in live_game.lines()] == [1, 2, 3, 4, 5, 6]


def test_a_silent_nation_pays_normal_spending_and_keeps_its_standing_orders(game):
    game.order("italy", "domestic-spending", rate=9)
    game.play()
    game.play()
    paid = Entry.objects.filter(turn=2, rule="domestic-spending-cost")
    assert all(": 9 ×" in entry.working for entry in paid.filter(nation="italy"))
    assert all(": 7 ×" in entry.working for entry in paid.filter(nation="france"))
    assert len({entry.nation for entry in paid}) == 11


def test_any_input_makes_a_draft_stale(game):
    draft, pen = game.resolve(), game.pen("poland", by_gm=True)
    pen.add(pen.order_types["educate-manpower"], {"amount": 1})
    with pytest.raises(TooLate, match="Resolve again"):
        publish(game.pk, draft.pk)
    assert "out of date" in game.browser("gm").get(DESK).text


def test_new_code_makes_a_draft_stale(game, monkeypatch):
    draft = game.resolve()
    monkeypatch.setattr(drafts, "code_version", lambda: "newer")
    with pytest.raises(TooLate, match="Resolve again"):
        publish(game.pk, draft.pk)


def test_a_ruling_is_asked_for_again_when_its_facts_change(game):
    game.order("germany", "request", text="One canal")
    [asked] = drafts.contents(game.resolve())["result"]["questions"]
    rulings.answer(game.pk, "1-orders", asked, {"reply": "Yes"}, None)
    assert game.resolve().status == "ready"
    game.pen(by_gm=True).change(1, {"text": "Two canals"})
    assert game.resolve().status == "asking"


def test_a_rerun_with_other_orders_shifts_no_roll(game):
    topics = list(
        game.pen().order_types["research-list"].inputs["topics"].options(game.world, "germany")
    )
    game.order("germany", "research-list", topics=topics[:1])
    first = drafts.contents(game.resolve())["result"]["rolls"]
    pen = game.pen(by_gm=True)
    pen.clear()
    pen.add(pen.order_types["research-list"], {"topics": topics[1::-1]})
    assert len(first) == 1
    assert first[0] in drafts.contents(game.resolve())["result"]["rolls"]


def test_the_open_seed_is_revealed_only_on_publishing(game):
    assert game.campaign.stage.open_seed == ""
    game.play()
    stage = Stage.objects.get(turn=1)
    assert fingerprint(stage.open_seed) == stage.open_seed_hash != stage.secret_seed_hash


def test_a_phase_that_raises_is_named_and_not_tried_again(game, monkeypatch):
    monkeypatch.setattr(income, "city_income", lambda *_: 1 // 0)
    assert game.resolve().status == "failed"
    page = game.browser("gm").get(DESK).text
    assert "ZeroDivisionError" in page
    assert '<li class="failed">Economics' in page
    with time_machine.travel(timezone.now() + datetime.timedelta(hours=1)):
        assert drafts.stalled() == []
    assert Revision.objects.count() == 1


@pytest.mark.parametrize(
    ("status", "runs", "ends"),
    [("queued", 0, "ready"), ("running", 1, "ready"), ("running", 3, "failed")],
)
def test_the_sweep_takes_up_a_lost_run_but_not_for_ever(game, status, runs, ends):
    drafts.request_draft(game.pk, "1-orders")
    Draft.objects.update(status=status, runs=runs)
    tasks.sweep()
    assert Draft.objects.get().status == status
    with time_machine.travel(timezone.now() + drafts.LEASE):
        tasks.sweep()
    assert Draft.objects.get().status == ends


def test_a_failure_while_publishing_applies_nothing(game, monkeypatch):
    draft, before = game.resolve(), game.reserves()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(outbox, "post_reports", lambda *_: 1 // 0)
        publish(game.pk, draft.pk)
    assert (game.reserves(), Report.objects.count()) == (before, 0)
    publish(game.pk, draft.pk)
    assert game.reserves() > before


def test_an_amount_changed_outside_the_ledger_is_never_stored(game):
    turn = Turn(game.world)
    EconomyPoints.of(turn, "germany").amount += 1
    with pytest.raises(RuleFault, match="do not add up"):
        store.commit(game.campaign, game.world, turn.result(), "correction", None, "")


def test_past_turns_stay_as_they_were(game):
    before = game.reserves()
    game.play()
    store.forget_loaded_tables()
    past = store.world_at(game.campaign, Revision.objects.get(number=1), 1)
    assert EconomyPoints.of(past, "germany").amount == before != game.reserves()
