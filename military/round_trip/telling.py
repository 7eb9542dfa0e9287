"""A player's report in words, with only what its reader may know. Pages and mail both use this."""

from dataclasses import dataclass

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse

from campaign import outbox
from campaign.engine.forms import Filled, Values
from campaign.engine.inputs import Tick
from campaign.engine.world import World
from campaign.models import GM, Campaign, Nation
from campaign.sight import Sight
from military.fighting import Side
from military.models.battles import Battle, BattleReport
from military.round_trip.choices import innermost
from military.round_trip.finding import fighting_of, view_of
from military.salvage import in_words
from military.standings import Standing

Facts = list[tuple[str, str]]


@dataclass(frozen=True)
class Told:
    headline: str
    facts: Facts


def facts_of(view: World, battle: str, kind: type[Filled] | None, values: Values | None) -> Facts:
    facts = []
    for name, declared in kind.inputs.items() if kind and values else ():
        value, choice = (values or {}).get(name, declared.default), innermost(declared)
        if value and isinstance(choice, Side):
            facts.append((declared.label, choice.named(view, view.get(Battle, battle))[value]))
        elif text := declared.show(view, value):
            text = "Yes" if isinstance(declared, Tick) else text[0].upper() + text[1:]
            facts.append((declared.label, text))
    return facts


def told(campaign: Campaign, report: BattleReport, reader: str) -> Told:
    fighting, view = fighting_of(campaign), view_of(campaign, reader)
    own, name = Sight.of_nation(reader).sees([report.nation]), view.name(Nation, report.nation)
    facts = facts_of(view, report.battle, fighting.verdict, report.result.get("verdict"))
    if own or fighting.open_losses:
        facts.append((f"Losses of {name}", in_words(view, report.lost) or "None"))
    if own:
        aftermath = report.result.get("aftermath", {}).get(report.nation)
        facts += facts_of(view, report.battle, fighting.aftermath, aftermath)
    if report.note:
        facts.append(("Note", report.note))
    return Told(f"{name} {report.get_stance_display()}", facts)


def reader_for(world: World, key: str) -> str:
    """A neutral has no players, so the GM is written to in its place."""
    nation = world.find(Nation, key)
    return GM if nation is None or nation.neutral else key


def announce(campaign: Campaign, standing: Standing) -> None:
    """Mail the newest report to the other nations, and to the GM if it is agreed or disputed."""
    battle, report, world = standing.battle, standing.reports[-1], view_of(campaign, GM)
    readers = {reader_for(world, key) for key in battle.owners() if key != report.nation}
    if standing.agreed or standing.disputed:
        readers.add(GM)
    for reader in sorted(readers):
        if reader == GM:
            path = reverse("battle", args=[campaign.slug, battle.key])
        else:
            path = reverse("battle-report", args=[campaign.slug, reader, battle.key])
        said = told(campaign, report, reader)
        context = {
            "said": said,
            "standing": standing,
            "reader": reader,
            "link": settings.SITE_URL + path,
        }
        text = render_to_string("mail/battle_report.txt", context, using="jinja2")
        outbox.post_to_nation(campaign, reader, f"{battle.name}: {said.headline}", text)
