"""The forms with which a GM gives a seat, and ends or hands over one."""

from __future__ import annotations

import datetime
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone

from campaign import invitations, seating
from campaign.access import Access
from campaign.models import Campaign, Nation, Seat
from campaign.models.state import Commander
from campaign.seating import Terms

NEW, NOBODY = "new", "nobody"


def ticks(label: str, help_text: str = "") -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(
        label=label, help_text=help_text, widget=widget, required=False
    )


class ToSomeone(forms.Form):
    """Someone who has sat at this table is seated at once. Anyone else is invited."""

    who = forms.ChoiceField()
    address = forms.EmailField(
        label="Mail the invitation to",
        max_length=254,
        required=False,
        help_text="For someone new. Leave it empty to pass the link on yourself.",
    )

    def __init__(self, access: Access, data: Any, **options: Any) -> None:
        super().__init__(data, **options)
        self.access = access
        known = User.objects.filter(seats__campaign=access.campaign, is_active=True)
        self.people = {f"@{user.username}": user for user in known.order_by("username")}

    def offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def candidates(self) -> list[tuple[str, str]]:
        known = ((code, user.username) for code, user in self.people.items())
        return [(NEW, "Someone new, by invitation"), *known]

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        if address and self.cleaned_data.get("who") != NEW:
            raise ValidationError("Only someone new is invited. Choose that, or empty this.")
        return address

    def hand(self, campaign: Campaign, terms: Terms) -> str:
        if user := self.people.get(self.cleaned_data["who"]):
            seating.give(campaign, user, terms, self.access.user)
            return f"{user} is now {terms.in_words(campaign)}."
        invitations.invite(campaign, terms, self.cleaned_data["address"], self.access.user)
        return "The invitation is made, and its link is below."

    def apply(self, campaign: Campaign) -> str:
        raise NotImplementedError

    def carry_out(self) -> str:
        """What was done, in words. Empty if it was refused, and then nothing has changed."""
        with timezone.override(self.access.campaign.zone):
            if not self.is_valid():
                return ""
        try:
            with seating.managing(self.access.campaign.pk, self.access.user) as campaign:
                return self.apply(campaign)
        except ValidationError as error:
            self.add_error(None, error)
            return ""


class SeatForm(ToSomeone):
    role = forms.ChoiceField(
        choices=[
            (Seat.Role.PLAYER, "Player"),
            (Seat.Role.OBSERVER, "Observer, who sees what is public"),
            (Seat.Role.GM, "GM, who sees every secret"),
        ]
    )
    until = forms.DateTimeField(
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}),
        help_text="With an end they are a deputy, and it all lapses by itself.",
    )
    nations = ticks("Nations", "A player may have several, and a nation several players.")
    posts = ticks("Posts", "A player with none leads the nation. Posts are made on its Team page.")

    def __init__(self, access: Access, data: Any, **options: Any) -> None:
        super().__init__(access, data, **options)
        world = access.world
        self.offer("who", self.candidates())
        self.offer("nations", sorted((one.key, one.name) for one in world.all(Nation)))
        posts = world.all(Commander)
        self.offer("posts", [(p.key, f"{world.name(Nation, p.nation)}: {p.name}") for p in posts])
        self.fields["until"].label = f"Until ({access.campaign.time_zone})"
        if not posts:
            del self.fields["posts"]

    def clean_until(self) -> datetime.datetime | None:
        until: datetime.datetime | None = self.cleaned_data["until"]
        if until and not 0 < (until - timezone.now()).total_seconds() < 3650 * 86400:
            raise ValidationError("The end must be in the future, and within ten years.")
        return until

    def clean_posts(self) -> dict[str, str]:
        chosen = [self.access.world.get(Commander, key) for key in self.cleaned_data["posts"]]
        posts = {post.nation: post.key for post in chosen}
        if len(posts) < len(chosen):
            raise ValidationError("Choose at most one post in a nation.")
        if not set(posts) <= set(self.cleaned_data.get("nations", ())):
            raise ValidationError("Choose a post in a nation that they play.")
        return posts

    def clean_nations(self) -> list[str]:
        nations: list[str] = self.cleaned_data["nations"]
        if (self.cleaned_data.get("role") == Seat.Role.PLAYER) != bool(nations):
            raise ValidationError("A player needs a nation. A GM or an observer has none.")
        return list(dict.fromkeys(nations))

    def apply(self, campaign: Campaign) -> str:
        given = self.cleaned_data
        terms = Terms(given["role"], given["nations"], given.get("posts", {}), given["until"])
        said = self.hand(campaign, terms)
        seating.require_leaders(campaign, list(terms.posts))
        return said


class RemovalForm(ToSomeone):
    nations = ticks("Nations that they give up")
    sheet = forms.ChoiceField(
        label="The orders that they have written",
        choices=[("stands", "Stand"), ("goes", "Are struck out")],
        initial="stands",
        widget=forms.RadioSelect,
    )
    note = forms.CharField(
        label="A word for the brief",
        max_length=2000,
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="Whoever plays the nation reads it.",
    )
    field_order = ["nations", "sheet", "who", "address", "note"]

    def __init__(self, access: Access, seat: Seat, data: Any) -> None:
        initial = {"nations": list(seat.lent) or seat.nations, "who": NOBODY if seat.lent else NEW}
        super().__init__(access, data, initial=initial)
        self.seat = seat
        del self.people[f"@{seat.user.username}"]
        self.offer("who", [*self.candidates(), (NOBODY, "Nobody, for now")])
        self.offer("nations", [(key, access.world.name(Nation, key)) for key in seat.nations])
        self.fields["who"].label, self.fields["nations"].required = "Who takes over", True
        if not seat.nations:
            self.fields.clear()

    def apply(self, campaign: Campaign) -> str:
        given, seat = self.cleaned_data, campaign.seats.get(pk=self.seat.pk)
        taken = seating.remove(
            campaign,
            seat,
            list(dict.fromkeys(given.get("nations", ()))),
            self.access.user,
            sheet_stands=given.get("sheet") != "goes",
            note=given.get("note", ""),
        )
        said = f"{seat.user} is no longer {taken.in_words(campaign)}."
        if given.get("who", NOBODY) != NOBODY:
            return f"{said} {self.hand(campaign, taken)}"
        seating.require_leaders(campaign, [n for n in taken.nations if n not in taken.posts])
        return said
