from django.urls import path

from campaign.pictures import views

urlpatterns = [
    path("campaigns/<slug:slug>/nations/<slug:key>/timeline/", views.timeline, name="timeline"),
    path("campaigns/<slug:slug>/nations/<slug:key>/equipment/", views.catalogue, name="catalogue"),
]
