"""The desk's page of webhooks."""

from __future__ import annotations

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaign import seating
from campaign.access import Access
from campaign.admin.pages import desk_page
from campaign.admin.people import managers_desk
from campaign.models import Letter
from campaign.models.webhooks import Event, Webhook
from campaign.stages import log
from campaign.webhooks import events
from campaign.webhooks.addresses import Target

MOST_WEBHOOKS = 5


class WebhookForm(forms.ModelForm[Webhook]):
    url = forms.CharField(
        label="Address",
        max_length=500,
        widget=forms.URLInput,
        help_text="In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.",
    )
    shape = forms.ChoiceField(label="Send", choices=Webhook.Shape.choices)
    events = forms.MultipleChoiceField(
        label="When",
        choices=Event.choices,
        initial=Event.values,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one."},
    )

    class Meta:
        model = Webhook
        fields = ["url", "shape", "events"]

    def clean_url(self) -> str:
        url: str = self.cleaned_data["url"]
        Target.of(url)
        return url


def _add(access: Access, form: WebhookForm) -> str:
    with seating.managing(access.campaign.pk, access.user) as campaign:
        hook, others = form.instance, Webhook.objects.filter(seat__campaign=campaign)
        if campaign.practice:
            raise ValidationError("A practice copy calls no webhooks.")
        if others.filter(url=hook.url).exists():
            raise ValidationError("This campaign has a webhook to that address already.")
        if others.count() >= MOST_WEBHOOKS:
            raise ValidationError(f"A campaign has at most {MOST_WEBHOOKS} webhooks.")
        hook.seat = access.seat
        hook.save()
        log(campaign, access.user, said := f"Added a webhook to {hook}.")
    return said


def _press(access: Access, button: str) -> str:
    with seating.managing(access.campaign.pk, access.user) as campaign:
        for hook in Webhook.objects.filter(seat__campaign=campaign):
            if button == f"test {hook.pk}":
                events.try_out(campaign, hook)
                return f"A test is on its way to {hook}."
            if button == f"remove {hook.pk}":
                hook.delete()
                log(campaign, access.user, said := f"Removed the webhook to {hook}.")
                return said
    raise ValidationError("That webhook has been removed.")


@require_http_methods(["GET", "POST"])
def webhooks(request: HttpRequest, slug: str) -> HttpResponse:
    access, button = managers_desk(request, slug), request.POST.get("do")
    form = WebhookForm(request.POST if request.method == "POST" and not button else None)
    try:
        if button or form.is_valid():
            messages.success(request, _press(access, button) if button else _add(access, form))
            return redirect("admin:webhooks", slug)
    except ValidationError as error:
        messages.error(request, error.messages[0])
    hooks = Webhook.objects.filter(seat__campaign=access.campaign).select_related("seat__user")
    # One that has been tried, since those behind it only wait.
    tried = Letter.objects.filter(campaign=access.campaign, tries__gt=0).exclude(webhook=None)
    newest = tried.values("webhook").annotate(last=Max("pk")).values("last")
    return desk_page(
        request,
        access,
        "people/webhooks",
        "Webhooks",
        form=form,
        hooks=list(hooks.order_by("pk")),
        last={one.webhook_id: one for one in Letter.objects.filter(pk__in=newest).defer("text")},
        labels=dict(Event.choices),
    )
