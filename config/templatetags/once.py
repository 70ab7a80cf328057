from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from config.submissions.tokens import FIELD, new_token

register = template.Library()


@register.simple_tag(takes_context=True)
def once(context: template.Context) -> SafeString:
    """Makes its form act once, however often it is sent. See `config.submissions`."""
    request = context["request"]
    # A form that comes back with faults is still the same form.
    token = request.POST.get(FIELD) or new_token(request.user.pk)
    return format_html('<input type="hidden" name="{}" value="{}">', FIELD, token)
