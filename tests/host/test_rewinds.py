from random import Random

import pytest

from campaign import practice, rulings, simulating, store
from campaign.access import Access
from campaign.corrections import Edit, correct_rows
from campaign.engine.dice import fingerprint
from campaign.engine.turn import Turn
from campaign.models import Entry, Erratum, Letter, Notice, Revision, Roll, Stage
from campaign.overruling import Gavel, in_force
from campaign.rewinding import Rewind, rewind
from campaign.sheets import Pen
from campaign.stages import TooLate
from campaign.verifying import dice_faults, digest, ledger_faults, state_digest
from economy.models import EconomyPoints
from tests.cast import first_topic


def undo(game, first, **options):
    return rewind(game.pk, first, game.campaign.head.number, game.user("gm"), "A slip.", **options)


def undo_turn(game, turn, part=1, **options):
    return undo(game, game.campaign.stages.get(turn=turn, part=part).published_in, **options)


def faults(campaign):
    return [*ledger_faults(campaign), *dice_faults(campaign)]


def history(game):
    """All that stands, as a player or the GM would meet it."""
    access = Access.of(game.user("gm"), "war")
    stages = game.campaign.stages.filter(status="published").order_by("pk")
    return (
        digest(game.campaign),
        [state_digest(access.looking_back(stage).world) for stage in stages],
        list(access.entries().order_by("pk").values_list("turn", "account", "amount", "working")),
        list(Roll.objects.order_by("pk").values_list("turn", "subject", "dice")),
        list(access.reports().values_list("title", "document__orders", "document__ledgers")),
    )


@pytest.mark.long_but_for("grand_strategy")
def test_a_rewind_and_a_replay_give_the_same_history_twice_over(each_game, monkeypatch):
    game, declared, declare = each_game, {}, Pen.declare

    def noted(pen, kind, values):
        said = declare(pen, kind, values)
        stage = pen.campaign.stage
        declared.setdefault((stage.turn, stage.part), []).append((pen.nation, kind, values))
        return said

    monkeypatch.setattr(Pen, "declare", noted)
    simulating.play(game.campaign, 2, seed=1)
    monkeypatch.undo()
    played, stages = history(game), list(game.campaign.stages.order_by("pk"))
    for start in (Random(1).randrange(1, len(stages) - 1), 0):
        old = game.campaign.stages.get(turn=stages[start].turn, part=stages[start].part)
        before = state_digest(Access.of(game.user("gm"), "war").looking_back(old).world)
        assert digest(undo(game, old.published_in)) == before
        for stage in stages[start:-1]:
            assert (game.campaign.stage.turn, game.campaign.stage.name) == (stage.turn, stage.name)
            again = declared.get((stage.turn, stage.part), ()) if stage != stages[start] else ()
            for nation, kind, values in again:
                game.pen(nation).declare(kind, values)
            game.play()
        assert history(game) == played
    assert faults(game.campaign) == []


def test_a_rewind_keeps_sheets_rulings_battle_results_and_dice(game):
    """Later stages get theirs back as they open, and dated rulings hold throughout."""
    game.order("germany", "declare-war", other="poland")
    game.order("germany", "commit-to-theatre", units=["de-arm-1"], theatre="poland")
    game.order("germany", "research-list", topics=[first_topic(game)])
    first_sheet = game.lines()
    game.pen().set_ready(True)
    Gavel(game.pk, game.campaign.stage.code, None).write_paragraph("", "A hot summer")
    game.play()
    assert simulating.umpire(game.campaign, Random(1))
    game.play()
    game.order("germany", "send-funds", receiver="italy", amount=7)
    gavel, reserves = Gavel(game.pk, game.campaign.stage.code, None), game.reserves("france")
    gavel.edit_record(EconomyPoints, "france", {"amount": "1"}, ["amount"], "A crash", turn=4)
    last_sheet, state = game.lines(), digest(game.campaign)

    undo_turn(game, 1)
    assert (game.lines(), game.pen().sheet.ready) == (first_sheet, False)
    assert {ruling.answer.get("reason") for ruling in in_force(game.campaign).values()} == {
        None,
        "A crash",
    }
    game.play()
    assert game.campaign.stage.rulings.filter(key__startswith="result:").exists()
    game.play()
    assert (digest(game.campaign), game.lines()) == (state, last_sheet)
    assert game.reserves("france") == reserves
    assert Notice.objects.filter(text__contains="A hot summer").count() == 1


def test_a_later_sheet_comes_back_over_what_now_carries_into_it(game):
    supply = {"city": "berlin", "units": 100}
    game.order("germany", "produce-supply", **supply)
    game.play()
    [standing] = game.lines()
    later = game.order("germany", "send-funds", receiver="italy", amount=7)
    undo_turn(game, 1)
    game.pen().remove(standing["number"])
    added = game.order("germany", "produce-supply", **supply)
    game.play()
    assert [line["number"] for line in game.lines()] == [later["number"], added["number"]]
    assert added["number"] > later["number"]


