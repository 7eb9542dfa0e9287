"""The schedule, and all that the sweep does about it."""

import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.core import mail
from django.urls import reverse
from django.utils import timezone

from campaign import deadlines, drafts, outbox, practice, simulating, tasks, timekeeper
from campaign.attendance import Attendance, Missed
from campaign.models import Act, Campaign, Draft, Letter, Report, Revision
from campaign.overruling import Gavel
from campaign.publishing import publish
from campaign.stages import TooLate
from military.fighting import Fighting
from rulesets.grand_strategy.economics import income
from tests.cast import API, DESK, SHEET, Game, words
from tests.host.test_rewinds import undo_turn
from tests.host.test_turns import at_once

HOUR = datetime.timedelta(hours=1)
PLAYED = ("germany", "italy", "france")


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def sweep(clock, django_capture_on_commit_callbacks):
    """Runs the sweep at a time, with the workers that it wakes."""

    def run(moment=None):
        clock.move_to(moment or timezone.now())
        with django_capture_on_commit_callbacks(execute=True):
            tasks.sweep()

    return run


def choose(game, **options):
    Campaign.objects.filter(pk=game.pk).update(**options)


def ready(game, *nations):
    for nation in nations or PLAYED:
        game.pen(nation).set_ready(True)


def mailed(subject):
    return [
        (one.to[0].partition("@")[0], one.body) for one in mail.outbox if subject in one.subject
    ]


def readers(subject):
    return sorted(name for name, _ in mailed(subject))


def move(game, deadline, **more):
    values = {**game.stage, "deadline": deadline.isoformat(), **more}
    return game.browser("gm").post(f"{DESK}deadline/", values, follow=True)


@pytest.mark.parametrize(
    ("days", "weekdays", "opens", "due"),
    [
        (7, [6], "03-21 20:01", "03-28T20:00+01:00"),  # The clocks go forward that morning.
        (7, [6], "10-24 21:00", "10-31T20:00+00:00"),
        (7, [6], "03-09 12:00", "03-14T20:00+00:00"),
        (7, [6], "03-13 12:00", "03-21T20:00+00:00"),
        (7, [2, 6], "03-07 21:00", "03-10T20:00+00:00"),
        (7, [2, 6], "03-10 21:00", "03-14T20:00+00:00"),
        (14, [6], "03-07 21:00", "03-21T20:00+00:00"),
        (3, [], "03-26 09:00", "03-28T20:00+01:00"),
    ],
)
def test_a_deadline_keeps_its_day_and_its_hour_across_a_clock_change(days, weekdays, opens, due):
    london, start = ZoneInfo("Europe/London"), datetime.date(2027, 3, 1)
    campaign = Campaign(time_zone=london.key, turn_days=days, weekdays=weekdays, counted_from=start)
    opening = datetime.datetime.fromisoformat(f"2027-{opens}").replace(tzinfo=london)
    found = campaign.deadline_after(opening).astimezone(london)
    assert found.isoformat(timespec="minutes") == f"2027-{due}"


def test_the_deadline_makes_a_draft_and_tells_the_gm_once(each_game, sweep):
    due = each_game.campaign.stage.deadline
    sweep(due - HOUR / 60)
    assert not Draft.objects.exists()
    sweep(due)
    sweep(due + HOUR)
    assert Draft.objects.get().status in ("ready", "asking")
    [(name, text)] = mailed("waits for you")
    assert name == "gm"
    assert "Nothing came from" in text
    assert not Report.objects.exists()


def test_saved_orders_run_and_only_silence_is_absence(game, sweep):
    game.order("germany", "domestic-spending", rate=9)
    ready(game, "italy")
    sweep(game.campaign.stage.deadline)
    assert game.campaign.stage.absent == {"france": ["rival"]}
    publish(game.pk, Draft.objects.get().pk)
    assert [o["status"] for o in Report.objects.get(nation="germany").document["orders"]] == [
        "done"
    ]
    sweep(game.campaign.stage.deadline)
    assert Attendance(game.campaign).missed["france"] == Missed(turns=2, running=2)
    assert "France (rival) 2 turns missed, 2 in a row" in words(game.browser("gm").get(DESK))
    seat = game.seat("rival")
    seat.user = game.user("newcomer")
    seat.save()
    assert "france" not in Attendance(game.campaign).missed


