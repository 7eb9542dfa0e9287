"""When each project began, read from the versions of its row."""

from collections import defaultdict
from collections.abc import Iterable

from campaign.models import Campaign, Revision
from campaign.models.state import Project
from campaign.pictures.timeline import Identity


def beginnings(campaign: Campaign, projects: Iterable[Project]) -> dict[Identity, int]:
    """The turn of each that did not come with the opening. A key may have been used before."""
    earliest: defaultdict[type[Project], dict[str, int]] = defaultdict(dict)
    for project in projects:
        earliest[type(project)][project.key] = project.since
    made = Revision.ever.filter(campaign=campaign).values_list("number", "turn", "undone")
    turns = {number: turn for number, turn, _ in made if turn >= campaign.first_turn}
    undone = {number for number, _, taken_back in made if taken_back}
    found: dict[Identity, int] = {}
    for model, revisions in earliest.items():
        versions = model._default_manager.filter(campaign=campaign, key__in=revisions)
        for key, since, until in versions.order_by("-since").values_list("key", "since", "until"):
            if since not in undone and (until == revisions[key] or until in undone):
                revisions[key] = since
        found |= {(model, key): turns[one] for key, one in revisions.items() if one in turns}
    return found
