"""What a known mistake is."""

import re
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np

from graphsum_ref.conformance.problems import FLOOD, Problem
from graphsum_ref.conformance.protocol import Message
from graphsum_ref.conformance.steps import Steps


class Mistake(Steps):
    """An implementation that is wrong at one `stage`, as its `problem` shows.

    The class's name and docstring are what a user is told.
    """

    stage: ClassVar[str]
    problem: ClassVar[Problem] = FLOOD

    @property
    def name(self) -> str:
        """The class's name, in words with hyphens."""
        return "-".join(re.findall(r"[A-Z][a-z]*|\d+", type(self).__name__)).lower()

    def __call__(self, request: Message) -> Message:
        with np.errstate(all="ignore"):
            return super().__call__(request)


def flood(*sentences: str, **changes: Any) -> Problem:
    """Return the usual problem, with these changes and these sentences added at its end."""
    *others, last = FLOOD.documents
    return replace(FLOOD, **{"documents": [*others, [*last, *sentences]], **changes})