def test_those_not_ready_are_reminded_once_for_all_their_nations(game, sweep):
    ready(game, "germany")
    game.seat("ally").delete()
    game.campaign.seats.filter(user__username="rival").update(nations=["france", "italy"])
    game.order("italy", "educate-manpower", amount=1)
    due = game.campaign.stage.deadline
    sweep(due - 25 * HOUR)
    assert not mail.outbox
    sweep(due - 24 * HOUR)
    sweep(due - 23 * HOUR)
    [(name, text)] = mailed("Reminder")
    assert name == "rival"
    assert "France has sent nothing yet" in text
    assert "Italy is not marked ready" in text


def test_a_moved_deadline_is_told_once_and_its_old_reminder_never_goes(game, sweep, settings):
    due, settings.MAIL_CONFIGURED = game.campaign.stage.deadline, False
    sweep(due - 24 * HOUR)
    assert Letter.objects.count() == 4
    for hours in (24, 48, 48):
        move(game, due + hours * HOUR)
    settings.MAIL_CONFIGURED = True
    sweep(due)
    assert readers("") == ["ally", "gm", "observer", "player", "rival", "teammate"]
    assert readers("") == readers("New deadline")
    sweep(due + 24 * HOUR)
    assert len(mailed("Reminder")) == 4


def test_a_paused_clock_keeps_orders_open_and_gives_the_time_back(game, sweep, clock):
    due = game.campaign.stage.deadline
    clock.move_to(due - 48 * HOUR)
    for _ in range(2):
        game.browser("gm").post(f"{DESK}pause/", game.stage)
    sweep(due + 240 * HOUR)
    assert readers("") == readers("paused")
    assert len(mail.outbox) == 6
    game.order("germany", "educate-manpower", amount=1)
    for url in ("/", "/campaigns/war/", SHEET):
        assert "The clock is paused" in game.browser("player").get(url).text
    status = game.program("player").get(API).json()
    assert (status["status"], status["paused"]) == ("open", True)
    assert deadlines.after_pause(game.campaign) == due + 288 * HOUR
    for _ in range(2):
        move(game, due + 288 * HOUR)
    sweep()
    assert ["runs again" in text for _, text in mailed("New deadline")] == [True] * 6


def test_an_outage_pauses_the_clock_and_marks_nobody_absent(game, sweep):
    choose(game, publish_unseen=True, most_silent=9)
    sweep(game.campaign.stage.deadline + HOUR)
    assert game.campaign.stage.takes_orders
    assert len(mailed("paused")) == len(mail.outbox) == 6
    assert "The site was not running at the deadline" in game.browser("gm").get(DESK).text
    game.play()
    assert Attendance(game.campaign).missed == {}


def test_a_window_reopens_for_one_nation_alone(game, sweep):
    sweep(due := game.campaign.stage.deadline)
    for _ in range(2):
        move(game, due + 5 * HOUR, nation="germany")
    sweep(due + HOUR)
    assert not Draft.objects.exists()
    assert readers("More time") == ["player", "teammate"]
    assert "The GM has reopened your window" in game.browser("player").get(SHEET).text
    assert "reopened" not in game.browser("rival").get("/campaigns/war/").text
    own, other = (game.program(name).get(API).json() for name in ("player", "rival"))
    assert (own["status"], list(own["reopened"])) == ("open", ["germany"])
    assert (other["status"], other["reopened"]) == ("closed", {})
    with pytest.raises(TooLate, match="are closed"):
        ready(game, "france")
    game.order("germany", "educate-manpower", amount=1)
    ready(game, "germany")
    sweep()
    assert drafts.contents(Draft.objects.get())["result"]["outcomes"]["germany"]
    assert sorted(game.campaign.stage.absent) == ["france", "italy"]


