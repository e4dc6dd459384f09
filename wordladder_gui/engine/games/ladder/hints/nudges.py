"""Hints towards one word of the answer, or to take out a word that is in its way."""

from collections.abc import Iterator
from dataclasses import replace

from ....graph.steps import new_places
from ....ladder.puzzle import Ladder
from ....ladder.ruling import Ruling
from ....words import glossary
from ....words.ages import childs_clue
from ....words.letters import capitals, extra_place, removals
from ....words.lexicon import Lexicon
from ....words.phrases import nth_letters, sentence, spelt
from ...hint import Hint, HintKind
from ..attempt import Attempt
from ..finishing import Finish
from ..pressing import at_start_of, written


def taking_out(attempt: Attempt, row: int, is_probable: bool) -> Attempt:
    hint = Hint(HintKind.TAKE_OUT, str(attempt.rows[row]), place=row, is_probable=is_probable)
    if hint in attempt.hints[-1:]:
        hint = replace(hint, kind=HintKind.TAKEN_OUT)
        attempt = attempt.without([row])
    return _pointing_at(attempt.with_hint(hint), row)


def _pointing_at(attempt: Attempt, row: int) -> Attempt:
    is_being_typed = (
        attempt.cursor.row == row and attempt.guesses[row].letters and attempt.is_mid_word
    )
    return attempt if is_being_typed else at_start_of(attempt, row)


def nudged(lexicon: Lexicon, attempt: Attempt, finish: Finish) -> Attempt:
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
    attempt = _pointing_at(attempt.with_hint(hint), row)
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
    is_next = _is_next(hint, answer)
    new = new_places(source, word) if is_next else [p for p in missing if p not in _kept(hint)]
    place = next((place for place in new if place in missing), None)
    if not is_next:
        has_news = bool(set(_kept(hint)) & set(missing)) or rows[row].is_open
    else:
        has_news = len(new) != 1 or (
            place is not None and (len(missing) > 1 or len(word) > len(source))
        )
    if is_next and (printed := attempt.ruling.own_rule(max(row, nearest[0]))):
        has_news = has_news and printed.hides_its_place(answer[min(row, nearest[0])])
    if has_news:
        yield hint
    for_child = childs_clue(word) if attempt.puzzle.age else ""
    is_shown = for_child and for_child in " ".join(attempt.puzzle.clues)
    if lexicon.is_english and (for_child or glossary.clue(word)) and not is_shown:
        yield replace(hint, kind=HintKind.MEANING, clue=for_child)
    if _removes(hint, answer):
        yield replace(hint, kind=HintKind.LETTER, place=extra_place(source, word))
    elif place is not None and len(missing) > 1:
        yield replace(hint, kind=HintKind.LETTER, place=place)
    yield replace(hint, kind=HintKind.WORD)


def _is_next(hint: Hint, answer: Ladder) -> bool:
    return bool(hint.source) and abs(answer.index(hint.word) - answer.index(hint.source)) == 1


def _removes(hint: Hint, answer: Ladder) -> bool:
    return hint.word in removals(hint.source) and _is_next(hint, answer)


def _kept(hint: Hint) -> list[int]:
    return [i for i, (a, b) in enumerate(zip(hint.source, hint.word, strict=False)) if a == b]


def in_words(hint: Hint, answer: Ladder, ruling: Ruling) -> str:
    word, source = hint.word, hint.source
    probably = "probably " if hint.is_probable else ""
    match hint.kind:
        case HintKind.CLUE:
            return f"Its clue is {probably}“{hint.clue}”."
        case HintKind.MOVED:
            return f"{capitals(word)} {probably}belongs on this row."
        case HintKind.STEP if _is_next(hint, answer) and (
            rule := ruling.rule_between(answer, answer.index(source), answer.index(word))
        ):
            nudge = rule.nudge(source, word)
            return f"Probably {nudge[0].lower()}{nudge[1:]}" if probably else nudge
        case HintKind.STEP if len(word) == len(source) and _kept(hint):
            return f"It {probably}keeps {nth_letters(_kept(hint))} of {capitals(source)}."
        case HintKind.STEP:
            return f"It {probably}has {spelt(len(word), 'letter')}."
        case HintKind.MEANING:
            return f"It {probably}means: {hint.clue.rstrip('.?!') or glossary.clue(word)}."
        case HintKind.LETTER if _removes(hint, answer):
            return sentence(f"{probably}remove {nth_letters([hint.place])} of {capitals(source)}")
        case HintKind.LETTER:
            letter = capitals(word[hint.place : hint.place + 1])
            return sentence(f"{nth_letters([hint.place])} is {probably}{letter}")
    return f"The word is {probably}{capitals(word)}."
