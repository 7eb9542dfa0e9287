"""Signing in, a lost password, and a person's own address and time zone."""

from __future__ import annotations

from typing import Any

from axes.utils import reset as unlock
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm, PasswordResetForm
from django.contrib.auth.models import User
from django.contrib.messages.views import SuccessMessageMixin
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.http import require_http_methods

from campaign import accounts
from campaign.clocks import zones
from campaign.models import Profile
from campaign.views.seated import Request
from campaign.widgets import LongSelect


class SignIn(views.LoginView):
    template_name = "sign_in.html"
    template_engine = "jinja2"


def locked_out(request: HttpRequest, *_: Any) -> HttpResponse:
    context = {"minutes": settings.AXES_COOLOFF_TIME.seconds // 60}
    return render(request, "account/locked.html", context, status=429, using="jinja2")


class ChangePassword(SuccessMessageMixin[PasswordChangeForm], views.PasswordChangeView):
    template_name = "password.html"
    template_engine = "jinja2"
    success_url = reverse_lazy("home")
    success_message = "Your password is changed."


class LostPasswordForm(PasswordResetForm):
    email = forms.EmailField(label="Your mail address", max_length=254)

    def save(self, *_: Any, **__: Any) -> None:
        for user in self.get_users(self.cleaned_data["email"]):
            assert isinstance(user, User)
            accounts.offer_new_password(user)


class LostPassword(views.PasswordResetView):
    form_class = LostPasswordForm
    template_name = "account/lost.html"
    template_engine = "jinja2"
    success_url = reverse_lazy("sign-in")

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, "If an account has that address, a link is on its way.")
        return super().form_valid(form)


class ResetPassword(views.PasswordResetConfirmView):
    template_name = "account/reset.html"
    template_engine = "jinja2"
    success_url = reverse_lazy("sign-in")

    def form_valid(self, form: Any) -> HttpResponse:
        unlock(username=form.user.username)
        messages.success(self.request, f"The password is changed. Sign in as {form.user}.")
        return super().form_valid(form)


def zone_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=lambda: [("", "None chosen"), *zones()],
        widget=LongSelect,
        required=False,
        help_text="With none, pages follow your device, and mail follows the campaign.",
    )


class ZoneForm(forms.ModelForm[Profile]):
    time_zone = zone_field()

    class Meta:
        model = Profile
        fields = ["time_zone"]


class ReportsForm(forms.ModelForm[Profile]):
    class Meta:
        model = Profile
        fields = ["wants_workbook"]


class AddressForm(forms.Form):
    address = forms.EmailField(label="New address", max_length=254)
    password = forms.CharField(label="Your password", strip=False, widget=forms.PasswordInput)

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


@login_required
@require_http_methods(["GET", "POST"])
def account(request: Request) -> HttpResponse:
    profile, posted = Profile.of(request.user), request.POST
    zone = ZoneForm(posted if "time_zone" in posted else None, instance=profile)
    address = AddressForm(request.user, posted if "address" in posted else None)
    reports = ReportsForm(posted if "reports" in posted else None, instance=profile)
    if reports.is_valid():
        how = "with" if reports.save().wants_workbook else "without"
        messages.success(request, f"Your reports will come {how} a workbook.")
    elif zone.is_valid():
        zone.save()
        messages.success(request, "Your time zone is saved.")
    elif address.is_valid():
        accounts.ask_to_confirm(request.user, address.cleaned_data["address"])
        messages.success(request, "Open the link that is on its way to the new address.")
    else:
        context = {"profile": profile, "zone": zone, "address": address, "reports": reports}
        return render(request, "account/account.html", context, using="jinja2")
    return redirect("account")


@require_http_methods(["GET", "POST"])
def confirm_address(request: HttpRequest, code: str) -> HttpResponse:
    """It takes a press of a button, since mail scanners open links."""
    profile = accounts.awaiting(code)
    if profile is None:
        raise Http404("This link has been used, or is too old. Ask for another on your account.")
    if request.method == "GET":
        return render(request, "account/confirm.html", {"profile": profile}, using="jinja2")
    accounts.confirm(profile)
    messages.success(request, f"Your mail now goes to {profile.user.email}.")
    return redirect("account")
