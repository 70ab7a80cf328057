from django.contrib.auth.views import LogoutView
from django.urls import path

from config.accounts import people_views, views
from config.submissions.unsent import unsent_form

urlpatterns = [
    path("sign-in/", views.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("first-admin/<token>/", views.first_admin, name="first-admin"),
    path("unsent/", unsent_form, name="unsent-form"),
    path("account/", views.account, name="account"),
    path("password/", views.forgotten_password, name="forgotten-password"),
    path("password/<uidb64>/<token>/", views.ChoosePassword.as_view(), name="choose-password"),
    path("people/", people_views.everyone, name="people"),
    path("people/<int:pk>/", people_views.person, name="person"),
    path("people/<int:pk>/email/", people_views.email_link, name="email-link"),
]
