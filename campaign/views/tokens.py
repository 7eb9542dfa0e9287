"""A seat's API tokens, and the API's reference."""

from csp.decorators import csp_update
from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaign.access import Access
from campaign.models import Token
from campaign.views.seated import Request, page, seated

MOST_TOKENS = 20
RIGHTS = {"read": "Only read", "write": "Read and write, as I can"}


class NewToken(forms.Form):
    name = forms.CharField(max_length=60, help_text="What it is for, such as “My spreadsheet”.")
    rights = forms.ChoiceField(label="It may", choices=RIGHTS, initial="read")


@never_cache
@seated
def tokens(request: Request, access: Access) -> HttpResponse:
    form, secret = NewToken(request.POST if request.method == "POST" else None), ""
    held = [] if access.watching else list(access.seat.tokens.order_by("made"))
    if form.is_valid():
        name, rights = form.cleaned_data["name"], form.cleaned_data["rights"]
        if any(token.name.casefold() == name.casefold() for token in held):
            form.add_error("name", "You have a token of this name. Revoke it, or choose another.")
        elif len(held) >= MOST_TOKENS:
            form.add_error(None, f"A seat has at most {MOST_TOKENS} tokens. Revoke one first.")
        else:
            held.append(Token(seat=access.seat, name=name, read_only=rights == "read"))
            form, secret = NewToken(), held[-1].issue()
    status = 400 if form.errors else 200
    return page(request, "token.html", access, status, form=form, tokens=held, secret=secret)


@require_POST
@seated
def revoke(request: Request, access: Access, digest: str) -> HttpResponse:
    for token in access.seat.tokens.filter(digest=digest):
        token.delete()
        messages.success(request, f"“{token.name}” is revoked.")
    return redirect("token", access.campaign.slug)


@require_safe
@csp_update({"img-src": ["'self'", "data:"]})  # Swagger UI's stylesheet holds its icons.
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "api_reference.html", using="jinja2")
