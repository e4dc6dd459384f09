"""Hints for jumbled clues, whose rows must be answered and then put in order."""

from collections.abc import Mapping
from dataclasses import replace

from ....clues.costs import rows_of_loose
from ....clues.fit import Fit, fit_in
from ....ladder.puzzle import Ladder
from ....words.lexicon import Lexicon
from ...hint import Hint, HintKind
from ..attempt import Attempt
from ..clue_reading import read_clues
from ..faults import faults
from ..finishing import Finish
from ..pencil import exchanged, rearranged, with_clue_brought
from ..pressing import at_start_of, on_to_next_row
from .nudges import nudged, taking_out


def jumbled_hint(lexicon: Lexicon, attempt: Attempt, finish: Finish) -> Attempt | None:
    """Give a word its own clue, or else nudge towards a clue's answer, or else move a row."""
    answer, rows = finish.ladder, attempt.loose_rows
    guesses = ((row, attempt.written_on(row).word) for row in rows)
    places = {row: answer.index(word) for row, word in guesses if word}
    for row, place in places.items():
        if [*places.values()].count(place) > 1:
            return taking_out(attempt, row, is_probable=False)

    def told(board: Attempt, kind: HintKind, row: int, word: str) -> Attempt:
        hint = Hint(kind, word, answer=answer, clue=board.clueing.fixed_texts[row])
        is_by_matcher = kind is HintKind.CLUE and not board.clueing.answers
        return board.with_hint(replace(hint, is_probable=finish.is_probable or is_by_matcher))

    belongs = read_clues(lexicon, attempt, {*attempt.guessed_rows} - {*attempt.clashes}).belongs
    for row, place in places.items():
        word = answer[place]
        is_told = any((hint.kind, hint.word) == (HintKind.CLUE, word) for hint in attempt.hints)
        if word in belongs and not is_told:
            brought = with_clue_brought(at_start_of(attempt, row), belongs[word], alone=True)
            return told(brought, HintKind.CLUE, row, word)
    if len(places) == len(rows):
        for row, place in sorted(places.items(), key=lambda move: move[1]):
            if row != place:
                moved = exchanged(at_start_of(attempt, row), row, place)
                return told(moved, HintKind.MOVED, place, answer[place])
        # The words are in order, but an instruction may stand beside a step that breaks it.
        if broken := [row for row in faults(lexicon, attempt) if row in rows]:
            sorted_out = attempt.with_homes(rows_of_loose(attempt.grid.clueing, answer))
            return told(sorted_out, HintKind.CLUE, broken[0], answer[broken[0]])
    places |= _places_for_the_rest(lexicon, attempt, answer, places)
    ordered = rearranged(attempt, places)
    if astray := [row for row in rows if not attempt.written_on(row).matches(answer[places[row]])]:
        return taking_out(attempt, astray[0], is_probable=True)
    if all(row.word for row in ordered.rows):
        return None
    after = nudged(lexicon, ordered, finish)
    hint, row = after.hints[-1], answer.index(after.hints[-1].word)
    # Even with a setter's answer, it may be only the matcher that says which word a clue has.
    clueing = ordered.clueing
    clue = clueing.fixed_texts[row] if row in rows else ""
    is_unsure = (
        bool(clue) and fit_in(lexicon, clueing.fixed[row], hint.word, clueing) is not Fit.YES
    )
    hint = replace(hint, clue=clue, is_probable=hint.is_probable or is_unsure)
    home = next((old for old, place in places.items() if place == row), row)
    hinted = at_start_of(attempt.with_hint(hint), home)
    if after.rows[row] == ordered.rows[row]:
        return hinted
    hinted = hinted.with_guess(home, after.written_on(row))
    return replace(on_to_next_row(hinted), came_from=None) if hint.kind is HintKind.WORD else hinted


def _places_for_the_rest(
    lexicon: Lexicon, attempt: Attempt, answer: Ladder, places: Mapping[int, int]
) -> dict[int, int]:
    """Say where in the answer each unanswered row belongs, going by its clue."""
    left = attempt.grid.clueing.placing([places.get(home) for home in attempt.homes])
    free = tuple(row for row in attempt.loose_rows if row not in places.values())
    found = rows_of_loose(replace(left, loose_rows=free), answer) if lexicon.is_english else free
    waiting = [home for home in attempt.homes if home not in places]
    rest = dict(zip(waiting, found, strict=False))
    unclued = (row for row in attempt.loose_rows if row not in places and row not in rest)
    return rest | dict(zip(unclued, (row for row in free if row not in rest.values()), strict=True))
