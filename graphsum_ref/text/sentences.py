"""The sentence rules: from one passage to its sentences. No character is dropped.

English is split at a stop (``.``, ``?``, ``!`` or ``…``), with the closing quotes, brackets
and footnote marks that follow it, by the first of these rules that applies:

1. Missing space: with no space after it, a stop ends a sentence only before a starter.
2. Quotation: a stop inside quotes or brackets does not end one before lower case.
3. Ordinary word: a stop after an ordinary word does.
4. Title: a stop after "Dr" or "e.g" does not.
5. Abbreviation: after an abbreviation, an initial or an ellipsis, NLTK's Punkt decides.

A piece with no letters, such as "2.", then joins the next. Other languages go to sentencex.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, pairwise
from typing import Any

from graphsum_ref.text import english
from graphsum_ref.text.characters import folded

STOPS = ".?!…。？！؟।"
ENDING = r"""(?:["'”’»)\]」]|\[[^\[\]]{1,20}\]|[¹²³⁰-⁹])*+"""  # quotes, brackets, footnote marks

_STOP = re.compile(
    rf"(?P<stop>[{STOPS}][{STOPS}]*+(?: \.(?!\w))*+)(?P<ending>{ENDING})(?P<space> ?)"
)
_NEXT_WORD = re.compile(r"""["'“‘«(\[`]{0,3}([^ ]{0,40})""")
_GLUED_WORD = re.compile(r"([A-Z][a-z]*+)(?:['’][a-z]+)?,?(?: |$)")
_LETTER = re.compile(r"[^\W\d_]")
_OPENERS = "\"'“‘«([`"
_SHORTENED = english.TITLES | english.ABBREVIATIONS | english.BEFORE_NUMBERS
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]")  # U.S, a.m


def split_english(passage: str) -> Iterator[str]:
    """Split a single-spaced passage.

    >>> list(split_english('Dr. Lee left the U.S. She asked "Why?" twice.[1] It rained.'))
    ['Dr. Lee left the U.S.', 'She asked "Why?" twice.[1]', 'It rained.']
    """
    return _cut(passage, (stop.end() for stop in _STOP.finditer(passage) if ends_sentence(stop)))


def split_other(passage: str, code: str) -> Iterator[str]:
    """Split a single-spaced passage in the language with that ISO code."""
    from sentencex import segment

    def ends() -> Iterator[int]:
        end = 0
        for piece in map(str.strip, segment(code, passage)):
            end = max(end, passage.find(piece, end) + len(piece))
            yield end

    return _cut(passage, ends())


def ends_sentence(match: re.Match[str]) -> bool:
    """Apply the five rules to one stop."""
    text, (start, end) = match.string, match.span()
    stop, ending, space = match.groups()
    if end == len(text):
        return False  # the passage's end needs no cut
    before = folded(text[max(0, start - 40) : start].rpartition(" ")[2]).lstrip(_OPENERS)
    word = before.lower().rpartition("-")[2]
    if not space:
        return stop[0] in "。？！" or _is_missing_space(word, stop + ending, text, end)
    if ending and text[end].islower():
        return False
    is_shortened = len(word) == 1 or word in _SHORTENED or ("." in word and _DOTTED.fullmatch(word))
    if stop[-1] not in ".…" or (stop == "." and (ending or not is_shortened)):
        return True
    if word in english.TITLES and stop == "." and (len(word) > 1 or before.islower()):
        return False
    following = _NEXT_WORD.match(text, end)
    return _punkt_decides(word, stop, folded(following[1]) if following else "")


def _is_missing_space(word: str, stop: str, text: str, end: int) -> bool:
    """Tell "early.The" from "pandas.DataFrame". Names have no "?", "!" or bracket at a dot."""
    glued = _GLUED_WORD.match(text, end)
    if not glued or len(word) < 2 or word in _SHORTENED or "/" in word or "@" in word:
        return False
    if stop == "." and word[-1].isalnum():
        return "." not in word and glued[1].lower() in english.SENTENCE_STARTERS
    return stop[0] in "?!" or ".." not in stop


def _punkt_decides(word: str, stop: str, following: str) -> bool:
    following = re.split(r"[,;:'’]", following)[0]
    if following.endswith(".") and following[:-1].lower() in english.TITLES - {"v"}:
        return following.istitle() and (len(word) > 1 or stop != ".") and word != "st"
    if len(following) == 2 and following[1] == ".":
        following = "X"  # an initial, even if it is "A." or "I."
    if stop != ".":
        word, stop = "etc", "."  # an ellipsis ends a sentence where "etc." would
    elif (len(word) == 1 and word.isalpha() and not following[:1].isdigit()) or _DOTTED.fullmatch(
        word
    ):
        word = "etc"  # so do "vitamin D." and "U.S."
    return bool(_punkt().text_contains_sentbreak(f"{word}{stop} {following}"))


@cache
def _punkt() -> Any:
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

    parameters = PunktParameters()
    parameters.abbrev_types = set(english.ABBREVIATIONS)
    parameters.sent_starters = set(english.SENTENCE_STARTERS)
    parameters.collocations = {(word, "##number##") for word in english.BEFORE_NUMBERS}
    return PunktSentenceTokenizer(parameters)


def _cut(passage: str, ends: Iterable[int]) -> Iterator[str]:
    """Cut at these offsets, but leave no piece without a letter."""
    cuts = [0]
    for start, end in pairwise(chain([0], ends, [len(passage)])):
        if _LETTER.search(passage, start, end):
            cuts.append(end)
    cuts[max(len(cuts) - 1, 1) :] = [len(passage)]
    return (passage[start:end].strip() for start, end in pairwise(cuts))
