"""Holds what is really sent to its declared types. A Struct checks nothing when it is built."""

from functools import cache

from msgspec.json import decode, encode

from games.live.extensions import extensions
from games.live.registry import activity_type
from games.management.protocol.areas import returned_by
from games.rules.interface import SHARED_EVENTS, kind_of


def check_value(value, declared):
    """Its JSON must decode as `declared`, with no field lost or added on the way."""
    sent = encode(value)
    assert decode(encode(decode(sent, type=declared))) == decode(sent)


def check_returned(method, value):
    """`value` came from `method`, whose return annotation may name its class."""
    if declared := _returned_by(method.__func__):
        assert type(value) in declared
        check_value(value, type(value))


def check_prompt(rules, prompt):
    if rules.prompt_types:
        check_value(
            {"kind": prompt.kind, **prompt.detail}, _by_kind(rules.prompt_types)[prompt.kind]
        )


def check_event(rules, seen):
    if rules.event_types:
        check_value(seen, _by_kind((*rules.event_types, *SHARED_EVENTS))[seen["kind"]])


def checked_json(view):
    """A whole view as a screen reads it, once each of its parts has been checked."""
    sent = encode(view)
    # This allows extra fields, since profile fields are sent beside the declared ones.
    decode(sent, type=type(view))
    for name, part in getattr(view, "extras", {}).items():
        check_returned(extensions[name].view, part)
    if table := getattr(view, "table", None):
        rules = activity_type(view.session.activity.game).rules
        check_returned(rules.view, table.game)
    return decode(sent)


_returned_by = cache(returned_by)


def _by_kind(types):
    return {kind_of(each): each for each in types}