def test_three_late_declarations_add_a_day_once(game, sweep, clock):
    choose(game, publish_unseen=True)
    due = game.campaign.stage.deadline
    game.order("poland", "mobilise")
    assert game.campaign.stage.deadline == due
    for nation, hours in (("germany", -2), ("france", -1), ("italy", 23)):
        clock.move_to(due + hours * HOUR)
        game.order(nation, "declare-war", other="poland")
    assert game.campaign.stage.deadline == due + 24 * HOUR
    ready(game)
    sweep(due + 24 * HOUR)
    assert sum("has added 24 hours" in text for _, text in mailed("")) == 6
    assert "less than 24 hours to answer a declaration" in game.campaign.stage.held


def test_it_resolves_early_once_all_are_ready_and_have_had_time_to_react(game, sweep):
    choose(game, resolve_early=True)
    ready(game, "germany", "italy")
    sweep()
    assert timekeeper.needing_attention() == []
    game.order("france", "mobilise")
    ready(game)
    sweep(timezone.now() + 23 * HOUR)
    assert not Draft.objects.exists()
    sweep(timezone.now() + HOUR)
    assert Draft.objects.get().status == "ready"
    move(game, game.campaign.stage.deadline)
    sweep()
    assert game.campaign.stage.takes_orders


@pytest.mark.parametrize(("sweeps", "clicks"), [(6, 0), (3, 3)])
def test_the_deadline_the_sweep_and_a_double_click_make_one_turn(live_game, sweeps, clicks):
    """The first month asks the GM nothing, so whoever makes its draft may also publish it."""
    game = live_game
    choose(game, publish_unseen=True)
    ready(game)
    code = game.campaign.stage.code

    def click():
        tasks.resolve(draft := drafts.request_draft(game.pk, code).pk)
        publish(game.pk, draft)

    actions = [click] * clicks + [tasks.sweep] * sweeps
    # A standing clock, or on a slow machine a sweep takes over a run that the GM waits for.
    with time_machine.travel(game.campaign.stage.deadline, tick=False):
        at_once(lambda: actions.pop()())
    assert Revision.objects.filter(kind="stage").count() == 1
    assert (Report.objects.count(), len(mailed("Report for"))) == (11, 4)
    with pytest.raises(TooLate, match="earlier turn"):
        drafts.request_draft(game.pk, code)


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (("request", {"text": "A canal"}), "1 question for you"),
        (None, "Too many sent nothing: France and Germany."),
    ],
)
def test_publishing_without_review_stops_and_says_why(game, sweep, order, reason):
    choose(game, publish_unseen=True, most_silent=1)
    ready(game, "italy")
    if order:
        game.order("germany", order[0], **order[1])
    sweep(game.campaign.stage.deadline)
    assert not Report.objects.exists()
    [(_, text)] = mailed("waits for you")
    assert reason in text
    assert reason in words(game.browser("gm").get(DESK))


def close_unseen(game, sweep):
    """Gives why the turn was left to the GM, or nothing if it was published."""
    choose(game, publish_unseen=True, declaration_hours=0)
    ready(game, *set(game.players.values()))
    sweep(game.campaign.stage.deadline)
    return game.campaign.stage.held


def test_no_stage_that_was_rewound_is_published_again_without_review(game, sweep):
    game.play()
    game.play()
    undo_turn(game, 1)
    for _ in range(3):
        assert "played again after a rewind" in close_unseen(game, sweep)
        game.play()
    assert (close_unseen(game, sweep), game.campaign.stage.turn) == ("", 5)


def test_it_waits_for_a_phase_that_is_done_by_hand(game, sweep):
    phase = game.campaign.plan.phases[-1].title
    Gavel(game.pk, game.campaign.stage.code, None).skip(phase, "By hand")
    assert "skipped a phase" in close_unseen(game, sweep)


