"""Nobody is locked out by their own click, or told something untrue at the door."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from config.accounts.links import first_admin_path, password_path
from tests.clients import signed_in
from tests.factories.accounts import PASSWORD, UserFactory
from tests.quizbank.forms import filled

USERS = "/admin/auth/user/"


@pytest.fixture
def admin(db):
    return signed_in(UserFactory(admin=True))


@pytest.mark.parametrize("page", ["/teach/sign-in/", "/admin/login/"])
def test_the_right_password_learns_that_its_account_is_switched_off(db, client, page):
    name = UserFactory(is_active=False).username
    assert "switched off" in client.post(page, {"username": name, "password": PASSWORD}).text
    assert "switched off" not in client.post(page, {"username": name, "password": "a guess"}).text


def test_an_admin_demotes_others_but_not_themselves(admin):
    other = UserFactory(admin=True)
    for user in (other, admin.user):
        url = f"{USERS}{user.pk}/change/"
        fields = filled(admin.get(url), is_active=None, is_staff=None, is_superuser=None)
        assert admin.post(url, fields).status_code == 302
    assert User.objects.get(is_active=True, is_staff=True, is_superuser=True) == admin.user


def test_the_only_admin_keeps_their_account_and_password(admin):
    own = f"{USERS}{admin.user.pk}/"
    selected = {"action": "delete_selected", "_selected_action": admin.user.pk}
    assert "Your own account" in admin.post(f"{own}delete/", {"post": "yes"}).text
    assert "Your own account" in admin.post(USERS, {"post": "yes", **selected}).text
    unset = {"usable_password": "false", "unset-password": ""}
    assert "must keep a password" in admin.post(f"{own}password/", unset).text
    assert User.objects.get().check_password(PASSWORD)


def test_a_double_click_on_the_first_admins_form_ends_signed_in(db):
    url = first_admin_path()
    fields = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
    for _click in range(2):
        browser = Client()
        assert browser.post(url, fields).url == "/teach/"
        assert browser.get("/teach/people/").status_code == 200
    assert Client().post(url, {**fields, "username": "eve"}).status_code == 404
    assert User.objects.count() == 1


def test_a_double_click_on_a_password_link_ends_signed_in(db, client):
    url = client.get(password_path(UserFactory())).url
    fields = dict.fromkeys(["new_password1", "new_password2"], "four unrelated new words")
    for browser in (client, Client()):
        assert browser.post(url, fields).url == "/teach/"
        assert browser.get("/teach/").status_code == 200
    assert Client().post(url, dict.fromkeys(fields, "some other new words")).status_code == 404
    assert Client().get(url).status_code == 404
