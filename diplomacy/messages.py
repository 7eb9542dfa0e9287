"""Reading and sending messages. Pages and programs both come through `Postbox`.

A message is no input: it takes no lock on the campaign, and makes no draft stale.
"""

from __future__ import annotations

import datetime
from dataclasses import dataclass
from functools import cached_property

from django.conf import settings
from django.db import transaction
from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import Http404
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify

from campaign import outbox
from campaign.access import Access
from campaign.engine.forms import Filled
from campaign.engine.inputs import Input, Many, Prose, Words
from campaign.engine.refusals import NotYours, Refusal
from campaign.engine.world import World
from campaign.figures import listed
from campaign.models import GM, Nation
from diplomacy.models import Bookmark, Message, Party, Thread
from diplomacy.sides import Sides

SENT_TWICE_WITHIN = datetime.timedelta(minutes=1)


def name_of(world: World, party: str) -> str:
    return "the GM" if party == GM else world.mention(Nation, party)


def _addresses(world: World, nation: str) -> dict[str, tuple[str, list[str]]]:
    """Each with its label and its parties. A side is its members when the thread begins."""
    others = sorted((one for one in world.all(Nation) if one.key != nation), key=str)
    found = {} if nation == GM else {GM: ("The GM", [GM])}
    found |= {one.key: (one.name, [one.key]) for one in others}
    diplomacy = world.ruleset.feature(Sides)
    for title, members in diplomacy.sides(world, nation).items() if diplomacy else ():
        if keys := [key for key in members if key != nation]:
            names = listed(name_of(world, key) for key in keys)
            found[f"side:{slugify(title)}"] = f"{title} ({names})", keys
    if others[1:]:
        found["side:all"] = "Every nation", [one.key for one in others]
    return found


class Address(Input[list[str]]):
    def load(self, world: World, nation: str, stored: str) -> list[str]:
        if found := _addresses(world, nation).get(stored):
            return found[1]
        raise Refusal(f"You cannot write to “{stored}”. Choose from the list.")

    def options(self, world: World, nation: str) -> dict[str, str]:
        return {key: label for key, (label, _) in _addresses(world, nation).items()}


class Reply(Filled):
    text = Prose("Message", help=f"Plain text, of up to {Prose.longest:,} characters.")


class NewThread(Filled):
    to = Many(Address("To"))
    subject = Words("Subject", help=f"Up to {Words.longest} characters.")
    text = Reply.inputs["text"]


@dataclass
class Postbox:
    """One nation's threads as one person has them. The GM's holds every thread."""

    access: Access
    nation: str

    def __post_init__(self) -> None:
        if not (self.nation == GM and self.access.seat.is_gm):
            self.access.own_nation(self.nation)

    def threads(self) -> QuerySet[Thread]:
        """The liveliest first, each with how many of its messages are `unread`."""
        threads = Thread.objects.filter(campaign=self.access.campaign)
        if self.nation != GM:
            threads = threads.filter(parties__nation=self.nation)
        marks = Bookmark.objects.filter(thread=OuterRef("pk"), reader=self.access.user)
        unread = F("length") - Coalesce(Subquery(marks.values("read")), 0)
        ordered = threads.order_by("-last_at", "-pk").prefetch_related("parties")
        return ordered.annotate(unread=unread)

    def unread(self) -> QuerySet[Thread]:
        return self.threads().filter(Q(unread__gt=0))

    def thread(self, code: str) -> Thread:
        for thread in self.threads().filter(code=code):
            return thread
        raise Http404("No such thread is open to you.")

    def messages(self, thread: Thread) -> list[Message]:
        return list(thread.messages.select_related("author").order_by("number"))

    def read(self, thread: Thread) -> list[Message]:
        messages = self.messages(thread)
        if not self.access.watching:
            self._mark(thread, len(messages))
        return messages

    def author_of(self, message: Message) -> str:
        """Other nations learn only if it was the GM who wrote in a nation's name."""
        if self.access.sight.sees([message.sender]):
            return message.author.username
        return "the GM" if message.by_gm and message.sender != GM else ""

    def between(self, thread: Thread) -> str:
        names = (name_of(self.access.world, key) for key in thread.audience if key != self.nation)
        return f"{'With' if self.nation in thread.audience else 'Between'} {listed(names)}"

    @cached_property
    def left_to_gm(self) -> set[str]:
        """The GM, and the nations that nobody plays."""
        return {GM, *self.access.world.rows(Nation)}.difference(self.access.attendance.played)

    def is_for_gm(self, thread: Thread) -> bool:
        return not self.left_to_gm.isdisjoint(thread.audience)

    @transaction.atomic
    def start(self, new: NewThread) -> Thread:
        parties = sorted({self.nation, *(key for address in new.to for key in address)})
        recent = self.threads().filter(last_at__gt=timezone.now() - SENT_TWICE_WITHIN)
        twins = (one for one in recent.filter(subject=new.subject) if one.audience == parties)
        thread = next(twins, None)
        if thread is None:
            thread = Thread.objects.create(campaign=self.access.campaign, subject=new.subject)
            Party.objects.bulk_create(Party(thread=thread, nation=key) for key in parties)
        self.send(thread, new.text)
        return thread

    @transaction.atomic
    def send(self, thread: Thread, text: str) -> Message:
        access, now = self.access, timezone.now()
        if access.watching:
            raise NotYours("You are seeing the site as a nation does, so nothing can be sent.")
        row = Thread.objects.filter(pk=thread.pk)
        row.update(last_at=now)  # This locks it, so that two messages cannot take one place.
        last = thread.messages.order_by("number").last()
        same = last and (last.sender, last.text) == (self.nation, text)
        if last and same and now - last.sent_at < SENT_TWICE_WITHIN:
            return last
        message = thread.messages.create(
            number=last.number + 1 if last else 1,
            sender=self.nation,
            author=access.user,
            by_gm=access.seat.is_gm,
            turn=access.campaign.stage.turn,
            sent_at=now,
            text=text,
        )
        row.update(length=message.number)
        Party.objects.get_or_create(thread=thread, nation=self.nation)
        # What came in while this was being written is still unread.
        if not last or thread.bookmarks.filter(reader=access.user, read=last.number).exists():
            self._mark(thread, message.number)
        self._notify(thread, message)
        return message

    def link(self, thread: Thread, nation: str = "") -> str:
        slug, nation = self.access.campaign.slug, nation or self.nation
        if nation == GM:
            return reverse("desk-thread", args=[slug, thread.code])
        return reverse("thread", args=[slug, nation, thread.code])

    def _mark(self, thread: Thread, read: int) -> None:
        Bookmark.objects.update_or_create({"read": read}, thread=thread, reader=self.access.user)

    def _notify(self, thread: Thread, message: Message) -> None:
        world, others = self.access.world, [key for key in thread.audience if key != self.nation]
        readers = {GM if key in self.left_to_gm else key for key in others}
        sender, to = name_of(world, self.nation), listed(name_of(world, key) for key in others)
        for reader in sorted(readers - ({GM} if message.by_gm else set())):
            text = (
                f"From {sender} to {to}:\n\n{message.text}\n\n"
                "A reply by mail reaches nobody. Answer here:\n"
                f"{settings.SITE_URL}{self.link(thread, reader)}\n"
            )
            subject = f"Message from {sender}: {thread.subject}"
            outbox.post_to_nation(self.access.campaign, reader, subject, text)
