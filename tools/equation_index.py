"""The equations, and the tests that name each one."""

import ast
import inspect
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from graphsum_ref import wan2008, wan2009


class Equation(NamedTuple):
    """A function of one paper, and its tests as pytest names them."""

    paper: str
    function: Callable[..., object]
    tests: list[str]


def equations(root: Path) -> Iterator[Equation]:
    """Yield the equations in the papers' order."""
    for module in (wan2008, wan2009):
        paper = module.__name__.rpartition(".")[2]
        for name in sorted(name for name in module.__all__ if name.startswith("eq")):
            files = [
                *sorted((root / "tests" / paper).glob("test_*.py")),
                root / "tests/test_errata.py",
            ]
            tests = [
                f"{file.relative_to(root).as_posix()}::{test}"
                for file in files
                for test, source in _tests(file).items()
                if re.search(rf"\b{name}\b", source)
            ]
            yield Equation(paper, getattr(module, name), tests)


def paragraphs(function: object) -> list[str]:
    """Split a docstring, and unwrap each paragraph."""
    return [" ".join(p.split()) for p in (inspect.getdoc(function) or "").split("\n\n")]


@cache
def _tests(file: Path) -> dict[str, str]:
    functions = (n for n in ast.parse(file.read_bytes()).body if isinstance(n, ast.FunctionDef))
    return {node.name: ast.unparse(node) for node in functions if node.name.startswith("test_")}
