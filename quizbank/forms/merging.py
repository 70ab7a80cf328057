"""A model form that never undoes, unawares, what someone else saved while it was open."""

import json
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _


class MergingForm(forms.ModelForm):
    """A field that only the other person changed keeps their value. One that both changed holds
    the save back, once. Show the hidden field `opened`, and call `super().clean()` first.
    """

    opened = forms.CharField(required=False, widget=forms.HiddenInput)

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        if field_name != "opened":
            return super().get_initial_for_field(field, field_name)
        return json.dumps(self._stored()) if self.instance.pk else ""

    def clean(self) -> dict[str, Any]:
        opened = _parsed(self.cleaned_data.get("opened")) if self.instance.pk else {}
        for name, stored in self._stored().items():
            if opened.get(name, stored) == stored:
                continue
            field, sent = self.fields[name], self[name].data
            if not field.has_changed(opened[name], sent):
                self.cleaned_data[name] = field.clean(stored)
            elif field.has_changed(stored, sent):
                self.add_error(name, _clash(field, stored))
                opened[name] = stored
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data[self.add_prefix("opened")] = json.dumps(opened)
        return self.cleaned_data

    def _stored(self) -> dict[str, Any]:
        return {field.name: field.initial for field in self.visible_fields()}


class MergingAdmin(admin.ModelAdmin):
    """Locks an item and its inline rows before its `MergingForm` reads them.

    Otherwise two saves at one moment would each merge with the old values, and one would be lost.
    """

    form = MergingForm

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method != "POST" or object_id is None:
            return super().changeform_view(request, object_id, *args, **kwargs)
        with transaction.atomic():
            if item := self.get_object(request, unquote(object_id)):
                self._lock(item)
            return super().changeform_view(request, object_id, *args, **kwargs)

    def _lock(self, item: Any) -> None:
        list(self.model.objects.select_for_update().filter(pk=item.pk))
        inline_models = [inline.model for inline in self.inlines]
        for relation in self.opts.related_objects:
            if relation.related_model in inline_models:
                rows = relation.related_model.objects.filter(**{relation.field.name: item})
                list(rows.select_for_update().order_by("pk"))


def _parsed(text: str | None) -> dict[str, Any]:
    try:
        return dict(json.loads(text or "{}"))
    except (TypeError, ValueError):
        raise forms.ValidationError(_("The form was damaged. Open it again.")) from None


def _clash(field: forms.Field, stored: Any) -> str:
    if isinstance(field, forms.ModelMultipleChoiceField):
        return _(
            "Someone changed this list while you had it open. Save again to replace theirs with "
            "yours, or open the page afresh to see theirs."
        )
    names = {str(key): str(name) for key, name in getattr(field, "choices", ())}
    values = stored if isinstance(stored, list) else [stored]
    theirs = ", ".join(names.get(str(value), str(value)) for value in values)
    return _(
        "Someone changed this to “%(theirs)s” while you had it open. "
        "Save again to replace that with yours."
    ) % {"theirs": theirs}
