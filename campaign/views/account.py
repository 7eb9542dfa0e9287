"""Signing in and out. There is no sign-up: the site's owner makes accounts in the admin."""

from django.contrib.auth import views
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.messages.views import SuccessMessageMixin
from django.urls import reverse_lazy


class SignIn(views.LoginView):
    template_name = "sign_in.html"
    template_engine = "jinja2"


class ChangePassword(SuccessMessageMixin[PasswordChangeForm], views.PasswordChangeView):
    template_name = "password.html"
    template_engine = "jinja2"
    success_url = reverse_lazy("home")
    success_message = "Your password is changed."
