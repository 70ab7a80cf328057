"""Tags for the templates of live pages, whose data arrives later, in the browser."""

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

# Between them, these take every plural form that a language has for whole numbers.
SAMPLE_COUNTS = (0, 1, 2, 3, 5, 6, 7, 11, 20, 100)


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str) -> SafeString:
    """A place in a game's template. Each extension whose `Screen.slots` names it is drawn here."""
    assert context.template is not None
    engine = context.template.engine
    screens = context.get("extension_screens") or ()
    names = [screen.slots[name] for screen in screens if name in screen.slots]
    return mark_safe("".join(engine.get_template(each).render(context) for each in names))


@register.tag
def liveplural(parser: Parser, token: Token) -> template.Node:
    """Writes every plural form of a message, so that `bind.js` can choose one by a path's value.

    {% liveplural "seat.points" %}
      {% blocktranslate count n=n %}{seat.points} point{% plural %}{seat.points} points
      {% endblocktranslate %}
    {% endliveplural %}
    """
    _, *arguments = token.split_contents()
    if len(arguments) != 1:
        raise template.TemplateSyntaxError("liveplural takes one argument, the count's path.")
    message = parser.parse(("endliveplural",))
    parser.delete_first_token()
    return LivePluralNode(parser.compile_filter(arguments[0]), message)


class LivePluralNode(template.Node):
    child_nodelists = ("message",)

    def __init__(self, path: FilterExpression, message: NodeList) -> None:
        self.path = path
        self.message = message

    def render(self, context: template.Context) -> str:
        counts_by_form: dict[str, list[str]] = {}
        for count in SAMPLE_COUNTS:
            with context.push(n=count):
                form = self.message.render(context).strip()
            if "<" in form:
                raise template.TemplateSyntaxError(f"liveplural holds text, not markup: {form}")
            counts_by_form.setdefault(form, []).append(str(count))
        # The form of the last and largest count serves for all counts that are not listed.
        del counts_by_form[form]
        listed = "".join(f"|{','.join(counts)}:{text}" for text, counts in counts_by_form.items())
        return f"{{{self.path.resolve(context)}{listed}|*:{form}}}"
