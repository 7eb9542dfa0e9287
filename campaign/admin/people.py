"""Starting a campaign, and seating people at it."""

from __future__ import annotations

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group, User
from django.http import HttpRequest

from campaign.admin.scope import Scoped, chosen, desks
from campaign.engine.world import World
from campaign.figures import listed
from campaign.models import Campaign, Nation, Seat
from campaign.models.state import Commander
from campaign.stages import log
from campaign.teams import Team, players


class SeatForm(forms.ModelForm[Seat]):
    campaign: Campaign
    world: World

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial["posts"] = list(self.instance.posts.values())

    def clean(self) -> None:
        super().clean()
        seat, cleaned = self.instance, self.cleaned_data
        others = self.campaign.seats.exclude(pk=seat.pk)
        if "user" in cleaned and others.filter(user=cleaned["user"]).exists():
            self.add_error("user", "This person already has a seat here. Change that one.")
        if (cleaned.get("role") == Seat.Role.PLAYER) != bool(cleaned.get("nations")):
            self.add_error("nations", "A player needs a nation. A GM or an observer has none.")
        stays_gm = cleaned.get("role") == Seat.Role.GM and cleaned.get("active")
        if not stays_gm and not others.taken().filter(role=Seat.Role.GM).exists():
            self.add_error(None, "A campaign must keep a GM. Seat another first.")
        if not self.errors:
            cleaned["posts"] = self._posts()
            self._keep_leaders()

    def _posts(self) -> dict[str, str]:
        """A post that is no longer on the list is kept, since without it a player would lead."""
        posts, nations = self.world.rows(Commander), self.cleaned_data["nations"]
        chosen = [posts[key] for key in self.cleaned_data.get("posts", ())]
        by_nation = {post.nation: post.key for post in chosen}
        if len(by_nation) < len(chosen):
            raise forms.ValidationError({"posts": "Choose at most one post in a nation."})
        held = self.instance.posts.items()
        kept = {nation: key for nation, key in held if key not in posts} | by_nation
        if any(
            post.nation not in nations and (post.nation, post.key) not in held for post in chosen
        ):
            raise forms.ValidationError({"posts": "Choose a post in a nation that they play."})
        return {nation: key for nation, key in kept.items() if nation in nations}

    def _keep_leaders(self) -> None:
        cleaned, old = self.cleaned_data, self.instance
        seats = [seat for seat in players(self.campaign) if seat.pk != old.pk]
        if cleaned["active"]:
            user = cleaned.get("user") or old.user
            seats.append(Seat(user=user, nations=cleaned["nations"], posts=cleaned["posts"]))
        for nation in sorted({*old.nations, *cleaned["nations"]}):
            was = Team.among(players(self.campaign), nation)
            if Team.among(seats, nation).leaderless and not was.leaderless:
                name = self.world.name(Nation, nation)
                self.add_error(
                    None, f"{name} would have no leader. Make a player its leader first."
                )


@admin.register(Seat)
class SeatAdmin(Scoped):
    list_display = ["user", "role", "plays", "active"]
    list_select_related = ["user", "campaign"]
    fields = ["user", "role", "nations", "posts", "active"]

    def plays(self, seat: Seat) -> str:
        return listed(nation.replace("-", " ").title() for nation in seat.nations)

    def get_readonly_fields(self, request: HttpRequest, obj: Seat | None = None) -> list[str]:
        return ["user"] if obj else []

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **options: Any) -> Any:
        access = chosen(request)

        class Form(SeatForm):
            campaign, world = access.campaign, access.world
            user = forms.ModelChoiceField(
                User.objects.all(),
                to_field_name="username",
                widget=forms.TextInput,
                help_text="Their account's name. The site's owner makes accounts, under Users.",
                error_messages={"invalid_choice": "There is no account of this name."},
            )
            nations = forms.MultipleChoiceField(
                choices=[(nation.key, nation.name) for nation in access.world.all(Nation)],
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )
            posts = forms.MultipleChoiceField(
                choices=[
                    (post.key, f"{access.world.name(Nation, post.nation)}: {post.name}")
                    for post in access.world.all(Commander)
                ],
                widget=forms.CheckboxSelectMultiple,
                required=False,
                help_text="A player with none leads the nation. Posts are made on its Team page.",
            )

        if obj:
            del Form.declared_fields["user"]
        options["form"] = Form
        return super().get_form(request, obj, *args, **options)

    def save_model(self, request: HttpRequest, obj: Seat, form: Any, change: bool) -> None:
        access = chosen(request)
        obj.campaign = access.campaign
        if not obj.active:
            obj.token_hash = None
        obj.save()
        role = f"{obj.get_role_display()} {self.plays(obj)}".strip() if obj.active else "none"
        log(access.campaign, access.user, f"The seat of {obj.user}: {role}.")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(desks(request))

    def has_change_permission(self, request: HttpRequest, obj: Seat | None = None) -> bool:
        return bool(desks(request))


class AccountAdmin(UserAdmin[User]):
    """For the site's owner. Seats, not groups or permissions, say what an account may do."""

    list_display = ["username", "email", "is_active", "is_superuser"]
    list_filter = ["is_active"]
    fieldsets = [(None, {"fields": ["username", "password", "email", "is_active", "is_superuser"]})]
    add_fieldsets = [(None, {"fields": ["username", "email", "password1", "password2"]})]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False


admin.site.unregister([User, Group])
admin.site.register(User, AccountAdmin)
