from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, URLResolver, include, path

from campaign.views import account, health, home, nation, sheet, team

NATION = [
    path("", nation.overview, name="nation"),
    path("orders/", sheet.sheet, name="sheet"),
    path("orders/new/", sheet.add, name="add-order"),
    path("orders/do/", sheet.act, name="sheet-action"),
    path("orders/<int:number>/", sheet.edit, name="edit-order"),
    path("answer/", sheet.answer, name="answer"),
    path("team/", team.team, name="team"),
    path("ledger/", nation.ledger, name="ledger"),
    path("tables/<slug:name>/", nation.table, name="nation-table"),
    path("reports/", nation.reports, name="reports"),
    path("reports/<int:turn>/", nation.report, name="report"),
    path("reports/<int:turn>/<int:part>/", nation.report, name="report"),
]

CAMPAIGN: list[URLPattern | URLResolver] = [
    path("", home.campaign, name="campaign"),
    path("rules/", home.rules, name="rules"),
    path("token/", home.token, name="token"),
    path("tables/<slug:name>/", nation.table, name="table"),
    path("nations/<slug:key>/", include(NATION)),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", health.healthz),
    path("sign-in/", account.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("password/", account.ChangePassword.as_view(), name="password"),
    path("campaigns/<slug:slug>/", include(CAMPAIGN)),
]
