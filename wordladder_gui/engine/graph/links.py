"""Finds which words are one step apart, with array operations.

Words that differ only in one place form a clique, and so do anagrams. So the links are found by
giving each word a key for each place, and sorting the keys.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise

from ..arrays import Codes, Ints, NDArray, np
from ..budget import Budget
from ..limits import MAX_LINKS, BadInput
from ..words.table import WordTable, as_strings, places_among

# The members of several cliques, one clique after another, and each clique's size.
Cliques = tuple[Ints, Ints]
# Finds one kind of link, given a table and that of the words a letter shorter. Words are numbered
# from the table's first, so the shorter ones have negative numbers.
Linker = Callable[[WordTable, WordTable], Iterator[Cliques]]
_ARCS_AT_ONCE = 100_000


def spans(starts: Ints, sizes: Ints) -> Ints:
    """Return range(start, start + size) for each pair, joined into one array."""
    ends = sizes.cumsum()
    joined: Ints = (starts - ends + sizes).repeat(sizes)
    joined += np.arange(len(joined))
    return joined


def link(
    tables: Sequence[WordTable], linkers: Iterable[Linker], budget: Budget
) -> tuple[Ints, Ints]:
    """Number the tables' words in order, and return their links as (starts, neighbours).

    Word i's neighbours are neighbours[starts[i]:starts[i + 1]].
    """
    members: list[Ints] = [np.empty(0, np.int32)]
    sizes: list[Ints] = [np.empty(0, np.int32)]
    count, before = 0, WordTable(0)
    for table in filter(len, tables):
        shorter = before if before.length == table.length - 1 else WordTable(table.length - 1)
        cliques = chain.from_iterable(linker(table, shorter) for linker in linkers)
        for words, clique_sizes in _within_limit(cliques, table.length, budget):
            members.append((words + count).astype(np.int32))
            sizes.append(clique_sizes.astype(np.int32))
        count, before = count + len(table), table
    return _adjacency(count, np.concatenate(members), np.concatenate(sizes), budget)


def refuse_if_too_dense(table: WordTable, budget: Budget) -> None:
    """Raise BadInput where `link` would, but without storing the links."""
    if len(table) * (len(table) - 1) // 2 > MAX_LINKS:
        for _ in _within_limit(change_cliques(table, WordTable(0)), table.length, budget):
            pass


def _within_limit(cliques: Iterable[Cliques], length: int, budget: Budget) -> Iterator[Cliques]:
    links = 0
    for words, sizes in cliques:
        budget.check_cancelled()
        links += int((sizes * (sizes - 1) // 2).sum())
        if links > MAX_LINKS:
            raise BadInput(
                f"This list is too dense: its {length}-letter words have more than "
                f"{MAX_LINKS // 1_000_000} million links, which is the limit."
            )
        yield words, sizes


def anagram_cliques(table: WordTable, _shorter: WordTable) -> Iterator[Cliques]:
    letters = np.sort(table.codes(), axis=1)
    order = np.lexsort(letters.T)
    yield _runs(order, (letters[order[1:]] == letters[order[:-1]]).all(axis=1))


def change_cliques(table: WordTable, _shorter: WordTable) -> Iterator[Cliques]:
    """Yield the groups that differ in one place, found by numbering prefixes and suffixes."""
    columns = np.ascontiguousarray(table.codes().T)
    length, count = columns.shape
    by_suffix = np.lexsort(columns)
    prefix_shared = _shared_with_previous(columns)
    suffix_shared = _shared_with_previous(columns.take(by_suffix, axis=1)[::-1])
    suffix_position = np.empty(count, np.intp)
    suffix_position[by_suffix] = np.arange(count)
    longest_prefix = np.maximum(prefix_shared[:-1], prefix_shared[1:])
    longest_suffix = np.maximum(suffix_shared[:-1], suffix_shared[1:])[suffix_position]
    for place in range(length):
        after = length - 1 - place
        # Most long words share no such prefix or suffix, and need not be sorted.
        words = np.flatnonzero((longest_prefix >= place) & (longest_suffix >= after))
        if len(words) < 2:
            continue
        prefix = np.cumsum(prefix_shared < place, dtype=np.int32).take(words).astype(np.int64)
        # Sorting moves a word only among those with its prefix, so `prefix` stays in step.
        positions = np.sort(prefix << 32 | suffix_position.take(words)) & 0xFFFFFFFF
        suffix = np.cumsum(suffix_shared < after, dtype=np.int32).take(positions)
        same_as_next = (prefix[1:] == prefix[:-1]) & (suffix[1:] == suffix[:-1])
        yield _runs(by_suffix.take(positions), same_as_next)


def _shared_with_previous(columns: Codes) -> NDArray[np.int8]:
    """Return how many leading letters each word shares with the one before; -1 at both ends."""
    same = columns[:, 1:] == columns[:, :-1]
    for so_far, following in pairwise(same):
        following &= so_far
    shared = np.full(columns.shape[1] + 1, -1, np.int8)
    shared[1:-1] = same.sum(axis=0, dtype=np.int8)
    return shared


def _runs(words: Ints, same_as_next: NDArray[np.bool_]) -> Cliques:
    joined = np.concatenate(([False], same_as_next, [False]))
    edges = np.flatnonzero(joined[1:] != joined[:-1])
    return words.compress(joined[1:] | joined[:-1]), edges[1::2] - edges[::2] + 1


def removal_pairs(table: WordTable, shorter: WordTable) -> Iterator[Cliques]:
    """Yield pairs of a word and the word that is left when one letter is removed."""
    if not len(shorter):
        return
    codes, listed = table.codes(), as_strings(shorter.codes())
    for place in range(table.length):
        # Removing either O of HOOP is the same step.
        words = np.flatnonzero(codes[:, place] != codes[:, place - 1] if place else codes[:, 0])
        found = places_among(listed, as_strings(np.delete(codes[words], place, axis=1)))
        is_word = found >= 0
        pairs = np.column_stack((words[is_word], found[is_word] - len(shorter)))
        yield pairs.ravel(), np.full(len(pairs), 2)


def _adjacency(count: int, members: Ints, sizes: Ints, budget: Budget) -> tuple[Ints, Ints]:
    # NumPy sorts numbers of up to 16 bits by radix.
    by_word = np.argsort(members.astype(np.min_scalar_type(count)), kind="stable")
    clique_starts = np.repeat(np.cumsum(sizes, dtype=np.int32) - sizes, sizes)[by_word]
    others = np.repeat(sizes - 1, sizes)[by_word]
    written = np.concatenate(([0], np.cumsum(others)))
    neighbours = np.empty(written[-1], np.int32)
    # Work in pieces, so that a dense list needs little more memory than its result.
    cuts = np.searchsorted(written, np.arange(0, written[-1], _ARCS_AT_ONCE)).tolist()
    for low, high in zip(cuts, [*cuts[1:], len(members)], strict=False):
        budget.check_cancelled()
        places = spans(clique_starts[low:high], others[low:high])
        places += places >= np.repeat(by_word[low:high], others[low:high])  # skip the word itself
        neighbours[written[low] : written[high]] = members[places]
    memberships = np.concatenate(([0], np.cumsum(np.bincount(members, minlength=count))))
    return written[memberships], neighbours


def _less_a_letter(table: WordTable) -> tuple[Ints, Ints, NDArray[np.str_]]:
    """Return, for each different letter of each word: the word, the letter, the rest sorted."""
    letters = np.sort(table.codes(), axis=1).astype("<u4")
    words, places = np.nonzero(np.diff(letters, axis=1, prepend=0))
    rest = letters[words][np.arange(table.length) != places[:, None]]
    # Add a zero column, since NumPy cannot view a one-letter word's empty rest as a string.
    rest = np.column_stack((rest.reshape(len(words), -1), np.zeros(len(words), "<u4")))
    return words, letters[words, places].astype(np.int32), rest.view(f"<U{table.length}").ravel()


def _pairs(words: Ints, others: Ints, firsts: Ints, sizes: Ints) -> Iterator[Cliques]:
    """Yield each word paired with its own run of `others`, a piece at a time."""
    cuts = np.searchsorted(np.cumsum(sizes), np.arange(_ARCS_AT_ONCE, sizes.sum(), _ARCS_AT_ONCE))
    for part in np.split(np.arange(len(words)), cuts):
        pairs = np.column_stack(
            (words[part].repeat(sizes[part]), others[spans(firsts[part], sizes[part])])
        )
        yield pairs.ravel(), np.full(len(pairs), 2)


def changed_anagram_pairs(table: WordTable, _shorter: WordTable) -> Iterator[Cliques]:
    """Yield pairs of words that have the same letters but for one, in any order."""
    words, lost, rest = _less_a_letter(table)
    keys = np.unique(rest, return_inverse=True)[1].astype(np.int64) << 32
    order = np.argsort(keys + lost)
    words, keys, own = words[order], keys[order], (keys + lost)[order]
    firsts = np.searchsorted(own, keys)
    return _pairs(words, words, firsts, np.searchsorted(own, own) - firsts)


def shorter_anagram_pairs(table: WordTable, shorter: WordTable) -> Iterator[Cliques]:
    if len(shorter):
        words, _, rest = _less_a_letter(table)
        listed = as_strings(np.sort(shorter.codes(), axis=1))
        order = np.argsort(listed)
        firsts = np.searchsorted(listed[order], rest)
        lasts = np.searchsorted(listed[order], rest, "right")
        yield from _pairs(words, order - len(shorter), firsts, lasts - firsts)
