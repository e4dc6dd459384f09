"""Puzzles and attempts as stored JSON. All that is read is checked: a file can hold anything."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, TypeVar

from ..engine import Puzzle, Rules
from ..engine.graph.steps import move_named
from ..engine.ladder.pattern import Pattern
from ..engine.ladder.rules import Vocabulary
from ..engine.limits import MAX_STEPS
from ..engine.play.attempt import Attempt, Hint, HintKind, Status
from ..engine.play.chopping import ChopAttempt, ChopPuzzle
from ..engine.play.editing import Setup
from ..engine.play.keys import at_first_gap, at_start_of
from ..engine.words.letters import as_texts, as_tiles, to_text, to_tiles, typed_word

Value = TypeVar("Value")
Parser = Callable[[Any], Value]
DAMAGE = (ValueError, TypeError, LookupError, RecursionError, OverflowError)
"""What a parser raises for a value that it rejects."""


def exactly(kind: type[Value]) -> Parser[Value]:
    """Takes only this JSON type: text that is really text, and numbers that Qt can hold."""

    def parse(value: Any) -> Value:
        if type(value) is not kind or (isinstance(value, int) and abs(value) >= 2**31):
            raise TypeError(value)
        if isinstance(value, str):
            value.encode()
        return value

    return parse


as_text, as_flag, as_number = exactly(str), exactly(bool), exactly(int)


def strings(value: Any) -> tuple[str, ...]:
    return tuple(map(as_text, exactly(list)(value)))


def _tiles(value: Any) -> str:
    return to_tiles(as_text(value))


def rules_to_json(rules: Rules) -> dict[str, Any]:
    saved = {**asdict(rules), "moves": sorted(rules.moves)}
    del saved["for_family"]
    return saved


def rules_from_json(saved: Any) -> Rules:
    return Rules(
        via=strings(saved["via"]),
        avoid=strings(saved["avoid"]),
        moves=frozenset(map(move_named, strings(saved["moves"]))),
        no_s_forms=as_flag(saved["no_s_forms"]),
        min_length=as_number(saved.get("min_length", 0)),
        vocabulary=Vocabulary(saved["vocabulary"]),
    )


def setup_to_json(setup: Setup) -> dict[str, Any]:
    return {
        "start": to_text(setup.start),
        "end": to_text(setup.end),
        "between": setup.between,
        **rules_to_json(setup.rules),
    }


def setup_from_json(saved: Any) -> Setup:
    between = (
        None if saved["between"] is None else range(MAX_STEPS).index(as_number(saved["between"]))
    )
    return Setup(_tiles(saved["start"]), _tiles(saved["end"]), between, rules_from_json(saved))


def puzzle_to_json(puzzle: Puzzle) -> dict[str, Any]:
    names = "start", "end", "rungs", "clues", "jumbled", "ends_clue", "title", "credit", "answer"
    return {name: getattr(puzzle, name) for name in names} | rules_to_json(puzzle.rules)


def puzzle_from_json(saved: Any) -> Puzzle:
    rungs = None if saved["rungs"] is None else strings(saved["rungs"])
    return Puzzle(
        as_text(saved["start"]), as_text(saved["end"]), rungs, rules_from_json(saved),
        clues=strings(saved["clues"]), jumbled=as_flag(saved["jumbled"]),
        ends_clue=as_text(saved["ends_clue"]),
        title=as_text(saved["title"]), credit=as_text(saved["credit"]),
        answer=tuple(map(typed_word, strings(saved["answer"]))),
    )  # fmt: skip


def attempt_to_json(attempt: Attempt) -> dict[str, Any]:
    return {
        "puzzle": puzzle_to_json(attempt.puzzle),
        "guesses": as_texts(map(str, attempt.guesses)),
        "hints": list(map(_hint_to_json, attempt.hints)),
        "status": attempt.status,
        "keeps_shorter": attempt.keeps_shorter,
        "placed": attempt.placed,
        "par": attempt.par,
        "seconds": round(attempt.seconds),
        "typing": attempt.cursor.row
        if attempt.is_mid_word and attempt.status is Status.OPEN
        else None,
    }


def attempt_from_json(saved: Any) -> Attempt:
    attempt = Attempt(
        puzzle_from_json(saved["puzzle"]),
        tuple(map(Pattern.parse, as_tiles(strings(saved["guesses"])))),
        tuple(map(_hint_from_json, saved["hints"])),
        Status(saved["status"]),
        None if saved["keeps_shorter"] is None else as_flag(saved["keeps_shorter"]),
        par=None if saved["par"] is None else as_number(saved["par"]),
        seconds=max(as_number(saved["seconds"]), 0),
    )
    if attempt.has_any_length and len(attempt.guesses) < 3:
        raise ValueError(saved)
    if (
        len(attempt.guesses) != len(attempt.givens)
        or attempt.grid.with_rungs(attempt.rows[1:-1]).rows[1:-1] != attempt.rows[1:-1]
    ):
        raise ValueError(saved)
    for end in attempt.rows[0], attempt.rows[-1]:
        typed_word(str(end), unknown="?*")
    for clue, row in enumerate(exactly(list)(saved["placed"])):
        attempt = attempt.with_clue_at(clue, None if row is None else as_number(row))
    if saved["typing"] is None or not attempt.span:
        return at_first_gap(attempt)
    return replace(at_start_of(attempt, as_number(saved["typing"])), is_mid_word=True)


def _hint_to_json(hint: Hint) -> dict[str, Any]:
    word, source, *answer = as_texts((hint.word, hint.source, *hint.answer))
    return asdict(hint) | {"word": word, "source": source, "answer": answer}


def _hint_from_json(saved: Any) -> Hint:
    place = range(MAX_STEPS + 1).index(as_number(saved["place"]))
    answer = tuple(map(typed_word, strings(saved["answer"])))
    return Hint(
        HintKind(saved["kind"]),
        _tiles(saved["word"]),
        _tiles(saved["source"]),
        place,
        answer,
        as_text(saved["clue"]),
    )


def chop_puzzle_from_json(saved: Any) -> ChopPuzzle:
    flags = (as_flag(saved[name]) for name in ("is_growing", "any_letter", "rearranges"))
    is_growing, any_letter, rearranges = flags
    return ChopPuzzle(
        as_text(saved["word"]), is_growing, any_letter, rearranges, as_text(saved["title"])
    )


def chop_to_json(attempt: ChopAttempt) -> dict[str, Any]:
    return {
        "puzzle": None,
        "path": as_texts(attempt.path),
        "links": list(map(as_texts, attempt.links)),
        "hints": list(map(_hint_to_json, attempt.hints)),
        "status": attempt.status,
        "seconds": round(attempt.seconds),
        "chop": asdict(attempt.puzzle) | {"word": to_text(attempt.puzzle.word)},
    }


def chop_from_json(saved: Any) -> ChopAttempt:
    puzzle, hints = (
        chop_puzzle_from_json(saved["chop"]),
        tuple(map(_hint_from_json, saved["hints"])),
    )
    for hint in hints:
        word, source = Counter(hint.word), Counter(hint.source)
        is_chop = ((word - source) + (source - word)).total() == 1 and word and source
        if not is_chop and hint.kind is not HintKind.TAKE_OUT:
            raise ValueError(saved)
    return ChopAttempt(
        puzzle,
        (puzzle.word, *map(typed_word, strings(saved["path"])[1:])),
        tuple((_tiles(upper), _tiles(lower)) for upper, lower in map(strings, saved["links"])),
        hints,
        Status(saved["status"]),
        max(as_number(saved["seconds"]), 0),
    )
