"""The page on which the site's owner takes a name of their own, and deletes the demo."""

from __future__ import annotations

from django import forms
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import BaseUserCreationForm
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods

from campaign import demos
from campaign.admin.pages import framed
from campaign.figures import listed
from campaign.models import Seat


class OwnerForm(BaseUserCreationForm[User]):
    """The password is always asked for, since the file that has the demo's is deleted."""

    email = forms.EmailField(label="Mail address", max_length=254, required=False)

    class Meta:
        model = User
        fields = ["username", "email"]
        help_texts = {"username": "Your players see it. Letters and digits, with no spaces."}

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if User.objects.exclude(pk=self.instance.pk).filter(username__iexact=name).exists():
            raise ValidationError("Another account has that name.")
        return name

    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"]
        if address.casefold().endswith(demos.DOMAIN):
            raise ValidationError("That is an address of the demo's. Give your own, or none.")
        return address


@require_http_methods(["GET", "POST"])
def end_demo(request: HttpRequest) -> HttpResponse:
    if not (request.user.is_authenticated and request.user.is_superuser):
        raise PermissionDenied("Only the site's owner can delete the demo.")
    if not (campaigns := list(demos.campaigns().order_by("name"))):
        raise Http404("This site has no demo.")
    owner = User.objects.get(pk=request.user.pk)
    initial = {"email": ""} if owner.email.endswith(demos.DOMAIN) else {}
    form = OwnerForm(request.POST or None, instance=owner, initial=initial)
    if form.is_valid():
        with transaction.atomic():
            form.save()
            kept = demos.remove()
        request.user = owner
        update_session_auth_hash(request, owner)
        messages.success(request, f"The demo is deleted. From now on, sign in as {owner}.")
        if kept:
            messages.warning(request, f"Other campaigns use these, so they stay: {listed(kept)}.")
        return redirect("admin:campaign_campaign_add")
    seats = Seat.objects.taken().filter(campaign__in=campaigns).exclude(user=owner)
    guests = seats.exclude(user__in=demos.accounts()).values_list("user__username", flat=True)
    context = {"form": form, "campaigns": campaigns, "guests": sorted(set(guests))}
    body = render_to_string("people/own_site.html", context, request, using="jinja2")
    return framed(request, "Make this site your own", body)
