"""The rules, with this campaign's figures."""

from django.http import HttpResponse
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
    rules, found = rules_of(ruleset.name), access.rule(name)
    return page(
        request,
        "rulebook/rule.html",
        access,
        rule=found,
        figures=found.figures(ruleset),
        orders=found.orders(ruleset),
        chapter=[other for other in rules.values() if other.chapter == found.chapter],
    )
