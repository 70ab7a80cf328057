from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from config.submissions.tokens import FIELD, REMOVES_FIELD, new_token

register = template.Library()


@register.simple_tag(takes_context=True)
def once(context: template.Context, removes: str = "") -> SafeString:
    """Makes its form act once, however often it is sent. See `config.submissions`.

    A form that deletes something gives its address as `removes`, so that it can be made again.
    """
    request = context["request"]
    # A form that comes back with faults is still the same form.
    token = request.POST.get(FIELD) or new_token(request.user.pk)
    fields = [(FIELD, token), (REMOVES_FIELD, removes)] if removes else [(FIELD, token)]
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields)
