from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, URLResolver, include, path

from campaign.views import (
    account,
    dice,
    errata,
    feed,
    gazette,
    health,
    history,
    home,
    in_force,
    joining,
    ledger,
    nation,
    rulebook,
    several,
    sheet,
    team,
    tokens,
)

NATION: list[URLPattern | URLResolver] = [
    path("", nation.overview, name="nation"),
    path("brief/", nation.brief, name="brief"),
    path("orders/", include("campaign.views.sheet_urls")),
    path("attachments/<slug:digest>/", sheet.attachment, name="attachment"),
    path("what-if/", include("campaign.views.what_if")),
    path("answer/", sheet.answer, name="answer"),
    path("team/", team.team, name="team"),
    path("warnings/", nation.warnings, name="warnings"),
    path("ledger/", ledger.ledger, name="ledger"),
    path("charts/", history.charts, name="charts"),
    path("compare/", history.compare, name="compare"),
    path("tables/<slug:name>/", nation.table, name="nation-table"),
    path("ledger/undone/", errata.undone, name="undone"),
    path("reports/", nation.reports, name="reports"),
    path("reports/<int:turn>/", nation.report, name="report"),
    path("reports/<int:turn>/<int:part>/", nation.report, name="report"),
    path("reports/<int:turn>/<int:part>/<int:attempt>/", nation.report, name="report"),
]

CAMPAIGN: list[URLPattern | URLResolver] = [
    path("", home.campaign, name="campaign"),
    path("gazette/", gazette.gazette, name="gazette"),
    path("errata/", errata.errata, name="errata"),
    path("figures/", in_force.figures, name="figures"),
    path("dice/", dice.log, name="dice"),
    path("dice/<int:turn>/", dice.check, name="check-dice"),
    path("rules/", rulebook.contents, name="rules"),
    path("rules/<slug:name>/", rulebook.rule, name="rule"),
    path("token/", tokens.tokens, name="token"),
    path("token/<slug:digest>/revoke/", tokens.revoke, name="revoke-token"),
    path("tables/<slug:name>/", nation.table, name="table"),
    path("nations/", several.own_nations, name="own-nations"),
    path("nations/<slug:key>/", include(NATION)),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", health.healthz),
    path("sign-in/", account.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("password/", account.ChangePassword.as_view(), name="password"),
    path("password/lost/", account.LostPassword.as_view(), name="lost-password"),
    path("password/<uidb64>/<token>/", account.ResetPassword.as_view(), name="reset"),
    path("account/", account.account, name="account"),
    path("account/calendar/", feed.change_address, name="calendar-address"),
    path("calendars/<slug:code>.ics", feed.calendar, name="calendar"),
    path("account/confirm/<str:code>/", account.confirm_address, name="confirm-address"),
    path("invitations/<slug:code>/", joining.invitation, name="invitation"),
    path("campaigns/<slug:slug>/", include(CAMPAIGN)),
]
