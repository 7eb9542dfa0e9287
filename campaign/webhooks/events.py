"""What webhooks are told. It is written under the lock, with the change that it announces."""

from __future__ import annotations

import datetime
import re
from dataclasses import dataclass
from typing import Any

import orjson
from django.utils import timezone

from campaign import outbox
from campaign.clocks import local_time
from campaign.links import full_url
from campaign.models import Campaign, Letter
from campaign.models.webhooks import Event, Webhook

TEST = "webhook.test"
LONGEST_IN_DISCORD = 700
"""Letters of text, which may double as they are escaped. A message holds 2,000."""
NO_LINK_PREVIEW = 1 << 2


@dataclass(frozen=True)
class News:
    """Only what an observer may know."""

    event: str
    text: str
    deadline: datetime.datetime | None = None
    """It ends the sentence that `text` begins."""


def _link(campaign: Campaign) -> str:
    return full_url("campaign", campaign.slug)


def _as_json(campaign: Campaign, news: News) -> dict[str, Any]:
    stage, deadline = campaign.stage, news.deadline
    running = stage.status == stage.Status.OPEN and not stage.paused
    return {
        "type": news.event,
        "timestamp": timezone.now(),
        "data": {
            "campaign": campaign.slug,
            "name": campaign.name,
            "url": _link(campaign),
            "turn": stage.turn,
            "date": campaign.date,
            "stage": stage.code,
            "deadline": stage.deadline.astimezone(datetime.UTC) if running else None,
            "text": f"{news.text} {local_time(deadline, campaign)}." if deadline else news.text,
        },
    }


def _as_text(words: str) -> str:
    """Discord shows any mark that follows a backslash as it is."""
    return re.sub(r"[\\*_~`|<>#@:\[\]()-]", r"\\\g<0>", words)


def _for_discord(campaign: Campaign, news: News) -> dict[str, Any]:
    text = _as_text(news.text[:LONGEST_IN_DISCORD])
    if len(news.text) > LONGEST_IN_DISCORD:
        text += "…"
    if news.deadline:
        text += f" <t:{int(news.deadline.timestamp())}:F>."  # In each reader's own zone.
    return {
        "content": f"**{_as_text(campaign.name)}**\n{text}\n<{_link(campaign)}>",
        "allowed_mentions": {"parse": []},
        "flags": NO_LINK_PREVIEW,
    }


def _letter(campaign: Campaign, hook: Webhook, news: News) -> Letter:
    shape = _for_discord if hook.shape == Webhook.Shape.DISCORD else _as_json
    body = orjson.dumps(shape(campaign, news), option=orjson.OPT_OMIT_MICROSECONDS).decode()
    subject = f"{news.event}, {campaign.date}"
    return Letter(webhook=hook, address=hook.host, subject=subject, text=body)


def _announce(campaign: Campaign, news: News) -> None:
    hooks = Webhook.objects.filter(seat__campaign=campaign).order_by("pk")
    letters = [_letter(campaign, hook, news) for hook in hooks if news.event in hook.events]
    outbox.post(campaign, letters)


def window_opened(campaign: Campaign) -> None:
    _announce(campaign, News(Event.OPENED, campaign.window.due, campaign.stage.deadline))


def deadline_moved(campaign: Campaign) -> None:
    if campaign.stage.paused:
        news = News(Event.MOVED, f"The clock is paused for {campaign.date}.")
    else:
        text = f"The deadline has moved. {campaign.window.due}"
        news = News(Event.MOVED, text, campaign.stage.deadline)
    _announce(campaign, news)


def window_closed(campaign: Campaign) -> None:
    _announce(campaign, News(Event.CLOSED, f"The window for {campaign.date} has closed."))


def declared(campaign: Campaign, text: str) -> None:
    _announce(campaign, News(Event.DECLARED, text))


def published(campaign: Campaign, *, ends_campaign: bool) -> None:
    ending = " The campaign is over." if ends_campaign else ""
    _announce(campaign, News(Event.PUBLISHED, f"Reports for {campaign.date} are out.{ending}"))


def try_out(campaign: Campaign, hook: Webhook) -> None:
    news = News(TEST, "A test: news of this campaign will come here.")
    outbox.post(campaign, [_letter(campaign, hook, news)])
