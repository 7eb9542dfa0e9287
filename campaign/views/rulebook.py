"""The rules, with this campaign's figures."""

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.rulebook import rules_of
from campaign.views.seated import Request, page, seated


@require_safe
@seated
def contents(request: Request, access: Access) -> HttpResponse:
    rules = rules_of(access.campaign.ruleset_name).values()
    return page(request, "rulebook/contents.html", access, rules=rules)


@require_safe
@seated
def rule(request: Request, access: Access, name: str) -> HttpResponse:
    ruleset = access.campaign.ruleset
    rules = rules_of(ruleset.name)
    if not (found := rules.get(name)):
        raise Http404(f"{ruleset.title} has no rule “{name}”.")
    return page(
        request,
        "rulebook/rule.html",
        access,
        rule=found,
        figures={key: one for key, one in ruleset.settings.declared().items() if one.rule == name},
        orders=[kind for kind in ruleset.orders.values() if kind.rule == name],
        chapter=[other for other in rules.values() if other.chapter == found.chapter],
    )
