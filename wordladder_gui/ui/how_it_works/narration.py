"""Writes the sentences that go with each moment of a race."""

from ...engine import Outcome
from ...engine.teaching.backtrack import BacktrackEvent, Fate, Retreat
from ...engine.teaching.breadth_first import BreadthFirstEvent
from ...engine.teaching.side_by_side import Moment
from ...engine.teaching.stepwise import Event, WordSet
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted, ladder_length

WHY_THEY_DIFFER = (
    "Backtracking remembers only the ladder it is on, so it tries the same words again and "
    "again, and takes the first ladder it meets. Breadth-first remembers every word and tries "
    "the nearest first, so its ladder is always a shortest one."
)


def fate_heading(fate: Fate, max_words: int) -> str:
    return {
        Fate.TARGET: "The target!",
        Fate.KEPT: "Kept: real words not yet used",
        Fate.TOO_LONG: f"Dropped: the ladder would pass {counted(max_words, 'word')}",
        Fate.LED_NOWHERE: "Dropped: tried, and led nowhere",
        Fate.USED: "Dropped: already in the ladder",
        Fate.BANNED: "Dropped: against your rules",
        Fate.NOT_A_WORD: "Dropped: not in the word list",
    }[fate]


def backtracking_says(event: BacktrackEvent, words: WordSet) -> tuple[str, str]:
    if not (event.tried or event.outcome):
        return "Ready", "Press Play to watch, or Step for one move. It may give away an answer."
    if event.outcome:
        return _ending(event, "It stops at the first ladder it meets, however long.")
    word, target = capitals(event.word), capitals(words.target)
    if event.removed is not None:
        removed = capitals(event.removed)
        why = {
            Retreat.DEAD_END: f"{removed} was a dead end.",
            Retreat.TOO_LONG: f"After {removed} there was no room for another word.",
            Retreat.ALL_TRIED: f"Every word after {removed} has been tried.",
        }[event.retreat or Retreat.DEAD_END]
        return f"Back up to {word}", f"{why} It comes off the ladder."
    fates = {group.fate: group for group in event.candidates}
    if Fate.TARGET in fates:
        what = f"One of its swaps is {target}, the target."
    elif kept := fates.get(Fate.KEPT):
        what = f"It gives {counted(kept.count, 'new word')}. Next comes {capitals(kept.words[0])}."
    elif Fate.TOO_LONG in fates:
        what = f"Only the last place is left, and no swap gives {target}."
    else:
        what = "No swap gives a new word, so this is a dead end."
    return f"Try {word}", what


def breadth_first_says(event: BreadthFirstEvent) -> tuple[str, str]:
    if not (event.tried or event.outcome):
        return "Ready", "It sets off at the same moment."
    if event.outcome:
        return _ending(event, "No ladder is shorter than this one.")
    what = "It gives no word that has not been met."
    if event.new_words:
        away = counted(len(event.layers) - 1, "step")
        what = f"It gives {counted(event.new_words, 'new word')}, {away} from the start."
    return f"Try {capitals(event.word)}", what


def _ending(event: Event, if_found: str) -> tuple[str, str]:
    if event.outcome is Outcome.FOUND:
        steps = len(event.ladder) - 1
        return f"Found: {ladder_length(steps)}", if_found if steps else "It starts on the target."
    return "No ladder" if event.outcome is Outcome.NONE else "Undecided", event.reason or ""


def comparison(moment: Moment) -> str:
    deep, wide = moment.backtracking, moment.breadth_first
    if not (deep.outcome or wide.outcome):
        return (
            "To try a word is to swap each of its letters for every other. Both searches try "
            "words at the same pace. Which will finish first, and which will find the shorter "
            "ladder?"
        )
    said = f"{_result('Backtracking', deep)} {_result('Breadth-first', wide)}"
    if wide.outcome is Outcome.NONE and not deep.outcome:
        return f"{said} Skip to the end to see whether backtracking can tell."
    if len(wide.ladder) > moment.max_words:
        return f"{said} Backtracking needs a limit of at least {len(wide.ladder)} words."
    if deep.outcome is wide.outcome is Outcome.FOUND and len(deep.ladder) > len(wide.ladder):
        return f"{said} Lower the limit to {len(wide.ladder)} words, and they will match."
    return said


def _result(method: str, event: Event) -> str:
    if event.outcome is None:
        return f"{method} is still looking."
    end = {
        Outcome.FOUND: f"found a ladder of {counted(len(event.ladder) - 1, 'step')}",
        Outcome.NONE: "found no ladder",
        Outcome.UNDECIDED: "ran out of time",
    }[event.outcome]
    return f"{method} tried {counted(event.tried, 'word')} and {end}."


def why_a_set(words: WordSet) -> str:
    return (
        f"Each try asks “is this a word?” {counted(words.swaps_per_word, 'time')}. A list would "
        f"have to read through up to {counted(len(words.allowed), 'word')} for each answer. A set "
        "works out from the letters where the word would be, and looks only there."
    )
