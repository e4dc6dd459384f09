"""Hints for one row, from the smallest nudge to the word itself."""

from collections.abc import Iterator
from dataclasses import replace

from ..budget import Budget
from ..graph.steps import move_between, new_places
from ..ladder.check import problems
from ..ladder.pattern import Pattern, fits
from ..ladder.puzzle import Ladder
from ..ladder.search.usable_words import source_of_words
from ..words import glossary
from ..words.letters import capitals, extra_place
from ..words.lexicon import Lexicon
from ..words.phrases import nth_letters, sentence, spelt
from .attempt import Attempt, Hint, HintKind
from .clue_reading import likely_clue
from .faults import faults
from .finishing import best_finish, nearest_finish, sized_to_finish
from .judge import name_rows
from .keys import at_start_of, written


def with_hint(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Attempt | None:
    """The next hint taken, for the cursor's row or the next unfinished one.

    None if the board is finished or cannot be. Raises OutOfBudget if that is undecided.
    """
    board = _with_open_word(lexicon, attempt.spelt_for(lexicon))
    if board.strays and not board.is_mid_word:
        return replace(_taking_out(board, board.strays[0]), puzzle=attempt.puzzle)
    answer = _answer_so_far(board)
    if not (answer and fits(board.rows, answer) and _is_offered(lexicon, board, answer)):
        board = sized_to_finish(lexicon, board, budget)
        answer = best_finish(lexicon, board, budget) or ()
    hinted = _nudged(lexicon, board, answer) if answer else _warned(lexicon, board, budget)
    if hinted is None:
        return None
    guesses = tuple(guess if guess.is_blank else Pattern(guess.letters) for guess in hinted.guesses)
    return replace(hinted, puzzle=attempt.puzzle, guesses=guesses)


def hints_by_row(lexicon: Lexicon, attempt: Attempt) -> dict[int, list[str]]:
    """In words, the hints taken that still bear on the board."""
    attempt = attempt.spelt_for(lexicon)
    told: dict[int, list[str]] = {}
    answer, rows = _answer_so_far(attempt), attempt.rows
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
        name = name_rows(attempt.with_row(last.place, named), [last.place])
        if last.kind is HintKind.TAKE_OUT and entry.letters == named.letters:
            told[last.place] = [f"Take out {name}, or ask again and it will be done for you."]
        elif last.kind is HintKind.TAKEN_OUT and not entry.word:
            told[last.place] = [f"With {name} taken out, try this word again."]
    return told


def _answer_so_far(attempt: Attempt) -> Ladder:
    return next((hint.answer for hint in reversed(attempt.hints) if hint.answer), ())


def _is_offered(lexicon: Lexicon, attempt: Attempt, answer: Ladder) -> bool:
    """The list or the rules may have changed since the last hint."""
    rules = attempt.puzzle.rules
    listed = source_of_words(lexicon, rules.vocabulary)
    unseen = set(answer) - {*attempt.words, *rules.via_tiles}
    return all(word in listed for word in unseen) and not any(
        problems(lexicon, answer, rules, lexicon.accepts)
    )


def _with_open_word(lexicon: Lexicon, attempt: Attempt) -> Attempt:
    """A row that is still growing is read as a word's beginning, unless it is good as it is."""
    row = attempt.cursor.row
    if attempt.is_mid_word and attempt.givens[row].is_open and row in faults(lexicon, attempt):
        return attempt.with_row(row, Pattern(attempt.rows[row].letters, is_open=True))
    return attempt


def _warned(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Attempt | None:
    finish = nearest_finish(lexicon, attempt, budget)
    if finish is None:
        return None
    begun = [
        i for i, entry in enumerate(attempt.rows) if not entry.word and entry != attempt.givens[i]
    ]
    row = next(iter(finish.take_out or begun), None)
    return None if row is None else _taking_out(attempt, row)


def _taking_out(attempt: Attempt, row: int) -> Attempt:
    hint = Hint(HintKind.TAKE_OUT, str(attempt.rows[row]), place=row)
    if hint in attempt.hints[-1:]:
        hint = replace(hint, kind=HintKind.TAKEN_OUT)
        attempt = attempt.without([row])
    return _pointing_at(replace(attempt, hints=(*attempt.hints, hint)), row)


def _pointing_at(attempt: Attempt, row: int) -> Attempt:
    is_being_typed = (
        attempt.cursor.row == row and attempt.guesses[row].letters and attempt.is_mid_word
    )
    return attempt if is_being_typed else at_start_of(attempt, row)


def _nudged(lexicon: Lexicon, attempt: Attempt, answer: Ladder) -> Attempt | None:
    count = len(attempt.rows)
    in_turn = ((attempt.cursor.row + ahead) % count for ahead in range(count))
    row = next((i for i in in_turn if not attempt.rows[i].word), None)
    if row is None:
        return None
    told = {
        (hint.kind, hint.word)
        for hint in attempt.hints
        if hint.answer and hint.source in ("", *answer)
    }
    hint = next(
        hint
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
    """Each starts from the nearest word on the board. What the board shows already is skipped."""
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
    match hint.kind:
        case HintKind.CLUE:
            return f"Its clue is probably “{hint.clue}”."
        case HintKind.STEP if _is_next(hint, answer) and (move := move_between(source, word)):
            return move.kind.nudge(source, word)
        case HintKind.STEP if len(word) == len(source) and _kept(hint):
            return f"It keeps {nth_letters(_kept(hint))} of {capitals(source)}."
        case HintKind.STEP:
            return f"It has {spelt(len(word), 'letter')}."
        case HintKind.MEANING:
            return f"It means: {glossary.clue(word)}."
        case HintKind.LETTER if _removes(hint, answer):
            return f"Remove {nth_letters([hint.place])} of {capitals(source)}."
        case HintKind.LETTER:
            return sentence(
                f"{nth_letters([hint.place])} is {capitals(word[hint.place : hint.place + 1])}"
            )
    return f"The word is {capitals(word)}."
