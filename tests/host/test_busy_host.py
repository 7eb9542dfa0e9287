"""What keeps a host with many campaigns on time, and within its memory."""

import threading

import time_machine
from celery import current_app

from campaign import drafts, outbox, table_cache, tasks, timekeeper
from campaign.access import Access
from campaign.models import Draft, Nation, Notice, Stage
from campaign.postman import Postman
from campaign.table_cache import TableCache
from tests.cast import Game


def test_a_long_sweep_is_no_outage_for_the_campaigns_at_its_end(game, monkeypatch):
    Game("other")
    Stage.objects.update(deadline=game.campaign.stage.deadline)
    attend = timekeeper.attend
    with time_machine.travel(game.campaign.stage.deadline) as clock:

        def slowly(*args):
            attend(*args)
            clock.shift(2 * timekeeper.OUTAGE)

        monkeypatch.setattr(timekeeper, "attend", slowly)
        timekeeper.attend_all()
    assert list(Stage.objects.values_list("status", "paused_at")) == [("closed", None)] * 2


def test_a_draft_that_waits_its_turn_is_woken_again_once_a_lease(game):
    draft = drafts.request_draft(game.pk, "1-orders")
    with time_machine.travel(draft.lease + drafts.PICK_UP) as clock:
        assert (drafts.stalled(), drafts.stalled()) == ([draft.pk], [])
        clock.shift(drafts.LEASE + drafts.PICK_UP)
        tasks.sweep()
    assert Draft.objects.get().status == "ready"


def test_a_slow_mail_server_holds_up_no_caller_and_calls_do_not_pile_up(monkeypatch):
    began, answered, rounds = threading.Semaphore(0), threading.Event(), []

    def send_due():
        rounds.append(threading.current_thread().name)
        began.release()
        answered.wait(30)

    monkeypatch.setattr(outbox, "send_due", send_due)
    monkeypatch.setitem(current_app.conf, "CELERY_TASK_ALWAYS_EAGER", False)
    (postman := Postman()).call()
    assert began.acquire(timeout=30)
    for _ in range(5):
        postman.call()
    answered.set()
    assert began.acquire(timeout=30)
    assert not began.acquire(timeout=0.1)
    assert rounds == ["mail", "mail"]


def test_tables_are_kept_by_their_rows_and_one_large_campaign_beside_them(monkeypatch):
    monkeypatch.setattr(table_cache, "ROWS_KEPT", 25)
    cache, rows = TableCache(), {"large": 1000, "a": 10, "b": 10, "c": 10}

    def loaded(*campaigns, stamp="5:x"):
        found = []
        for one in campaigns:
            cache.get(one, Nation, stamp, lambda one=one: found.append(one) or range(rows[one]))
        return found

    assert loaded("large", "a", "b", "large", "a", "b") == ["large", "a", "b"]
    assert loaded("large", "c", "b", "large", "a") == ["c", "a"]
    assert loaded("large", stamp="2:x") == ["large"]
    assert loaded("large", "a") == []


def test_news_that_is_sifted_by_the_database_is_what_the_seat_sees(game):
    for audience in (None, [], ["germany"], ["france"], ["france", "germany"]):
        told = {"revision": 1, "turn": 1, "audience": audience, "text": str(audience)}
        Notice.objects.create(campaign=game.campaign, **told)
    counts = []
    for who in ("gm", "player", "observer"):
        access = Access.of(game.user(who), "war")
        assert list(access.news_since(1)) == access.news(turns=0)
        counts.append(access.news_since(1).count())
    assert counts == [5, 3, 1]
