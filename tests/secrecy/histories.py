"""One campaign in any ruleset, played with or without doings that the rival may not know of."""

from itertools import product
from random import Random

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from campaign import drafts, invitations, rulings, simulating, store
from campaign.access import Access
from campaign.caretaker import fill_sheet
from campaign.engine.discretion import AnswerRequest, Request
from campaign.engine.forms import read_values
from campaign.engine.turn import Turn
from campaign.models import Account, Profile, Revision
from campaign.models.columns import Counts
from campaign.models.trials import Trial, TrialLine
from campaign.models.webhooks import Event, Webhook
from campaign.overruling import Gavel
from campaign.publishing import publish
from campaign.seating import Terms
from campaign.sight import Sight
from campaign.teams import Leadership
from diplomacy.intelligence import AnswerIntelligence
from diplomacy.models import Thread
from military.fighting import Fighting
from military.models.battles import SaveFile
from tests.cast import API, USUAL
from tests.secrecy.routes import HERS, HIS

SECRET = "Hush"
MOST_STAGES = 6
ANSWERS = (AnswerRequest, AnswerIntelligence)


def shift_ids():
    """So that a row's id, wherever it shows, differs. PostgreSQL never gives one out twice."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            for table in (model._meta.db_table for model in apps.get_models()):
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, 7000)", [table])


def awaited(game):
    fighting = game.campaign.ruleset.feature(Fighting)
    return list(fighting.awaited(game.world)) if fighting else []


def keep_house(game, who, code, words):
    """A message, a trial plan, a calendar and a request, under a known code."""
    nation, user = game.players[who], game.user(who)
    letter = {"to": ["gm"], "subject": words, "text": words}
    assert game.program(who).post(f"{API}nations/{nation}/messages/", letter).status_code == 201
    Thread.objects.filter(subject=words).update(code=code)
    now = game.world.now
    line = TrialLine(number=0, type=Request.name, values={"text": words}, first=now, last=now)
    plan = Access.of(user, "war").trials(nation).start(words, [line])
    Trial.objects.filter(pk=plan.pk).update(code=code)
    wishes = {"calendar_code": code, "wants_workbook": True}
    Profile.objects.update_or_create(user=user, defaults=wishes)
    game.seat(who).tokens.all().delete()


def plot(game):
    """Orders and rulings whose results are for the player alone."""
    player, rival = game.players["player"], game.players["rival"]
    game.order(player, Request.name, text=SECRET)
    game.order(player, "ask-intelligence", target=rival, question=SECRET)
    if ally := game.players.get("ally"):
        game.order(player, "propose-treaty", treaty_name=SECRET, parties=[ally], text=SECRET)
    game.order("gm", "announce-event", text=SECRET, nations=[player])
    Gavel(game.pk, game.campaign.stage.code, game.user("gm")).write_paragraph(player, SECRET)


def resolve(game):
    """The GM answers the requests and the questions to agents."""
    draft = game.resolve()
    for asked in (questions := drafts.unanswered(drafts.contents(draft)["result"])):
        kind, said = (
            {one.name: one for one in ANSWERS}[asked["type"]],
            {"reply": SECRET, "answer": SECRET},
        )
        typed = {name: said[name] for name in said.keys() & kind.inputs}
        values = read_values(kind, game.world, asked["nation"], typed)
        rulings.answer(game.pk, game.campaign.stage.code, asked, values, game.user("gm"))
    return game.resolve() if questions else draft


def play_until_a_battle(game, *, plotting):
    """The caretaker plays every nation alike in both histories. A ruleset with none plays once."""
    Webhook.objects.create(
        seat=game.seat("gm"), url="https://hooks.invalid/", shape="json", events=Event.values
    )
    if game.campaign.ruleset_name == USUAL:
        game.order("germany", "declare-war", other="poland")
    if plotting:
        second_thought = game.order(game.players["player"], Request.name, text=SECRET)
        game.pen(game.players["player"]).remove(second_thought["number"])
    chance = Random(1)
    for stage in range(MOST_STAGES):
        if game.campaign.plan.caretaker:
            for nation in dict.fromkeys(game.players.values()):
                fill_sheet(game.pen(nation), chance)
        if plotting and not stage:
            plot(game)
        simulating.umpire(game.campaign, chance)
        publish(game.pk, resolve(game).pk)
        if awaited(game) or not game.campaign.ruleset.feature(Fighting):
            return


def write_in_private(game):
    """What the player and the GM do while a window is open."""
    player = game.players["player"]
    keep_house(game, "player", HIS, SECRET)
    plot(game)
    pen = game.pen(player, author=game.user("player"))
    values = read_values(Request, pen.view, player, {"text": f"{SECRET}, see the file"})
    pen.add(Request, values, SimpleUploadedFile("plan.html", f"<script>{SECRET}".encode()))
    game.pen(player, author=game.user("player")).set_ready(True)
    Leadership(game.pk, player, game.user("player")).add_post(SECRET)
    with store.locked(game.pk) as campaign:
        invitation = invitations.invite(campaign, Terms("player", [player]), "", game.user("gm"))
    campaign.invitations.filter(pk=invitation.pk).update(code=HIS)
    for battle in awaited(game):
        if game.players["rival"] not in battle.owners():
            pass_a_save(game, battle)


def pass_a_save(game, battle):
    nation, content = game.players["player"], f"<script>{SECRET}".encode()
    SaveFile.objects.get_or_create(
        {"name": "save.html", "size": len(content), "content": content, "author": game.user("gm")},
        campaign_id=game.pk,
        battle=battle.key,
        number=1,
        sender=nation,
        holder=nation,
    )


def change_all_that_is_hidden(game):
    """Raise every number that the rival may not see, and rename all that she may not know of."""
    with store.locked(game.pk) as campaign:
        turn, sight = Turn(store.current_world(campaign)), Sight.of(game.seat("rival"))
        view, turn.rule = sight.view(turn.before), "gm-discretion"
        for model in campaign.ruleset.tables:
            for row, column in product(turn.all(model), model.table().columns):
                known, value = view.find(model, row.key), getattr(row, column.name)
                if value is None or (known and getattr(known, column.name) is not None):
                    continue
                if isinstance(row, Account) and column.name == "amount":
                    turn.post(row, 1, SECRET)
                elif isinstance(column, Counts):
                    setattr(row, column.name, {key: n + 1 for key, n in value.items()})
                elif column.name == "name" or (column.numeric and column.name not in row.identity):
                    setattr(row, column.name, value + (1 if column.numeric else f" {SECRET}"))
        assert turn.entries
        store.commit(campaign, turn.before, turn.result(), Revision.Kind.CORRECTION, None, SECRET)


def live(game, *, plotting):
    """Up to an open window, in which the rival has begun her sheet."""
    play_until_a_battle(game, plotting=plotting)
    keep_house(game, "rival", HERS, "Her own")
    game.order(game.players["rival"], Request.name, text="Her own")
    if plotting:
        write_in_private(game)


def draft(game, *, plotting):
    """The window closes, and the GM works on what everyone is to be told."""
    if plotting:
        game.order("gm", "announce-event", text=SECRET)
        gavel = Gavel(game.pk, game.campaign.stage.code, game.user("gm"))
        gavel.write_paragraph("", SECRET)
        gavel.write_paragraph(game.players["rival"], SECRET)
    if awaited(game):
        simulating.umpire(game.campaign, Random(int(plotting)))
    return game.resolve()
