"""Runs `wordladder solve --method backtrack`."""

import argparse

from ..engine import BadInput, Budget, Lexicon, Outcome, Puzzle
from ..engine.teaching.backtrack import USUAL_WORD_LIMIT, Backtracking
from ..engine.teaching.stepwise import WordSet
from ..engine.words.letters import as_texts, capitals
from ..engine.words.phrases import counted, ladder_length
from .common import EXIT_CODES, notify, report


def run(args: argparse.Namespace, lexicon: Lexicon, puzzle: Puzzle) -> int:
    try:
        words = WordSet(lexicon, puzzle)
    except BadInput as refusal:
        raise BadInput(f"{refusal} For that, leave out --method backtrack.") from None
    last = Backtracking(words, args.max_words or USUAL_WORD_LIMIT).finish(Budget())
    notify(*words.notes)
    found = last.outcome is Outcome.FOUND
    steps = len(last.ladder) - 1
    ladders = [as_texts(last.ladder)][: args.limit] if found else []
    result: dict[str, object] = {
        "outcome": last.outcome,
        "steps": steps if found else None,
        "count": int(found),
        # The search stops at its first ladder, so only a count of none is exact.
        "count_is_exact": last.outcome is Outcome.NONE,
        "ladders": ladders,
        "reason": last.reason,
        "notes": words.notes,
        "words_tried": last.tried,
    }
    effort = f"Backtracking tried {counted(last.tried, 'word')}."
    lines = [f"{last.reason} {effort}"]
    if found:
        lines = [f"{ladder_length(steps)}: the first ladder found. {effort}"]
        lines += [" ".join(map(capitals, ladder)) for ladder in ladders]
    report(args, result, lines)
    assert last.outcome is not None
    return EXIT_CODES[last.outcome]
