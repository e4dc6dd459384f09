"""The entries of a JSON list: an array of words or of records, or an object keyed by word."""

import json
import re
from itertools import islice
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import Any

from .cells import OTHER_HEADERS, SAMPLE, holds_word, most
from .reading import Reading, Reason, Stage, excerpt
from .tables import Row, named_columns, word_columns

_JSON_START = re.compile(r'\s*(\[\s*(["\[\]{]|null|-?[\d.]+\s*,)|\{\s*["}])')
_SPACE = re.compile(r"\s*")
_WRAPPERS = frozenset({"data", "items", "results", "dictionary"})


def looks_like_json(text: str) -> bool:
    return _JSON_START.match(text) is not None


def json_entries(text: str, reading: Reading) -> list[str]:
    try:
        values = _parse(text, reading)
        return _entries(values[0] if len(values) == 1 else values, reading)
    except json.JSONDecodeError as error:
        raise reading.refusal(
            f"looks like JSON but has a mistake at line {error.lineno}, column {error.colno}. "
            "Mend it, or put one word on each line."
        ) from error
    except RecursionError:
        raise reading.refusal("is JSON that is nested too deeply to be a word list.") from None


def _parse(text: str, reading: Reading) -> list[Any]:
    """One value, or one for each line of JSON Lines."""

    def record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for start in range(0, len(pairs), SAMPLE):
            reading.budget.check_cancelled()
            fields.update(pairs[start : start + SAMPLE])
        return fields

    decoder = json.JSONDecoder(object_pairs_hook=record, parse_int=float)
    if text[:SAMPLE].lstrip().startswith("{"):
        # The C scanner would keep other threads waiting for the whole of a large object.
        decoder.scan_once = py_make_scanner(decoder)  # type: ignore[attr-defined]
    values, position = [], 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        value, position = decoder.raw_decode(text, space.end())
        values.append(value)
    return values


def _entries(value: Any, reading: Reading) -> list[str]:
    if isinstance(value, dict):
        return _object_entries(value, reading)
    if most(isinstance(item, dict | list) for item in value[:SAMPLE]):
        return _record_entries(value, reading)
    return _strings(value, reading)


def _strings(items: list[Any], reading: Reading) -> list[str]:
    entries = []
    for item in reading.each(items, Stage.ENTRIES):
        if isinstance(item, str):
            entries.append(item.strip())
        else:
            reading.skip(Reason.NO_WORD, _shown(item))
    return entries


def _shown(value: Any) -> str:
    return re.sub(r"(?<=\d)\.0\b", "", json.dumps(value, ensure_ascii=False))


def _is_word_array(value: Any) -> bool:
    return isinstance(value, list) and most(
        isinstance(item, str) and holds_word(item) for item in value[:SAMPLE]
    )


def _object_entries(fields: dict[str, Any], reading: Reading) -> list[str]:
    opening = dict(islice(fields.items(), SAMPLE))
    keys = list(opening)
    containers = [key for key in keys if isinstance(fields[key], dict | list)]
    lists = [key for key in containers if isinstance(fields[key], list)]
    arrays = [key for key in containers if _is_word_array(fields[key])]
    named = [containers[place] for place in named_columns(containers)]
    named = named or [key for key in containers if key in _WRAPPERS]
    # In an object keyed by word, "word" is one key of many that all hold the same kind of thing.
    uniform = len(keys) > 2 and len({type(value) for value in opening.values()}) == 1
    chosen = named if named and not uniform else lists if len(containers) == 1 else []
    if len(chosen) == 1:
        if others := [key for key in keys if key != chosen[0]]:
            reading.ignored(f"all but “{excerpt(chosen[0])}”", others[0])
        return _entries(fields[chosen[0]], reading)
    keyed_by_word = most(holds_word(key) and len(key) > 1 for key in keys)
    if not keyed_by_word and arrays:
        reading.ignored("the names of the groups", arrays[0])
        groups = (value if isinstance(value, list) else [value] for value in fields.values())
        return _strings([item for group in groups for item in group], reading)
    if not most(map(holds_word, keys)):
        return _entries(list(fields.values()), reading)
    if most(key in arrays for key in keys):
        raise reading.doubt(
            "its first key",
            keys[0],
            "a word or the name of a group of words",
            "Put the words in one array.",
        )
    reading.ignored("the value beside each word", _shown({keys[0]: fields[keys[0]]})[1:-1])
    return _strings(list(fields), reading)


def _record_entries(items: list[Any], reading: Reading) -> list[str]:
    def fields(item: Any) -> dict[Any, Any]:
        if isinstance(item, list):
            return dict(enumerate(item))
        return item if isinstance(item, dict) else {}

    records = [fields(item) for item in items[:SAMPLE]]
    keys = list(dict.fromkeys(key for record in records for key in islice(record, 200)))[:200]
    rows = [
        Row(index, [cell if isinstance(cell := record.get(key), str) else "" for key in keys])
        for index, record in enumerate(records)
    ]
    columns = named_columns(list(map(str, keys)))
    if isinstance(items[0], list) and OTHER_HEADERS.intersection(map(str.lower, rows[0].cells)):
        reading.skip(Reason.HEADER, _shown(items[0]))
        columns, items, rows = named_columns(rows[0].cells), items[1:], rows[1:]
    columns = columns or word_columns(rows)
    if not columns or not items:
        return []
    if len(columns) > 1:
        raise reading.doubt(
            "its first record",
            _shown(items[0]),
            "several words for the list, or one word and something about it",
            "Put the words in one array, or call their field “word”.",
        )
    if len(keys) > 1:
        reading.ignored("what stands beside each word", _shown(items[0]))
    key = keys[columns[0]]
    cells = [fields(item).get(key, item) for item in reading.each(items, Stage.NUMBERING)]
    return _strings(cells, reading)
