from django.urls import path

from military.order_of_battle.views import forces

urlpatterns = [path("campaigns/<slug:slug>/nations/<slug:key>/forces/", forces, name="forces")]
