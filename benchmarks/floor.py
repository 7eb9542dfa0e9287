"""The floor: a signed-in request that makes one query and renders one line."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.template import Context, Engine
from django.urls import path

from campaign.models import Campaign

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
LINE = Engine().from_string("<p>{{ count }} campaigns</p>")


@login_required
def one_line(request: HttpRequest) -> HttpResponse:
    return HttpResponse(LINE.render(Context({"count": Campaign.objects.count()})))


urlpatterns = [path("", one_line)]
