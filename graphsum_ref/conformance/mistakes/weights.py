"""Mistakes in the term weights."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from math import log, log10

from graphsum_ref.conformance.fields import Terms
from graphsum_ref.conformance.mistakes.mistake import Mistake


class IsfWithoutOne(Mistake):
    """The weight is tf × ln(N / n_t), without the 1 that is added to the logarithm."""

    stage = "weights"

    def isf(self, N: int, n_t: int) -> float:
        return log(N / n_t)


class LogBaseTen(Mistake):
    """The logarithm has base 10, where it should be natural."""

    stage = "weights"

    def isf(self, N: int, n_t: int) -> float:
        return 1 + log10(N / n_t)


class DocumentsCounted(Mistake):
    """N and n_t count documents, where they should count sentences."""

    stage = "weights"

    def counted(self, terms: Terms, topic: Sequence[str]) -> list[Sequence[str]]:
        return [list(chain.from_iterable(document)) for document in terms]


class TopicCounted(Mistake):
    """The topic is counted in N and n_t, as if it were a sentence."""

    stage = "weights"

    def counted(self, terms: Terms, topic: Sequence[str]) -> list[Sequence[str]]:
        return [*super().counted(terms, topic), topic]


class RepeatedTermCountedOnce(Mistake):
    """tf is 1 however often a sentence has the term."""

    stage = "weights"

    def tf(self, sentence: Sequence[str]) -> Counter[str]:
        return Counter(dict.fromkeys(sentence, 1))
