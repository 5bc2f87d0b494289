"""Which tokens of a reference sentence lie on its longest common subsequence with another.

Both functions give a bit mask, in which bit i stands for token i. Where several subsequences
are equally good they choose as the official script does: walking back from the ends, take a
match if there is one, and else step back in the reference unless that loses something.
"""

from collections.abc import Sequence
from functools import lru_cache

from graphsum_ref.evaluation.tokens import Tokens

WEIGHT = 1.2  # a run of k matches is worth k ** WEIGHT


def plain(reference: Tokens, candidates: Sequence[Tokens]) -> int:
    """Mark the union of the longest common subsequences with each candidate sentence.

    A column of the usual table fits in one integer, whose bit i is 0 where the length grows from
    row i to row i + 1. One addition then gives the next column.

    >>> bin(plain(tuple("abcde"), [tuple("ab"), tuple("xec")]))
    '0b111'
    """
    places: dict[str, int] = {}
    for i, token in enumerate(reference):
        places[token] = places.get(token, 0) | 1 << i
    marks, all_rows = 0, (1 << len(reference)) - 1
    for candidate in candidates:
        columns, flat = [], all_rows
        for token in candidate:
            if matches := places.get(token, 0):
                flat = (flat + (flat & matches)) | (flat & ~matches)
            columns.append((matches, flat))
        rows = all_rows
        for matches, flat in reversed(columns):
            if not (stops := (matches | ~flat) & rows):
                break
            row = 1 << stops.bit_length() - 1
            marks |= matches & row
            rows = row - 1 if matches & row else 2 * row - 1
    return marks


def weighted(reference: Tokens, candidates: Sequence[Tokens]) -> int:
    """Mark as `plain` does, but prefer matches that follow one another.

    >>> bin(weighted(tuple("abxb"), [tuple("abc")]))
    '0b11'
    """
    marks = 0
    for candidate in candidates:
        marks |= _weighted_pair(reference, candidate)
    return marks


@lru_cache(maxsize=2**14)  # the systems of an experiment choose many of the same sentences
def _weighted_pair(reference: Tokens, candidate: Tokens) -> int:
    shared = set(reference).intersection(candidate)
    if not shared:
        return 0
    rows = _without_long_gaps(reference, shared)
    columns = [candidate[j] for j in _without_long_gaps(candidate, shared)]
    table = _weighted_table([reference[i] for i in rows], columns)
    marks, i, j = 0, len(rows), len(columns)
    while i and j:
        if reference[rows[i - 1]] == columns[j - 1]:
            i, j = i - 1, j - 1
            marks |= 1 << rows[i]
        elif table[i - 1][j] >= table[i][j - 1]:
            i -= 1
        else:
            j -= 1
    return marks


def _without_long_gaps(tokens: Tokens, shared: set[str]) -> list[int]:
    """Index the shared tokens, and the first of each gap. The rest would only repeat its row."""
    return [i for i, t in enumerate(tokens) if t in shared or (i and tokens[i - 1] in shared)]


def _weighted_table(rows: Sequence[str], columns: Sequence[str]) -> list[list[float]]:
    above = [0.0] * (len(columns) + 1)
    table, runs_above = [above], dict[int, int]()
    for token in rows:
        row, runs, value = [0.0], {}, 0.0
        for j, other in enumerate(columns, 1):
            if token == other:
                k = runs_above.get(j - 1, 0)
                value, runs[j] = above[j - 1] + (k + 1) ** WEIGHT - k**WEIGHT, k + 1
            elif above[j] > value:
                value = above[j]
            row.append(value)
        table.append(row)
        above, runs_above = row, runs
    return table
