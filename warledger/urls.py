from django.urls import path
from django.views.generic import RedirectView

urlpatterns = [path("c/<slug:slug>/", RedirectView.as_view(url="/"), name="campaign")]
