"""Stemmers: Porter's for English, and NLTK's Snowball stemmers for the other languages."""

import re
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from Stemmer import Stemmer

Stem: TypeAlias = Callable[[str], str]

# Where Porter's own program, which the 2009 paper cites, can differ from Snowball's form of his
# algorithm: at "-bli", at "-logi", and at the rarer doubled consonants before "-ed" or "-ing".
_DEPARTURE = re.compile(r"bl[iy]|log[iy]|([^aeioubdfglmnprstz])\1(?:ed|ing)")
_snowball_porter: Stem = Stemmer("porter", 0).stemWord


def porter_stem(word: str) -> str:
    """Give the stem that NLTK's Porter gives in MARTIN_EXTENSIONS mode.

    That stemmer would take half of a summary's time. So Snowball's, which is in C, takes the
    words on which the two agree: about 99 in 100.

    >>> porter_stem("flooding"), porter_stem("possibly")
    ('flood', 'possibl')
    """
    if len(word) <= 2:
        return word
    return _martin_porter()(word) if _DEPARTURE.search(word) else _snowball_porter(word)


def stemmer_for(language: str) -> Stem:
    """Return a language's stemmer, for words in lower case."""
    if language == "english":
        return porter_stem
    from nltk.stem import SnowballStemmer

    return SnowballStemmer(language).stem


@cache
def _martin_porter() -> Stem:
    from nltk.stem import PorterStemmer

    return PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS).stem
