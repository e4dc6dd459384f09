"""Turns dataclasses into JSON values and back, by their fields' types.

A missing field takes its default, and an unknown one is kept. All that is read is checked, since
a file can hold anything.
"""

import json
from collections.abc import Callable
from dataclasses import fields
from datetime import date
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from ..engine.ladder.pattern import Pattern
from ..engine.storable import Storable
from ..engine.words.letters import to_text, to_tiles

Value = TypeVar("Value")
DAMAGE = (ValueError, TypeError, LookupError, RecursionError, OverflowError)
"""What reading raises for a value that makes no sense."""

# Types that are stored as one string: how each is written, and how it is read.
_AS_TEXT: dict[type, tuple[Callable[[Any], str], Callable[[str], Any]]] = {
    bytes: (bytes.hex, bytes.fromhex),
    date: (date.isoformat, date.fromisoformat),
    Pattern: (lambda row: to_text(str(row)), lambda text: Pattern.parse(to_tiles(text))),
}
# Qt holds numbers in 32 bits, and a float here is a time in seconds.
_RANGES = {int: (-(2**31), 2**31), float: (0, 2**33)}


def dumps(value: object) -> str:
    return json.dumps(encode(value), separators=(",", ":"))


def loads(kind: type[Value], text: str | bytes | None) -> Value:
    return decode(kind, json.loads(text or ""))


def encode(value: object) -> Any:
    if isinstance(value, Storable):
        kind: type = type(value)
        stored = {name: encode(getattr(value, name)) for name in _stored_fields(kind)}
        return {**value.unknown, **stored}
    if isinstance(value, str):
        return to_text(str(value))
    if isinstance(value, frozenset | tuple):
        return [encode(each) for each in (sorted(value) if type(value) is frozenset else value)]
    write = next((pair[0] for kind, pair in _AS_TEXT.items() if isinstance(value, kind)), None)
    return write(value) if write else value


def decode(kind: type[Value], saved: Any) -> Value:
    """Make a value of this type, or raise one of DAMAGE."""
    value: Value = _decoded(kind, saved)
    return value


def has_unknown_fields(value: object) -> bool:
    if isinstance(value, Storable):
        kind: type = type(value)
        parts = (getattr(value, name) for name in _stored_fields(kind))
        return bool(value.unknown) or any(map(has_unknown_fields, parts))
    return isinstance(value, tuple) and any(map(has_unknown_fields, value))


def _decoded(kind: Any, saved: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return to_tiles(_decoded(str, saved))
    if origin in (Union, UnionType):
        (other,) = set(parts) - {NoneType}
        return None if saved is None else _decoded(other, saved)
    if origin in (tuple, frozenset):
        items = _exactly(list, saved)
        kinds = [parts[0]] * len(items) if parts[1:] in ((), (...,)) else parts
        return origin(_decoded(*pair) for pair in zip(kinds, items, strict=True))
    if kind in _AS_TEXT:
        return _AS_TEXT[kind][1](_decoded(str, saved))
    if issubclass(origin or kind, Storable):
        known, items = _stored_fields(kind), _exactly(dict, saved).items()
        values = {name: _decoded(known[name], each) for name, each in items if name in known}
        unknown = {name: each for name, each in items if name not in known}
        return (origin or kind)(**values, unknown=unknown).checked()
    if issubclass(kind, tuple):  # a NamedTuple
        pairs = zip(kind.__annotations__.values(), _exactly(list, saved), strict=True)
        return kind(*(_decoded(*pair) for pair in pairs))
    return kind(_decoded(str, saved)) if issubclass(kind, Enum) else _exactly(kind, saved)


def _exactly(kind: type, saved: Any) -> Any:
    if type(saved) is not kind and (kind, type(saved)) != (float, int):
        raise TypeError(saved)
    if kind in _RANGES and not _RANGES[kind][0] <= saved < _RANGES[kind][1]:
        raise ValueError(saved)
    if kind is str:
        saved.encode()  # a lone surrogate is not text
    return saved


@cache
def _stored_fields(kind: Any) -> dict[str, Any]:
    """Return each stored field's type by its name. A generic class gets the type it was given."""
    plain = get_origin(kind) or kind
    given = dict(zip(getattr(plain, "__parameters__", ()), get_args(kind), strict=False))
    stored = (each for each in fields(plain) if each.metadata.get("stored", True))
    return {each.name: given.get(each.type, each.type) for each in stored}
