"""Django's pages for accounts, held to the same rules as People."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminPasswordChangeForm
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.accounts.forms import SignInForm

OWN_POWERS = ("is_active", "is_staff", "is_superuser")


class AdminSignInForm(AdminAuthenticationForm, SignInForm):
    pass


class PasswordForm(AdminPasswordChangeForm):
    def clean(self) -> dict[str, Any] | None:
        data = super().clean()
        admins = User.objects.filter(is_superuser=True, is_active=True)
        able = admins.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)
        if not self.cleaned_data["set_usable_password"] and list(able) == [self.user]:
            self.add_error("usable_password", _("The only admin must keep a password."))
        return data


class UserAdmin(auth_admin.UserAdmin):
    """Nobody demotes, switches off or deletes themselves, so there is always an admin."""

    change_password_form = PasswordForm

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, *args, **kwargs)  # A new class each time.
        if obj == request.user:
            for name in form.base_fields.keys() & OWN_POWERS:
                form.base_fields[name].disabled = True
                form.base_fields[name].help_text = _("Only another admin can change this for you.")
        return form

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, ...]:
        """An account's related objects are private, so they are counted and not listed."""
        _listed, counts, lacking, protected = super().get_deleted_objects(objs, request)
        if request.user in objs:
            protected = [gettext("Your own account. Only another admin can delete it.")]
        return [str(user) for user in objs], counts, lacking, protected


admin.site.login_form = AdminSignInForm
admin.site.unregister(User)
admin.site.register(User, UserAdmin)
