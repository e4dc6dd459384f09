"""The rules of play against brute force, on small random lists."""

import itertools
import random
from contextlib import suppress
from dataclasses import replace

from tests.engine.brute_force import is_step
from tests.engine.ladder.test_properties import random_puzzle
from wordladder_gui.engine import BadInput, Budget, solve
from wordladder_gui.engine.games.keys import Cursor, Key
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.choices import words_that_finish
from wordladder_gui.engine.games.ladder.editing import cleared, edited, swapped
from wordladder_gui.engine.games.ladder.hints import hints_by_row, with_hint
from wordladder_gui.engine.games.ladder.judge import State, judge, sized_for
from wordladder_gui.engine.games.ladder.pasting import with_pasted_guesses
from wordladder_gui.engine.games.ladder.pressing import press
from wordladder_gui.engine.games.verdict import Mark
from wordladder_gui.engine.ladder.pattern import Pattern
from wordladder_gui.library.codec import dumps, loads


def guessed_grids():
    for seed in range(700):
        lexicon, puzzle, brute = random_puzzle(seed)
        if puzzle.rungs and (answers := brute(puzzle.rungs)):
            rng = random.Random(seed)
            words = [w for w in lexicon if puzzle.rules.lengths_vary or len(w) == 3]
            entries = [
                rng.choice([rung, rung, rng.choice(words), rng.choice(words)[:-1] + "?"])
                if rung == str(puzzle.blank_rung)
                else rung
                for rung in puzzle.rungs
            ]
            attempt = Attempt.begin(puzzle).with_rows(
                map(Pattern.parse, [puzzle.start, *entries, puzzle.end])
            )
            yield lexicon, replace(attempt, keeps_shorter=False), brute, answers


def test_the_live_line_takes_out_the_fewest_words_and_marks_just_those():
    states = set()
    for lexicon, attempt, brute, _ in guessed_grids():
        guessed = attempt.guessed_rows

        def works_without(rungs, attempt=attempt, brute=brute, guessed=guessed):
            pairs = enumerate(zip(attempt.rows, attempt.givens, strict=True))
            return brute(
                [str(e if i in guessed and i not in rungs else g) for i, (e, g) in pairs][1:-1]
            )

        fewest = next(
            size
            for size in range(len(guessed) + 1)
            if any(map(works_without, itertools.combinations(guessed, size)))
        )
        line = judge(lexicon, attempt, Budget())
        states.add(line.state)
        assert len(line.take_out) == fewest and works_without(line.take_out)
        assert {i for i in guessed if line.verdicts[i].mark is not Mark.RIGHT} == {*line.take_out}
    assert {State.ON_TRACK, State.OFF_TRACK} <= states


def test_words_that_finish_are_those_of_some_completion():
    for lexicon, attempt, brute, _ in guessed_grids():
        for rung, entry in enumerate(attempt.rows[1:-1], 1):
            grid = list(map(str, attempt.rows))
            grid[rung] = str(attempt.givens[rung] if entry.word else entry)
            fits = words_that_finish(lexicon, press(attempt, Cursor(rung)), Budget())
            assert set(fits.words) == {ladder[rung] for ladder in brute(grid[1:-1])}


def hinted_to_the_end(lexicon, attempt):
    while hinted := with_hint(lexicon, attempt, Budget()):
        attempt = hinted
        assert hints_by_row(lexicon, attempt) or attempt.hints[-1].word in attempt.words
        assert len(attempt.hints) < 200
    return attempt


def test_following_hints_alone_finishes_any_solvable_grid():
    for lexicon, attempt, _, answers in guessed_grids():
        attempt = hinted_to_the_end(lexicon, attempt)
        assert attempt.words in answers and judge(lexicon, attempt, Budget()).state is State.WON
        assert len({hint.answer for hint in attempt.hints if hint.answer}) <= 1


def is_valid(attempt, lexicon):
    """By the brute force's own idea of a ladder."""
    words, rules = attempt.words, attempt.puzzle.rules
    return (
        all(is_step(a, b, rules.moves) for a, b in itertools.pairwise(words))
        and len(set(words)) == len(words)
        and set(words[1:-1]) <= set(lexicon) - set(rules.avoid)
        and not (rules.no_s_forms and any(lexicon.facts(w)["s_form"] for w in words[1:-1]))
        and tuple(word for word in words if word in rules.via) == rules.via
        and all(row.word or row.is_blank for row in attempt.rows)
        and (len(words) == len(attempt.rows) or attempt.has_any_length or attempt.keeps_shorter)
    )


def random_move(rng, lexicon, attempt):
    words, chance = list(lexicon), rng.random()
    near = [
        w
        for w in words
        if any(is_step(w, other, attempt.puzzle.rules.moves) for other in attempt.words)
    ]
    if chance < 0.15:
        return press(attempt, rng.choice("abcx?"))
    if chance < 0.30:
        return press(attempt, rng.choice(list(Key)))
    if chance < 0.35:
        return press(attempt, Cursor(rng.randint(-1, 8), rng.randint(-1, 5)))
    if chance < 0.50:
        return press(press(attempt, Key.HOME), rng.choice(near or words))
    if chance < 0.53:
        return with_pasted_guesses(attempt, " ".join(rng.sample(words, 2))) or attempt
    if chance < 0.93:
        return with_hint(lexicon, attempt, Budget()) or attempt
    if chance < 0.96:
        return replace(attempt, keeps_shorter=rng.random() < 0.5)
    if chance < 0.98 or attempt.has_any_length:  # editing would give it a length
        return rng.choice([cleared, swapped])(attempt)
    return edited(attempt, rng.choice("abx?"))


def test_random_keys_never_win_with_an_invalid_ladder():
    presses = wins = wins_at_any_length = 0
    for seed in range(300):
        rng = random.Random(seed)
        lexicon, puzzle, _ = random_puzzle(seed)
        attempt = Attempt.begin(puzzle.with_steps(None) if seed % 2 else puzzle)
        for _ in range(50 if solve(lexicon, attempt.puzzle).count else 5):
            with suppress(BadInput):
                attempt = random_move(rng, lexicon, attempt)
            judgement = judge(lexicon, attempt, Budget())
            attempt, presses = sized_for(attempt, judgement), presses + 1
            assert loads(Attempt, dumps(attempt)) == attempt
            if judgement.state is State.WON:
                assert is_valid(attempt, lexicon), (seed, attempt)
                wins += 1
                wins_at_any_length += attempt.has_any_length
        if judgement.state in (State.ON_TRACK, State.OFF_TRACK) and (judgement.fewest or 0) > 1:
            finished = hinted_to_the_end(lexicon, attempt)
            assert judge(lexicon, finished, Budget()).state is State.WON, (seed, finished)
    assert presses > 5000 and wins > 200 and wins_at_any_length > 100
