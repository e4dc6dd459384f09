"""This module reads JSON: an array of words or of records, or an object keyed by word."""

import json
import re
from itertools import islice
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import Any

from .cells import SAMPLE, holds_word, most, named_columns, tabbed
from .layouts import line_entries
from .lines import Lines
from .reading import Reading, Reason, Stage, excerpt
from .tables import WIDEST

# A chat assistant or an editor may put a fence or a comment around it.
_SPACE = re.compile(r"(?:\s|```.*|//.*)*+")
JSON_START = re.compile(_SPACE.pattern + r'(\[\s*(["\[\]{]|null|-?[\d.]+\s*,)|\{\s*["}])')
_WRAPPERS = frozenset({"data", "items", "results", "dictionary"})


def json_entries(text: str, reading: Reading) -> list[str]:
    def record(fields: dict[str, Any]) -> dict[str, Any]:
        reading.budget.check_cancelled()
        return fields

    decoder = json.JSONDecoder(object_hook=record, parse_int=float)
    if text[:SAMPLE].lstrip().startswith("{"):
        # The C scanner would keep other threads waiting for the whole of a large object.
        decoder.scan_once = py_make_scanner(decoder)  # type: ignore[attr-defined]
    values, position = [], 0
    try:
        # JSON Lines has a value on each line.
        while (space := _SPACE.match(text, position)) and space.end() < len(text):
            value, position = decoder.raw_decode(text, space.end())
            values.append(value)
        return _entries(values[0] if len(values) == 1 else values, reading)
    except json.JSONDecodeError as error:
        raise reading.refusal(
            f"looks like JSON but has a mistake at line {error.lineno}, column {error.colno}. "
            "Mend it, or put one word on each line."
        ) from error
    except RecursionError:
        raise reading.refusal("is JSON that is nested too deeply to be a word list.") from None


def _entries(value: Any, reading: Reading) -> list[str]:
    if isinstance(value, dict):
        return _entries(_listed_part(value, reading), reading) if value else []
    if not most(isinstance(item, dict | list) for item in value[:SAMPLE]):
        for item in reading.each(value, Stage.ENTRIES):
            if not isinstance(item, str):
                reading.skip(Reason.NO_WORD, tabbed([item]) or "null")
        return [item.strip() for item in value if isinstance(item, str)]
    records = (item for item in value[:SAMPLE] if isinstance(item, dict))
    keys = list(dict.fromkeys(key for record in records for key in record))[:WIDEST]

    def row(item: Any) -> str:
        if isinstance(item, dict):
            return tabbed(map(item.get, keys))
        return tabbed(item if isinstance(item, list) else [item])

    lines = Lines("\n".join([tabbed(keys), *map(row, value)]), reading)
    return line_entries(lines, reading, has_header=bool(keys))


def _listed_part(fields: dict[str, Any], reading: Reading) -> Any:
    """Return the part of an object that is the list: one field, the keys or the values."""
    keys = list(islice(fields, SAMPLE))
    containers = [key for key in keys if isinstance(fields[key], dict | list)]
    lists = [key for key in containers if isinstance(fields[key], list)]
    named = [containers[place] for place in named_columns(containers)]
    named = named or [key for key in containers if key in _WRAPPERS]
    # In an object keyed by word, "word" is one key of many that all hold the same kind of thing.
    uniform = len(keys) > 2 and len({type(fields[key]) for key in keys}) == 1
    chosen = named if named and not uniform else lists if len(containers) == 1 else []
    if len(chosen) == 1:
        if len(keys) > 1:
            reading.note(f"Read only the field “{excerpt(chosen[0])}”.")
        return fields[chosen[0]]
    members = [item for key in lists for item in fields[key][:SAMPLE] if isinstance(item, str)]
    # A few keys over many words name groups; many keys over a few words have synonyms.
    are_groups = most(map(holds_word, members)) and len(members) > len(keys) ** 2 / 2
    are_words = most(holds_word(key) and (len(key) > 1 or not members) for key in keys)
    options = ["The keys", "The values"]
    part = reading.decide("Take", options, options[are_groups or not are_words])
    reading.note(f"Read only {part.lower()}. The first key is “{excerpt(keys[0])}”.")
    if part == options[0]:
        return list(fields)
    return [item for v in fields.values() for item in (v if isinstance(v, list) else [v])]
