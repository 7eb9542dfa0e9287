"""The production track as a calendar, with what the sheet would add to it."""

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.forecasts import foresee
from campaign.views.seated import Request, page, seated
from rulesets.weltkrieg.models.economy import Build
from rulesets.weltkrieg.production import builds, replacements
from rulesets.weltkrieg.production.track import calendar

ORDERS = (
    builds.BuildUnit,
    builds.RebuildUnit,
    replacements.BuildRpl,
    replacements.BuildSupply,
    builds.BuildLift,
    replacements.SendThroughRomania,
)


@require_safe
@seated
def track(request: Request, access: Access, key: str) -> HttpResponse:
    nation = access.own_nation(key)
    if Build not in access.campaign.ruleset.tables:
        raise Http404
    pen = access.pen(key)
    view, forecast = pen.view, foresee(pen) if pen.sheet.lines else None
    foreseen = forecast.of(Build, key) if forecast else []
    return page(
        request,
        "production/page.html",
        access,
        nation=nation,
        months=calendar(view, key, (one for one in foreseen if one.key not in view.rows(Build))),
        kinds=[kind for kind in ORDERS if pen.may_write and kind.offered(view, key)],
    )
