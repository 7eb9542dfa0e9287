"""Telling nations that something they were sent was wrong. What was sent stays as it was."""

from __future__ import annotations

from collections.abc import Iterable

from campaign import outbox
from campaign.engine.results import News
from campaign.links import full_url
from campaign.models import Campaign, Erratum, Letter
from campaign.sight import Sight


def gathered(
    items: Iterable[tuple[list[str] | None, str]],
) -> dict[tuple[str, ...] | None, list[str]]:
    """Texts by their audience, so that each gets one notice however many there are."""
    told: dict[tuple[str, ...] | None, list[str]] = {}
    for audience, text in items:
        told.setdefault(None if audience is None else tuple(audience), []).append(text.strip())
    return told


def issue(campaign: Campaign, since: int, news: Iterable[News], subject: str = "Erratum") -> None:
    """Under the lock: mail the latest revision's news, and set it beside the reports `since`."""
    about = {"campaign": campaign, "revision": campaign.head.number, "since": since}
    errata = Erratum.objects.bulk_create(
        Erratum(audience=one["audience"], text=one["text"], **about)
        for one in news
        if one["audience"] != []
    )
    link = full_url("errata", campaign.slug)
    letters = []
    for seat in campaign.seats.taken():
        sight = Sight.of(seat)
        if not seat.is_gm and (own := [one for one in errata if sight.sees(one.audience)]):
            nations = sorted(sight.nations & {key for one in own for key in one.audience or ()})
            text = "\n\n".join([*(one.text for one in own), link]) + "\n"
            letters.append(Letter(seat=seat, nations=nations, subject=subject, text=text))
    outbox.post(campaign, letters)
