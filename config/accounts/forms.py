from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from config.accounts.people import Role

PASSWORD_HELP = _("At least 8 characters. A few unrelated words make a good one.")
ROLE_HELP = _(
    "Teachers run their own classes. Editors also change the shared questions and cards. "
    "Admins also manage people and settings."
)


class PlainHelp(forms.BaseForm):
    """One line of help in place of Django's lists of rules, which still apply."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if name.endswith("password1"):
                field.help_text = PASSWORD_HELP
            elif name.endswith("password2") or name == "username":
                field.help_text = ""


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("That username and password do not match. Capital letters count."),
        "inactive": _("This account is switched off. An admin can switch it on under People."),
    }

    def get_invalid_login_error(self) -> forms.ValidationError:
        """Only someone who knows an account's password is told that it is switched off."""
        switched_off = User.objects.filter(is_active=False)
        user = switched_off.filter(username=self.cleaned_data["username"]).first()
        if user and user.check_password(self.cleaned_data["password"]):
            return forms.ValidationError(SignInForm.error_messages["inactive"], code="inactive")
        return super().get_invalid_login_error()


class FirstAdminForm(PlainHelp, auth_forms.UserCreationForm):
    def save(self, commit: bool = True) -> User:
        self.instance.is_staff = self.instance.is_superuser = True
        return super().save(commit)


class ChoosePasswordForm(PlainHelp, auth_forms.SetPasswordForm):
    pass


class ChangePasswordForm(PlainHelp, auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["old_password"].widget.attrs["autofocus"]


class ForgottenForm(forms.Form):
    email = forms.EmailField(label=_("E-mail address"))


class PersonForm(forms.ModelForm):
    email = forms.EmailField(label=_("E-mail address (optional)"), required=False, max_length=254)
    role = forms.ChoiceField(label=_("Role"), choices=Role.choices, help_text=ROLE_HELP)


class InviteForm(PlainHelp, PersonForm):
    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": auth_forms.UsernameField}

    def clean_username(self) -> str:
        username = self.cleaned_data["username"]
        if User.objects.filter(username__iexact=username).exists():
            raise forms.ValidationError(_("Someone already has that username."))
        return username


class ChangePersonForm(PersonForm):
    class Meta:
        model = User
        fields = ["email", "is_active"]
        labels = {"is_active": _("May sign in")}
        help_texts = {"is_active": _("Their sessions and questions are kept either way.")}
