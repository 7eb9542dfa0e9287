"""When each project began, read from the versions of its row."""

from bisect import bisect_left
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
    stages = list(campaign.stages.order_by("opened_after").values_list("opened_after", "turn"))
    opened, found = [revision for revision, _ in stages], {}
    undone = set(
        Revision.ever.filter(campaign=campaign, undone=True).values_list("number", flat=True)
    )
    for model, revisions in earliest.items():
        versions = model._default_manager.filter(campaign=campaign, key__in=revisions)
        for key, since, until in versions.order_by("-since").values_list("key", "since", "until"):
            if since not in undone and (until == revisions[key] or until in undone):
                revisions[key] = since
        for key, revision in revisions.items():
            if before := bisect_left(opened, revision):
                found[model, key] = stages[before - 1][1]
    return found
