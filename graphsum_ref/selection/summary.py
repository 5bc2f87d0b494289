"""Running a selector, and the summary that it makes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from graphsum_ref.choices import SELECTORS
from graphsum_ref.errors import OptionError, check_choice
from graphsum_ref.operators import Vector
from graphsum_ref.parameters import check_range
from graphsum_ref.progress import track
from graphsum_ref.ranking import Ranking, ScoredSentence
from graphsum_ref.selection.concepts import pick_concepts
from graphsum_ref.selection.penalty import PENALTY, pick_with_penalty
from graphsum_ref.selection.rules import Budget, Selection


@dataclass(frozen=True)
class Selector:
    """Which selector to run, and for "penalty" its weight."""

    name: str = "penalty"
    penalty: float | None = None

    def __post_init__(self) -> None:
        check_choice("selector", self.name, SELECTORS)
        if self.penalty is not None:
            check_range("penalty", self.penalty, below=math.inf)
            if self.name != "penalty":
                raise OptionError(f"the {self.name} selector has no penalty; leave it out")

    def run(self, selection: Selection) -> Iterator[Vector]:
        """Make the picks. Yields each sentence's merit before each pick, and at the end."""
        if self.name == "concepts":
            return pick_concepts(selection)
        return pick_with_penalty(selection, PENALTY if self.penalty is None else self.penalty)


@dataclass(frozen=True, eq=False, repr=False)
class Summary:
    """The chosen sentences. Printing it gives one a line.

    Attributes
    ----------
    sentences
        The sentences in document order, each with `text`, `document`, `position`, `score`, `pick`.
    ranking, budget, selector
        What they were chosen from, and how.
    """

    sentences: tuple[ScoredSentence, ...]
    ranking: Ranking
    budget: Budget
    selector: Selector

    def __str__(self) -> str:
        return "\n".join(sentence.text for sentence in self.sentences)

    def __repr__(self) -> str:
        return f"<Summary in {len(self.sentences)} sentences by {self.ranking.model}>"

    def _repr_html_(self) -> str:
        from graphsum_ref.notebook import sentence_table

        return sentence_table(repr(self)[1:-1], self.sentences, len(self.sentences), most=1000)


def select(ranking: Ranking, budget: Budget, selector: Selector | None = None) -> Summary:
    """Choose a summary from a ranking."""
    selector = selector or Selector()
    selection = Selection(ranking.affinities, ranking.vector, budget)
    for _ in track(selector.run(selection), "selecting", "picks"):
        pass
    picks = sorted((i, pick) for pick, i in enumerate(selection.picks, 1))
    return Summary(tuple(ranking.sentence(i, pick) for i, pick in picks), ranking, budget, selector)