def test_a_draft_written_in_a_wait_is_kept_when_that_wait_does_not_come_again(game):
    game.order("germany", "declare-war", other="poland")
    game.order("germany", "commit-to-theatre", units=["de-arm-1"], theatre="poland")
    game.play()
    drafted = game.order("germany", "send-funds", receiver="italy", amount=7)
    simulating.umpire(game.campaign, Random(1))
    game.play()
    undo(game, 2)
    game.pen().clear()
    game.play()
    assert (game.campaign.stage.turn, game.lines()) == (2, [drafted])


def test_no_quiet_re_roll(game):
    """The dice repeat unless the seeds are changed, and nothing hides a change from players."""

    def dice():
        return list(Roll.objects.order_by("pk").values_list("subject", "dice"))

    simulating.play(game.campaign, 1, seed=1)
    first, hashes = dice(), {game.campaign.stage.open_seed_hash}
    undo(game, game.campaign.stages.get(turn=1, part=1).published_in)
    assert Rewind(game.campaign, game.campaign.head.number).revealed == [1]
    game.play()
    assert dice() == first != []

    undo_turn(game, 1, reseed=True)
    game.play()
    assert dice() != first
    assert game.campaign.stage.open_seed_hash not in hashes
    second = dice()
    undo_turn(game, 1)
    game.play()
    assert dice() == second
    assert "has changed the seeds" in game.browser("rival").get("/campaigns/war/errata/").text
    assert Letter.objects.filter(seat=game.seat("rival"), text__contains="changed the seeds")
    assert game.campaign.acts.filter(text__contains="Changed the seeds").count() == 1
    for old in Stage.ever.filter(seeding=0):
        assert fingerprint(old.open_seed) == old.open_seed_hash
    assert faults(game.campaign) == []


@pytest.mark.parametrize("reseed", [False, True])
def test_the_rolls_of_every_attempt_are_verified(game, reseed):
    game.order("germany", "declare-war", other="poland")
    game.order("germany", "commit-to-theatre", units=["de-arm-1"], theatre="poland")
    game.play()
    simulating.umpire(game.campaign, Random(1))
    game.play()
    undo_turn(game, 1, part=2, reseed=reseed)
    game.play()
    assert faults(game.campaign) == []
    for stage in Stage.ever.filter(turn=1):
        forged = {"campaign_id": game.pk, "turn": 1, "sides": 6, "secret": False, "typed": False}
        Roll.objects.create(revision=stage.published_in, dice=[7], undone=stage.undone, **forged)
    assert len(faults(game.campaign)) == 3


def test_a_practice_copy_of_a_rewound_campaign_plays_on_and_rewinds(game):
    game.order("germany", "research-list", topics=[first_topic(game)])
    game.play()
    later = game.order("germany", "send-funds", receiver="italy", amount=7)
    undo_turn(game, 1)
    copy = practice.make_copy(game.pk, game.user("gm"))
    assert digest(copy) == digest(game.campaign)
    copy, _ = simulating.resolve_and_publish(store.fetch(copy.pk))
    assert later in Pen(copy, "germany", copy.stage.code).sheet.lines
    copy = rewind(copy.pk, copy.head.number, copy.head.number, None, "Again.", reseed=True)
    assert (digest(copy), faults(copy)) == (digest(game.campaign), [])
    practice.discard(copy)
    assert {one.campaign_id for one in Erratum.ever.all()} == {game.pk}


def test_a_rewind_deletes_nothing_and_shuts_out_old_tabs(game):
    game.play()
    code, entries, seen = "1-" + game.campaign.stage.name, Entry.ever.count(), 2
    undo(game, 2)
    assert Entry.ever.count() > entries > Entry.objects.count()
    assert list(Revision.ever.order_by("number").values_list("kind", "undone")) == [
        ("import", False),
        ("stage", True),
        ("rewind", False),
    ]
    with pytest.raises(TooLate):
        rewind(game.pk, 2, seen, None, "Twice.")
    with pytest.raises(TooLate):
        rulings.hand_in(game.pk, code, "battle", "A result", {}, None)


def test_the_end_of_a_campaign_can_be_rewound(game, monkeypatch):
    result = Turn.result
    with monkeypatch.context() as patch:
        patch.setattr(Turn, "result", lambda turn: result(turn) | {"ends_campaign": True})
        game.play()
    ended, edit = digest(game.campaign), Edit("germany", {"amount": "1"})
    correct_rows(game.pk, EconomyPoints, [edit], 2, game.user("gm"), "Afterwards.")
    assert "stays over" in game.browser("gm").get("/admin/desk/war/rewind/3/").text
    assert (digest(undo(game, 3)), game.campaign.stage.published) == (ended, True)
    assert undo(game, 2).stage.takes_orders
    assert faults(game.campaign) == []
