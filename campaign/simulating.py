"""Lets the caretaker play every nation, through real sheets, drafts and publishing."""

from __future__ import annotations

import hashlib
from collections import Counter
from random import Random

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from campaign import drafts, rulings, store
from campaign.caretaker import fill_sheet
from campaign.engine.forms import read_values
from campaign.engine.results import Result, Status
from campaign.engine.ruleset import Ruleset
from campaign.importing.positions import read_opening
from campaign.models import GM, Campaign, Draft, Nation
from campaign.publishing import publish
from campaign.sheets import Pen
from campaign.stages import start_campaign


class Stuck(Exception):
    """A stage failed, or needs a GM."""


def start_simulation(
    ruleset: Ruleset, seed: int, scale: int = 1, gm: User | None = None, opening: str = ""
) -> Campaign:
    position = read_opening(ruleset, opening)
    if ruleset.enlarge:
        ruleset.enlarge(position, scale)
    elif scale != 1:
        raise ValidationError(f"{ruleset.title} can be played only at the opening's own size.")
    stem = f"{ruleset.name.replace('_', '-')}-{seed}"
    taken = set(Campaign.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    slug = next(slug for n in range(len(taken) + 1) if (slug := f"{stem}-{n + 1}") not in taken)
    secret = hashlib.sha256(f"simulation {seed}".encode()).hexdigest()
    name, nobody = f"Simulation {slug}", Campaign.Caretaking.NOBODY  # It fills every sheet itself.
    return start_campaign(position, gm, slug=slug, name=name, secret=secret, caretaking=nobody)


def give_all_orders(campaign: Campaign, chance: Random | None) -> Campaign:
    for nation in store.current_world(campaign).rows(Nation):
        pen = Pen(campaign, nation, campaign.stage.code)
        pen.clear()
        fill_sheet(pen, chance)
        campaign = pen.campaign
    return campaign


def umpire(campaign: Campaign, chance: Random) -> int:
    """Do the GM's part of a stage, and give the number of battles whose results were made up."""
    pen = Pen(campaign, GM, campaign.stage.code)
    results = campaign.ruleset.made_up_results(pen.view, chance)
    for subject, result in results.items():
        rulings.hand_in(campaign.pk, pen.stage_code, subject, "A made-up result", result, None)
    for kind, typed in campaign.ruleset.umpire(pen.view, chance):
        pen.add(kind, read_values(kind, pen.view, GM, typed))
    return len(results)


def resolve_and_publish(campaign: Campaign) -> tuple[Campaign, Result]:
    """Play the stage in this process, taking every suggestion."""
    draft = drafts.request_draft(campaign.pk, campaign.stage.code)
    drafts.run(draft.pk)
    draft.refresh_from_db()
    if draft.status != Draft.Status.READY:
        raise Stuck(f"{campaign.date}: {draft.failure or 'the GM has questions to answer.'}")
    return publish(campaign.pk, draft.pk), drafts.contents(draft)["result"]


def play(campaign: Campaign, turns: int, seed: int) -> tuple[Campaign, Counter[str]]:
    """Play so many turns, or until the campaign ends, and count what happened."""
    chance, first, tally = Random(seed), campaign.stage.turn, Counter[str]()
    while campaign.stage.turn < first + turns and not campaign.stage.published:
        if campaign.plan.caretaker:
            campaign = give_all_orders(campaign, chance)
        tally["battles"] += umpire(campaign, chance)
        campaign, result = resolve_and_publish(campaign)
        outcomes = [outcome for sheet in result["outcomes"].values() for outcome in sheet]
        tally["orders"] += len(outcomes)
        tally["refused"] += sum(outcome["status"] == Status.REFUSED for outcome in outcomes)
    tally["turns"] = campaign.stage.turn - first + campaign.stage.published
    return campaign, tally
