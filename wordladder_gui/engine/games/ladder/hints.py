"""Hints for one row, from the smallest nudge to the word itself."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...budget import Budget
from ...clues.costs import rows_of_loose
from ...clues.fit import Fit, fit_in
from ...graph.steps import new_places
from ...ladder.pattern import Pattern, fits
from ...ladder.puzzle import Ladder
from ...ladder.ruling import Ruling
from ...words import glossary
from ...words.ages import childs_clue
from ...words.letters import capitals, extra_place, removals
from ...words.lexicon import Lexicon
from ...words.phrases import nth_letters, sentence, spelt
from ..hint import Hint, HintKind
from ..verdict import ONLY_A_GUESS
from .attempt import Attempt
from .clue_reading import read_clues
from .faults import as_listed, faults, is_true_answer
from .finishing import Finish, chosen_finish, hinted_answer
from .pencil import exchanged, rearranged, with_clue_brought
from .pressing import at_start_of, on_to_next_row, written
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
    elif board.homes:
        if not (found := _for_jumbled(lexicon, board, finish)):
            return None
        hinted = found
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
    ruling = attempt.puzzle.ruling
    if answer and not is_true_answer(lexicon, attempt.puzzle, answer):
        answer = ()  # the rules or the list have changed, so its hints would be false
    astray = {
        i
        for i, row in enumerate(rows)
        if len(answer) != len(rows) or (row.word and not attempt.agrees(i, answer))
    }
    clues, texts = attempt.clueing.fixed, attempt.clueing.fixed_texts
    for hint in dict.fromkeys(replace(hint, answer=()) for hint in attempt.hints if hint.answer):
        if hint.word not in answer or hint.source not in ("", *answer):
            continue
        row = (
            texts.index(hint.clue) if hint.clue and hint.clue in texts else answer.index(hint.word)
        )
        if astray <= {row}:
            is_guess = hint.is_probable and row not in told and bool(clues[row])
            if is_guess and fit_in(lexicon, clues[row], hint.word, attempt.clueing) is not Fit.YES:
                told[row] = [ONLY_A_GUESS]
            told.setdefault(row, []).append(_in_words(hint, answer, ruling))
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


def _for_jumbled(lexicon: Lexicon, attempt: Attempt, finish: Finish) -> Attempt | None:
    """Give a word its own clue, or else nudge towards a clue's answer, or else move a row."""
    answer, rows = finish.ladder, attempt.loose_rows
    guesses = ((row, attempt.written_on(row).word) for row in rows)
    places = {row: answer.index(word) for row, word in guesses if word}
    for row, place in places.items():
        if [*places.values()].count(place) > 1:
            return _taking_out(attempt, row, is_probable=False)

    def told(board: Attempt, kind: HintKind, row: int, word: str) -> Attempt:
        hint = Hint(kind, word, answer=answer, clue=board.clueing.fixed_texts[row])
        is_by_matcher = kind is HintKind.CLUE and not board.clueing.answers
        hint = replace(hint, is_probable=finish.is_probable or is_by_matcher)
        return replace(board, hints=(*board.hints, hint))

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
        return _taking_out(attempt, astray[0], is_probable=True)
    if all(row.word for row in ordered.rows):
        return None
    nudged = _nudged(lexicon, ordered, finish)
    hint, row = nudged.hints[-1], answer.index(nudged.hints[-1].word)
    # Even with a setter's answer, it may be only the matcher that says which word a clue has.
    clueing = ordered.clueing
    clue = clueing.fixed_texts[row] if row in rows else ""
    is_unsure = (
        bool(clue) and fit_in(lexicon, clueing.fixed[row], hint.word, clueing) is not Fit.YES
    )
    hint = replace(hint, clue=clue, is_probable=hint.is_probable or is_unsure)
    home = next((old for old, place in places.items() if place == row), row)
    hinted = at_start_of(replace(attempt, hints=(*attempt.hints, hint)), home)
    if nudged.rows[row] == ordered.rows[row]:
        return hinted
    hinted = hinted.with_guess(home, nudged.written_on(row))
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


def _in_words(hint: Hint, answer: Ladder, ruling: Ruling) -> str:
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
