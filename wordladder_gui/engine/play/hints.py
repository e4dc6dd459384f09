"""Hints for one rung, from the smallest nudge to the word itself."""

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
from .faults import faults
from .finishing import best_finish, nearest_finish, sized_to_finish
from .judge import name_rungs
from .keys import at_start_of, written


def with_hint(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Attempt | None:
    """The next hint taken, for the cursor's rung or the next unfinished one.

    None if the board is finished or cannot be. Raises OutOfBudget if that is undecided.
    """
    board = _with_open_word(lexicon, attempt.spelt_for(lexicon))
    answer = _answer_so_far(board)
    if not (answer and fits(board.rows, answer) and _is_offered(lexicon, board, answer)):
        board = sized_to_finish(lexicon, board, budget)
        answer = best_finish(lexicon, board, budget) or ()
    hinted = _nudged(lexicon, board, answer) if answer else _warned(lexicon, board, budget)
    if hinted is None:
        return None
    guesses = tuple(guess if guess.is_blank else Pattern(guess.letters) for guess in hinted.guesses)
    return replace(hinted, puzzle=attempt.puzzle, guesses=guesses)


def hints_by_rung(lexicon: Lexicon, attempt: Attempt) -> dict[int, list[str]]:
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
            hint.word in answer[1:-1]
            and hint.source in answer
            and astray <= {answer.index(hint.word)}
        ):
            told.setdefault(answer.index(hint.word) - 1, []).append(_in_words(hint, answer))
    last = attempt.hints[-1] if attempt.hints else None
    if last and not last.answer and last.place < len(attempt.entries):
        entries = list(attempt.entries)
        entry, entries[last.place] = entries[last.place], Pattern.parse(last.word)
        name = name_rungs(entries, [last.place])
        if last.kind is HintKind.TAKE_OUT and entry.letters == entries[last.place].letters:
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
    unseen = set(answer) - {*attempt.words, *rules.via}
    return all(word in listed for word in unseen) and not any(
        problems(lexicon, answer, rules, lexicon.accepts)
    )


def _with_open_word(lexicon: Lexicon, attempt: Attempt) -> Attempt:
    """A rung that is still growing is read as a word's beginning, unless it is good as it is."""
    rung = attempt.cursor.rung
    if attempt.is_mid_word and attempt.givens[rung].is_open and rung in faults(lexicon, attempt):
        return attempt.with_entry(rung, Pattern(attempt.entries[rung].letters, is_open=True))
    return attempt


def _warned(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Attempt | None:
    finish = nearest_finish(lexicon, attempt, budget)
    if finish is None:
        return None
    begun = [
        i
        for i, entry in enumerate(attempt.entries)
        if not entry.word and entry != attempt.givens[i]
    ]
    rung = next(iter(finish.take_out or begun), None)
    if rung is None:
        return None
    hint = Hint(HintKind.TAKE_OUT, str(attempt.entries[rung]), place=rung)
    if hint in attempt.hints[-1:]:
        hint = replace(hint, kind=HintKind.TAKEN_OUT)
        attempt = attempt.without([rung])
    return _pointing_at(replace(attempt, hints=(*attempt.hints, hint)), rung)


def _pointing_at(attempt: Attempt, rung: int) -> Attempt:
    is_being_typed = (
        attempt.cursor.rung == rung and attempt.guesses[rung].letters and attempt.is_mid_word
    )
    return attempt if is_being_typed else at_start_of(attempt, rung)


def _nudged(lexicon: Lexicon, attempt: Attempt, answer: Ladder) -> Attempt | None:
    count = len(attempt.entries)
    in_turn = ((attempt.cursor.rung + ahead) % count for ahead in range(count))
    rung = next((i for i in in_turn if not attempt.entries[i].word), None)
    if rung is None:
        return None
    told = {(hint.kind, hint.word) for hint in attempt.hints if hint.source in answer}
    hint = next(
        hint
        for hint in _nudges(lexicon, attempt, rung, answer)
        # The word itself is never skipped: it may have been given once and rubbed out.
        if hint.kind is HintKind.WORD or (hint.kind, hint.word) not in told
    )
    attempt = _pointing_at(replace(attempt, hints=(*attempt.hints, hint)), rung)
    if hint.kind is HintKind.WORD:
        return replace(written(attempt, hint.word), came_from=None)
    if (
        hint.kind is HintKind.LETTER
        and not attempt.givens[rung].is_open
        and not _removes(hint, answer)
    ):
        entry = attempt.entries[rung].with_letter(hint.place, hint.word[hint.place])
        return attempt.with_entry(rung, entry)
    return attempt


def _nudges(lexicon: Lexicon, attempt: Attempt, rung: int, answer: Ladder) -> Iterator[Hint]:
    """Each starts from the nearest word on the board. What the board shows already is skipped."""
    rows, word = attempt.rows, answer[rung + 1]
    source = answer[
        min((i for i, row in enumerate(rows) if row.word), key=lambda i: abs(i - rung - 1))
    ]
    missing = [place for place in range(len(word)) if not rows[rung + 1].letter(place)]
    hint = Hint(HintKind.STEP, word, source, answer=answer)
    is_next = _is_next(hint, answer)
    new = new_places(source, word) if is_next else [p for p in missing if p not in _kept(hint)]
    place = next((place for place in new if place in missing), None)
    if not is_next:
        has_news = bool(set(_kept(hint)) & set(missing)) or rows[rung + 1].is_open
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
    return abs(answer.index(hint.word) - answer.index(hint.source)) == 1


def _removes(hint: Hint, answer: Ladder) -> bool:
    return len(hint.word) < len(hint.source) and _is_next(hint, answer)


def _kept(hint: Hint) -> list[int]:
    return [i for i, (a, b) in enumerate(zip(hint.source, hint.word, strict=False)) if a == b]


def _in_words(hint: Hint, answer: Ladder) -> str:
    word, source = hint.word, hint.source
    match hint.kind:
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
