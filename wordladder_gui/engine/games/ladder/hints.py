"""Hints for one row, from the smallest nudge to the word itself."""

from collections.abc import Iterator
from dataclasses import replace

from ...budget import Budget
from ...graph.steps import move_between, new_places
from ...ladder.check import problems
from ...ladder.pattern import Pattern, fits
from ...ladder.puzzle import Ladder
from ...words import glossary
from ...words.letters import capitals, extra_place
from ...words.lexicon import Lexicon
from ...words.phrases import nth_letters, sentence, spelt
from ..hint import Hint, HintKind
from .attempt import Attempt
from .clue_reading import likely_clue
from .faults import as_listed, faults
from .finishing import Finish, chosen_finish, hinted_answer
from .pressing import at_start_of, written
from .rungs import laid_along


def with_hint(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Attempt | None:
    """Take the next hint, for the cursor's row or the next unfinished one.

    Return None if the board is finished or cannot be. Raise OutOfBudget if that is undecided.
    """
    board = _with_open_word(lexicon, as_listed(lexicon, attempt))
    finish = chosen_finish(lexicon, board, budget)
    if finish is None or len(finish.ladder) < 2:
        return None
    if finish.take_out or finish.doubted:
        hinted = _taking_out(board, (finish.take_out or finish.doubted)[0], not finish.take_out)
    else:
        board = laid_along(board, finish.ladder) if board.has_any_length else board
        if not fits(board.rows, finish.ladder) or all(row.word for row in board.rows):
            return None
        hinted = _nudged(lexicon, board, finish)
    guesses = tuple(guess if guess.is_blank else Pattern(guess.letters) for guess in hinted.guesses)
    return replace(hinted, puzzle=attempt.puzzle, guesses=guesses)


def hints_by_row(lexicon: Lexicon, attempt: Attempt) -> dict[int, list[str]]:
    """Put into words the hints taken that still bear on the board."""
    attempt = attempt.spelt_for(lexicon)
    told: dict[int, list[str]] = {}
    answer, rows = hinted_answer(attempt), attempt.rows
    if answer and any(problems(lexicon, answer, attempt.puzzle.rules, lexicon.accepts)):
        answer = ()  # the rules or the list have changed, so its hints would be false
    astray = {
        i
        for i, row in enumerate(rows)
        if len(answer) != len(rows) or (row.word and row.word != answer[i])
    }
    for hint in dict.fromkeys(replace(hint, answer=()) for hint in attempt.hints if hint.answer):
        if (
            hint.word in answer
            and hint.source in ("", *answer)
            and astray <= {answer.index(hint.word)}
        ):
            told.setdefault(answer.index(hint.word), []).append(_in_words(hint, answer))
    last = attempt.hints[-1] if attempt.hints else None
    if last and not last.answer and last.place < len(attempt.rows):
        entry, named = rows[last.place], Pattern.parse(last.word)
        name = attempt.with_row(last.place, named).name_entries([last.place])
        if last.kind is HintKind.TAKE_OUT and entry.letters == named.letters:
            doubt = "The clues probably want another word here. " if last.is_probable else ""
            told[last.place] = [
                f"{doubt}Take out {name}, or ask again and it will be done for you."
            ]
        elif last.kind is HintKind.TAKEN_OUT and not entry.word:
            told[last.place] = [f"With {name} taken out, try this word again."]
    return told


def hinted_clue(attempt: Attempt, row: int) -> str:
    """Return the jumbled clue that a hint has pointed to for this row, if one has."""
    word = hinted_answer(attempt)[row : row + 1]
    return next((each.clue for each in attempt.hints[::-1] if each.clue and each.word in word), "")


def _with_open_word(lexicon: Lexicon, attempt: Attempt) -> Attempt:
    """A row that is still growing is read as a word's beginning, unless it is good as it is."""
    row = attempt.cursor.row
    if attempt.is_mid_word and attempt.givens[row].is_open and row in faults(lexicon, attempt):
        return attempt.with_row(row, Pattern(attempt.rows[row].letters, is_open=True))
    return attempt


def _taking_out(attempt: Attempt, row: int, is_probable: bool) -> Attempt:
    hint = Hint(HintKind.TAKE_OUT, str(attempt.rows[row]), place=row, is_probable=is_probable)
    if hint in attempt.hints[-1:]:
        hint = replace(hint, kind=HintKind.TAKEN_OUT)
        attempt = attempt.without([row])
    return _pointing_at(replace(attempt, hints=(*attempt.hints, hint)), row)


def _pointing_at(attempt: Attempt, row: int) -> Attempt:
    is_being_typed = (
        attempt.cursor.row == row and attempt.guesses[row].letters and attempt.is_mid_word
    )
    return attempt if is_being_typed else at_start_of(attempt, row)


def _nudged(lexicon: Lexicon, attempt: Attempt, finish: Finish) -> Attempt:
    answer, count = finish.ladder, len(attempt.rows)
    in_turn = ((attempt.cursor.row + ahead) % count for ahead in range(count))
    row = next(i for i in in_turn if not attempt.rows[i].word)
    told = {
        (hint.kind, hint.word)
        for hint in attempt.hints
        if hint.answer and hint.source in ("", *answer)
    }
    hint = next(
        replace(hint, is_probable=finish.is_probable)
        for hint in _nudges(lexicon, attempt, row, answer)
        # The word itself is never skipped: it may have been given once and rubbed out.
        if hint.kind is HintKind.WORD or (hint.kind, hint.word) not in told
    )
    attempt = _pointing_at(replace(attempt, hints=(*attempt.hints, hint)), row)
    if hint.kind is HintKind.WORD:
        return replace(written(attempt, hint.word), came_from=None)
    if (
        hint.kind is HintKind.LETTER
        and not attempt.givens[row].is_open
        and not _removes(hint, answer)
    ):
        entry = attempt.rows[row].with_letter(hint.place, hint.word[hint.place])
        return attempt.with_row(row, entry)
    return attempt


def _nudges(lexicon: Lexicon, attempt: Attempt, row: int, answer: Ladder) -> Iterator[Hint]:
    """Yield a row's hints, smallest first, skipping any that the board shows already."""
    rows, word = attempt.rows, answer[row]
    nearest = sorted((i for i, each in enumerate(rows) if each.word), key=lambda i: abs(i - row))
    source = answer[nearest[0]] if nearest else ""
    missing = [place for place in range(len(word)) if not rows[row].letter(place)]
    hint = Hint(HintKind.STEP, word, source, answer=answer)
    if clue := likely_clue(lexicon, attempt, row, answer):
        yield replace(hint, kind=HintKind.CLUE, clue=clue)
    is_next = _is_next(hint, answer)
    new = new_places(source, word) if is_next else [p for p in missing if p not in _kept(hint)]
    place = next((place for place in new if place in missing), None)
    if not is_next:
        has_news = bool(set(_kept(hint)) & set(missing)) or rows[row].is_open
    else:
        has_news = len(new) != 1 or (
            place is not None and (len(missing) > 1 or len(word) > len(source))
        )
    if has_news:
        yield hint
    if lexicon.is_english and glossary.clue(word):
        yield replace(hint, kind=HintKind.MEANING)
    if _removes(hint, answer):
        yield replace(hint, kind=HintKind.LETTER, place=extra_place(source, word))
    elif place is not None and len(missing) > 1:
        yield replace(hint, kind=HintKind.LETTER, place=place)
    yield replace(hint, kind=HintKind.WORD)


def _is_next(hint: Hint, answer: Ladder) -> bool:
    return bool(hint.source) and abs(answer.index(hint.word) - answer.index(hint.source)) == 1


def _removes(hint: Hint, answer: Ladder) -> bool:
    return len(hint.word) < len(hint.source) and _is_next(hint, answer)


def _kept(hint: Hint) -> list[int]:
    return [i for i, (a, b) in enumerate(zip(hint.source, hint.word, strict=False)) if a == b]


def _in_words(hint: Hint, answer: Ladder) -> str:
    word, source = hint.word, hint.source
    probably = "probably " if hint.is_probable else ""
    match hint.kind:
        case HintKind.CLUE:
            return f"Its clue is probably “{hint.clue}”."
        case HintKind.STEP if _is_next(hint, answer) and (move := move_between(source, word)):
            nudge = move.kind.nudge(source, word)
            return f"Probably {nudge[0].lower()}{nudge[1:]}" if probably else nudge
        case HintKind.STEP if len(word) == len(source) and _kept(hint):
            return f"It {probably}keeps {nth_letters(_kept(hint))} of {capitals(source)}."
        case HintKind.STEP:
            return f"It {probably}has {spelt(len(word), 'letter')}."
        case HintKind.MEANING:
            return f"It {probably}means: {glossary.clue(word)}."
        case HintKind.LETTER if _removes(hint, answer):
            return sentence(f"{probably}remove {nth_letters([hint.place])} of {capitals(source)}")
        case HintKind.LETTER:
            letter = capitals(word[hint.place : hint.place + 1])
            return sentence(f"{nth_letters([hint.place])} is {probably}{letter}")
    return f"The word is {probably}{capitals(word)}."
