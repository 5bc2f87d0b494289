"""What an exercise is, and the file that a student gets for it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from inspect import cleandoc
from textwrap import fill, indent
from typing import Any, TypeAlias

from numpy.random import Generator

Function: TypeAlias = Callable[..., Any]

_INSTRUCTIONS = {
    "formula": "Write the function.",
    "bug": "This function has one bug. Find it, and mend it.",
    "property": (
        "Write assertions that hold for every right implementation, and catch wrong ones. Your "
        "function is called with many inputs and several implementations, of which some are wrong. "
        "Allow for rounding, as np.allclose does."
    ),
}


@dataclass(frozen=True)
class Exercise:
    """One function for a student to write or mend.

    Attributes
    ----------
    kind
        "formula", "bug" or "property".
    signature, task
        The function's head, and its docstring.
    inputs, right
        A function that draws arguments, and a right implementation to give them to.
    wrong
        Wrong implementations, each under the hint that describes it. An answer that agrees with
        one gets its hint. A property is marked by how many of them it catches.
    hint
        The hint for any other wrong answer.
    equation
        The library's function whose formula the file quotes.
    body
        The code that the student starts from.
    """

    kind: str
    marks: int
    tutorial: int
    signature: str
    task: str
    inputs: Callable[[Generator], tuple[Any, ...]]
    right: Function
    hint: str
    wrong: Mapping[str, Function] = field(default_factory=dict)
    equation: Function | None = None
    body: str = "raise NotImplementedError"

    @property
    def name(self) -> str:
        """The function's name."""
        return self.signature.partition("(")[0]

    def sheet(self, number: int) -> str:
        """Write the student's file."""
        heading = (
            f"Exercise {number}, for {self.marks} of the marks. Read tutorial {self.tutorial}."
        )
        paragraphs = [fill(" ".join(self.task.split()), 88)]
        if self.equation:
            paper = self.equation.__module__.split(".")[1].removeprefix("wan")
            formula = cleandoc(self.equation.__doc__ or "").split("\n\n")[1]
            paragraphs.append(f"{paper}, equation {int(self.equation.__name__[2:4])}:\n{formula}")
        function = '"""' + "\n\n".join(paragraphs) + f'\n"""\n{cleandoc(self.body)}'
        top = f'"""{heading}\n\n{fill(_INSTRUCTIONS[self.kind], 92)}\n"""\n\nimport numpy as np'
        return f"{top}\n\n\ndef {self.signature}:\n{indent(function, '    ')}\n"
