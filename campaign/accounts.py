"""A person's own account: signing in, their mail address, and their time zone."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.core import signing
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from campaign import outbox
from campaign.clocks import READERS_ZONE
from campaign.links import full_url
from campaign.models import Profile

TO_CONFIRM = datetime.timedelta(days=3)
SALT = "new-address"


class WithProfile(ModelBackend):
    """Every page needs the time zone, so it comes in the query that fetches the account."""

    def get_user(self, user_id: Any) -> User | None:
        found = User.objects.select_related("profile").filter(pk=user_id)
        return next((user for user in found if user.is_active), None)


def own_time_zone(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        zone = Profile.of(request.user).zone if request.user.is_authenticated else None
        earlier = READERS_ZONE.set(zone)
        try:
            with timezone.override(zone):
                return get_response(request)
        finally:
            READERS_ZONE.reset(earlier)

    return middleware


def offer_new_password(user: User) -> None:
    parts = urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)
    text = (
        f"To choose a new password for the account {user}, open this link within a day:\n\n"
        f"{full_url('reset', *parts)}\n\n"
        "If you did not ask for this, do nothing.\n"
    )
    outbox.post_to_address(user.email, f"A new password for {user}", text)


@transaction.atomic
def ask_to_confirm(user: User, address: str) -> None:
    Profile.objects.update_or_create(user=user, defaults={"new_address": address})
    code = signing.dumps([user.pk, address], salt=SALT)
    link = full_url("confirm-address", code)
    text = (
        f"To have the mail of the account {user} sent to this address, open this link within "
        f"{TO_CONFIRM.days} days:\n\n{link}\n\nIf you did not ask for this, do nothing.\n"
    )
    outbox.post_to_address(address, f"Confirm the address of {user}", text)


def awaiting(code: str) -> Profile | None:
    """Whose new address a link confirms, unless it is old, used, or overtaken by another."""
    try:
        user, address = signing.loads(code, salt=SALT, max_age=TO_CONFIRM)
    except signing.BadSignature:
        return None
    return Profile.objects.filter(user=user, new_address=address).first()


@transaction.atomic
def confirm(profile: Profile) -> None:
    user = profile.user
    if user.email:
        text = (
            f"The mail of the account {user} now goes to {profile.new_address}.\n\n"
            f"If that is not your doing, tell your GM or the owner of {settings.SITE_URL}.\n"
        )
        outbox.post_to_address(user.email, f"The address of {user} has changed", text)
    user.email, profile.new_address = profile.new_address, ""
    user.save(update_fields=["email"])
    profile.save(update_fields=["new_address"])
