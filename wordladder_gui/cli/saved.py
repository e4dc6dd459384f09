"""Runs `wordladder saved`."""

import argparse
from collections.abc import Iterator
from datetime import date
from typing import Any

from ..engine import BadInput
from ..engine.words.letters import as_texts, capitals, to_text
from ..engine.words.phrases import counted, word_list
from ..library.library import Library, WordMark
from ..library.records import Record
from ..paths import data_folder
from .common import notify, report


def run(args: argparse.Namespace) -> int:
    notes: dict[str, None] = {}
    library = Library(data_folder(), notes.setdefault, mends=False)
    library.open()
    try:
        library.save()
    except BadInput as error:
        notes[str(error)] = None
    marks = {to_text(word): mark for word, mark in library.marks.items()}
    result: dict[str, Any] = {
        "puzzles": list(map(_described, library.records())),
        "never_suggest": sorted(word for word in marks if marks[word] is WordMark.NEVER_SUGGEST),
        "always_allow": sorted(word for word in marks if marks[word] is WordMark.ALWAYS_ALLOW),
        "lists": [{"title": own.title, "words": own.words} for own in library.lists.own],
        "worksheets": [
            {"title": each.sheet.title, "puzzles": len(each.sheet.printouts)}
            for each in library.worksheets()
        ],
    }
    notify(*notes)
    lines = list(_lines(result)) or ["Nothing has been saved yet."]
    report(args, {**result, "notes": list(notes)}, lines)
    return 0


def _described(record: Record[Any]) -> dict[str, object]:
    puzzle, summary, score = record.attempt.puzzle, record.summary, record.score
    return {
        "kind": record.attempt.kind,
        "rows": as_texts(summary.rows),
        "entries": as_texts(summary.entries),
        "status": score.status,
        "complete": score.is_complete,
        "daily": str(record.daily.day) if record.daily else None,
        "clues": summary.clues,
        "hidden_clues": summary.hidden_clues,
        "title": puzzle.title,
        "credit": puzzle.credit,
        "hints": score.all_hints,
        "no_help": score.is_unaided,
        "practice": score.is_practice,
        "seconds": round(score.seconds),
        "started": date.fromtimestamp(record.started).isoformat(),
        "touched": date.fromtimestamp(record.touched or 0).isoformat(),
    }


def _lines(saved: dict[str, Any]) -> Iterator[str]:
    for puzzle in saved["puzzles"]:
        yield f"{puzzle['touched']}  {puzzle['status']:6}  {capitals(' '.join(puzzle['entries']))}"
    for key in "never_suggest", "always_allow":
        if saved[key]:
            yield f"{key.replace('_', ' ').capitalize()}: {word_list(saved[key])}"
    for own in saved["lists"]:
        yield f"List: {own['title']} ({counted(own['words'], 'word')})"
    for sheet in saved["worksheets"]:
        yield f"Worksheet: {sheet['title']} ({counted(sheet['puzzles'], 'puzzle')})"
