"""Where an invitation's link leads."""

from __future__ import annotations

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from campaign import accounts, invitations
from campaign.models import Invitation, Profile
from campaign.seating import Terms, first_page
from campaign.views.account import zone_field


class NewcomerForm(UserCreationForm[User]):
    address = forms.EmailField(
        label="Mail address", max_length=254, required=False, help_text="Your reports go here."
    )
    time_zone = zone_field()

    class Meta:
        model = User
        fields = ["username"]
        help_texts = {"username": "Others at the table see it. Letters and digits, with no spaces."}

    @transaction.atomic
    def join(self, invitation: Invitation) -> User:
        address = self.cleaned_data["address"]
        invited = address.casefold() == invitation.address.casefold()
        self.instance.email = invitation.address if invited else ""
        user = self.save()
        Profile.objects.create(user=user, time_zone=self.cleaned_data["time_zone"])
        invitations.accept(invitation, user)
        if address and not invited:
            accounts.ask_to_confirm(user, address)
        return user


@never_cache
@require_http_methods(["GET", "POST"])
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    found = Invitation.objects.filter(code=code).first()
    if not (found and found.is_open):
        raise Http404(invitations.CLOSED)
    campaign, terms, posted = found.campaign, Terms.of(found), request.method == "POST"
    form = NewcomerForm(request.POST if posted else None, initial={"address": found.address})
    try:
        if posted and request.user.is_authenticated:
            invitations.accept(found, request.user)
            return redirect(first_page(campaign, terms))
        if form.is_valid():
            login(request, user := form.join(found), settings.AUTHENTICATION_BACKENDS[-1])
            if form.cleaned_data["address"] and not user.email:
                messages.warning(request, "To get mail, open the link sent to your address.")
            return redirect(first_page(campaign, terms))
    except ValidationError as error:
        messages.error(request, error.messages[0])
    context = {"invitation": found, "campaign": campaign, "terms": terms, "form": form}
    return render(request, "account/invitation.html", context, using="jinja2")
