"""Reads a class's fields with `msgspec.inspect`, and their meanings from its docstrings."""

import ast
import inspect
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import msgspec
from msgspec import inspect as mi

ObjectType = mi.StructType | mi.DataclassType | mi.TypedDictType | mi.NamedTupleType


class Field(NamedTuple):
    name: str
    type: mi.Type
    # It may be left out of the JSON.
    optional: bool
    meaning: str


class Shape(NamedTuple):
    """A class as it appears in JSON."""

    name: str
    meaning: str
    fields: list[Field]
    # The field that tells it from others in a union, and its value.
    tag_field: str | None
    tag: str | int | None
    # It is sent as a list of its fields' values.
    is_array: bool


def find_shapes(from_server: Iterable[type], to_server: Iterable[type]) -> dict[type, Shape]:
    """These classes and every class that their fields reach, each parent before its children."""
    shapes: dict[type, Shape] = {}

    def visit(info: mi.Type, *, is_request: bool) -> None:
        if isinstance(info, ObjectType):
            if info.cls in shapes:
                return
            shapes[info.cls] = _shape(info, is_request=is_request)
        for inner in inner_types(info):
            visit(inner, is_request=is_request)

    for classes, is_request in (from_server, False), (to_server, True):
        for cls in classes:
            visit(_type_info(cls), is_request=is_request)
    return shapes


def inner_types(info: mi.Type) -> Iterator[mi.Type]:
    match info:
        case mi.Metadata():
            yield info.type
        case mi.UnionType():
            yield from info.types
        case mi.CollectionType():
            yield info.item_type
        case mi.TupleType():
            yield from info.item_types
        case mi.DictType():
            yield info.value_type
        case _ if isinstance(info, ObjectType):
            yield from (field.type for field in info.fields)


def title_of(info: mi.Type) -> str | None:
    """`Meta(title=...)` names a type that Python can't spell, such as "this game's view"."""
    return (info.extra_json_schema or {}).get("title") if isinstance(info, mi.Metadata) else None


@cache
def _type_info(cls: type) -> mi.Type:
    return mi.type_info(cls)


def _shape(info: ObjectType, *, is_request: bool) -> Shape:
    struct = info if isinstance(info, mi.StructType) else None
    # A sender may leave out any field that has a default. The server leaves out only UNSET ones.
    omits_defaults = is_request or bool(struct and struct.cls.__struct_config__.omit_defaults)
    meanings = _field_docstrings(info.cls)
    fields = []
    for field in info.fields:
        has_default = (field.default, field.default_factory) != (msgspec.NODEFAULT,) * 2
        optional = not field.required and (omits_defaults or not has_default)
        meaning = meanings.get(field.name) or _description(field.type)
        fields.append(Field(field.encode_name, field.type, optional, meaning))
    return Shape(
        name=info.cls.__name__,
        meaning=_one_line(info.cls.__doc__ or ""),
        fields=fields,
        tag_field=struct.tag_field if struct else None,
        tag=struct.tag if struct else None,
        is_array=struct.array_like if struct else isinstance(info, mi.NamedTupleType),
    )


def _description(info: mi.Type) -> str:
    if isinstance(info, mi.UnionType):
        return next(filter(None, map(_description, info.types)), "")
    schema = info.extra_json_schema if isinstance(info, mi.Metadata) else None
    return (schema or {}).get("description", "")


def _field_docstrings(cls: type) -> dict[str, str]:
    """Python drops a string that follows a field, so it is read from the source."""
    docstrings = {}
    for base in reversed(cls.__mro__):
        if base.__module__.partition(".")[0] in ("builtins", "msgspec", "typing"):
            continue
        for statement, following in pairwise(_class_bodies(base.__module__).get(base.__name__, [])):
            match statement, following:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    docstrings[name] = _one_line(text)
    return docstrings


@cache
def _class_bodies(module: str) -> dict[str, list[ast.stmt]]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node.body for node in tree.body if isinstance(node, ast.ClassDef)}


def _one_line(text: str) -> str:
    return " ".join(text.split())
