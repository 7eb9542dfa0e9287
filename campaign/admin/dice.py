"""The desk's dice: the whole log, a roller, and revealing a secret seed."""

from functools import partial

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign import rolling
from campaign.admin.last_word import form_page, objections
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.dice_log import dice_of, turns_of
from campaign.figures import listed
from campaign.stages import TooLate
from campaign.views.dice import page_of_log


class RollForm(forms.Form):
    label = forms.CharField(
        label="What it is for", max_length=300, help_text="Say what each result will mean."
    )
    count = forms.IntegerField(label="Dice", min_value=1, max_value=100, initial=1)
    sides = forms.IntegerField(min_value=2, max_value=1000, initial=6)


@form_page
def dice(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    campaign, form = access.campaign, RollForm(request.POST or None)
    if form.is_valid():
        with objections(form):
            seen = forms.IntegerField().clean(request.POST.get("seen"))
            code, secret = request.POST.get("stage", ""), "open" not in request.POST
            new = rolling.roll(
                campaign.pk, code, seen, access.user, secret=secret, **form.cleaned_data
            )
            total = f", {sum(new.dice)} in all" if new.dice[1:] else ""
            messages.success(request, f"You rolled {listed(map(str, new.dice))}{total}.")
            return redirect("admin:dice", slug)
    more = {"seen": len(rolling.rolls_made(campaign)), "kept": partial(rolling.why_kept, campaign)}
    more |= page_of_log(request, access)
    return desk_page(request, access, "dice/desk", "Dice", form=form, **more)


@form_page
def reveal(request: HttpRequest, slug: str, turn: int) -> HttpResponse:
    access = desk_of(request, slug)
    campaign = access.campaign
    if turn not in turns_of(campaign):
        raise Http404("That turn has not begun.")
    if request.method == "POST":
        try:
            rolling.reveal(campaign.pk, turn, request.POST.get("hash", ""), access.user)
            messages.success(request, "The secret seed is revealed, and everyone is told.")
        except TooLate as error:
            messages.error(request, str(error))
        return redirect("admin:dice", slug)
    log = [
        (one, rolling.why_kept(campaign, one)) for one in dice_of(campaign, access.sight, [turn])
    ]
    title = f"Reveal the secret seed of {access.world.date(turn)}"
    return desk_page(request, access, "dice/reveal", title, log=log)
