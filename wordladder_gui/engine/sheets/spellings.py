"""Makes a worksheet's puzzles from its spelling list, as the teacher wrote it."""

from dataclasses import replace
from typing import Any

from ..budget import Budget
from ..maker.school.spellings import SpellingLadders, from_spellings, is_a_name
from ..words.letters import as_texts, as_tiles
from ..words.lexicon import Lexicon
from ..words.wordfile import WordFile, read_spellings
from .printout import Printout, made_printout
from .worksheet import Sheet


def spelling_printouts(
    lexicon: Lexicon, file: WordFile, **asked: Any
) -> tuple[list[Printout], SpellingLadders]:
    """Make puzzles for print. `asked` has the options of `from_spellings`."""
    words = as_texts([*map(lexicon.read, file.words)])
    names = {
        word
        for word, written in zip(words, file.words, strict=True)
        if _keeps_its_capital(lexicon, file, written)
    }
    found = from_spellings(lexicon, words, names=names, **asked)
    printouts = [
        replace(
            made_printout(made, spellings=words),
            capitalised=as_tiles(filter(names.__contains__, made.answer)),
        )
        for made in found.batch.puzzles
    ]
    return printouts, found


def _keeps_its_capital(lexicon: Lexicon, file: WordFile, word: str) -> bool:
    """Say whether a word is a name. A capital means little on the first word, or on most words."""
    is_listed = lexicon.read(word) in lexicon
    if word not in file.capitalised:
        return is_a_name(word) and not is_listed
    return is_a_name(word) or not is_listed or (file.has_names and word != file.words[0])


def another_spelling_puzzle(
    sheet: Sheet, place: int, lexicon: Lexicon, budget: Budget
) -> tuple[list[Printout], str]:
    """Make a puzzle to replace this one. If there is none, give the reason."""
    old = sheet.printouts[place]
    practised = " ".join(as_texts(word for each in sheet.printouts for word in each.spellings))
    printouts, _ = spelling_printouts(
        lexicon,
        read_spellings(sheet.spellings.strip() or practised, budget),
        count=1,
        mixed=bool(old.puzzle.ruling),
        age=sheet.age,
        besides=[each.answer for each in sheet.printouts if each.answer and each is not old],
        refused=[each.answer for each in (old, *sheet.taken_off) if each.answer],
        budget=budget,
    )
    return printouts, "" if printouts else "The search found no other puzzle for these spellings."