def test_it_waits_for_the_board_report_and_stops_at_a_refused_line_of_it(db, sweep):
    game = Game(ruleset="weltkrieg")
    game.play()
    assert "not marked the board report for August 1914 complete" in close_unseen(game, sweep)
    move(game, game.campaign.stage.deadline + HOUR)
    gm, board = game.browser("gm"), reverse("board-report", args=["war"])
    gm.post(board, game.stage | {"table": "Change, Subject, Value\nControl, Lille, Germany"})
    game.pen("gm", by_gm=True).duplicate(1)
    page = gm.post(board, game.stage | {"complete": "yes"}, follow=True)
    assert "Not complete after all" in page.text
    held = close_unseen(game, sweep)
    assert ("not marked" in held, "was refused" in held) == (False, True)


@pytest.mark.rulesets_with("battles")
def test_it_never_passes_over_a_battle_with_no_result(each_game, sweep):
    game, chance = each_game, Random(1)
    fighting = game.campaign.ruleset.feature(Fighting)
    while "battles" not in game.campaign.window.waits_for or not fighting.awaited(game.world):
        assert game.campaign.stage.turn < 9
        if game.campaign.plan.caretaker:
            simulating.give_all_orders(game.campaign, chance)
        simulating.umpire(game.campaign, chance)
        game.play()
    battle = fighting.awaited(game.world)[0]
    assert "question" in close_unseen(game, sweep)
    asked = drafts.contents(Draft.objects.get())["result"]["questions"]
    assert any(battle.key in one["key"] and one["answer"] is None for one in asked)


def test_a_suggested_answer_stops_it_too(game, sweep):
    choose(game, publish_unseen=True, declaration_hours=0)
    game.order("germany", "declare-war", other="poland")
    ready(game)
    sweep(game.campaign.stage.deadline)
    assert Draft.objects.get().status == "ready"
    assert "question" in game.campaign.stage.held


@pytest.mark.parametrize(
    ("owner", "name", "said"),
    [
        (income, "city_income", "could not be resolved"),
        (outbox, "post_reports", "Publishing failed"),
    ],
)
def test_a_fault_is_told_once_and_not_tried_again(game, sweep, monkeypatch, owner, name, said):
    choose(game, publish_unseen=True)
    ready(game)
    monkeypatch.setattr(owner, name, lambda *_: 1 // 0)
    sweep(game.campaign.stage.deadline)
    sweep()
    [(_, text)] = mailed("waits for you")
    assert said in text
    assert "ZeroDivisionError" in text
    assert (timekeeper.needing_attention(), Revision.objects.count()) == ([], 1)


def test_the_sweep_passes_over_a_broken_campaign_and_a_practice_copy(
    game, sweep, django_assert_num_queries
):
    other, due = Game("other"), game.campaign.stage.deadline
    practice.make_copy(other.pk, game.user("gm"))
    with django_assert_num_queries(1):
        timekeeper.attend_all()
    choose(game, ruleset_name="gone")
    sweep(due)
    assert [draft.stage.campaign_id for draft in Draft.objects.all()] == [other.pk]


def test_the_gm_sets_the_schedule_and_a_bad_one_changes_nothing(game):
    gm, due = game.browser("gm"), game.campaign.stage.deadline
    values = {"time_zone": "UTC", "hour": "18:30", "weekdays": [2, 6], "caretaking": "absent"}
    values |= {"counted_from": timezone.localdate(), "most_silent": 0}
    values |= {"remind_hours": 2, "declaration_hours": 24}
    page = gm.post(f"{DESK}deadlines/", values | {"turn_days": 10})
    assert "need whole weeks" in page.text
    assert "every 7 days at 20:00" in page.text
    page = gm.post(f"{DESK}deadlines/", values | {"turn_days": 7}, follow=True)
    assert "every Wednesday and Sunday at 18:30" in page.text
    assert "every Wednesday and Sunday at 18:30" in Act.objects.get().text
    assert (game.campaign.stage.deadline, game.campaign.stage.remind_at) == (due, due - 2 * HOUR)
    for path in ("deadlines/", "pause/"):
        game.browser("other-gm").post(DESK + path, values | game.stage | {"turn_days": 14})
    assert (game.campaign.turn_days, game.campaign.stage.paused) == (7, False)
