"""Marking one answer. This runs the student's code, so it has a process of its own:

python -m graphsum_ref.coursework.marking FILE SEED RESULT
"""

import json
import sys
import traceback
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from types import FrameType
from typing import Any

import numpy as np

from graphsum_ref.coursework.exercise import Exercise, Function
from graphsum_ref.coursework.syllabus import EXERCISES
from graphsum_ref.reading.decoding import read_file

TRIALS = 100
TOLERANCE = 1e-9
_PACKAGE = str(Path(__file__).parents[1] / "_")[:-1]


def mark(exercise: Exercise, answer: Function, seed: int) -> tuple[float, str]:
    """Return the share of the marks that an answer earns, and a hint unless that is all."""
    rng = np.random.default_rng(seed)
    trials = [exercise.inputs(rng) for _ in range(TRIALS)]
    watch = _Watch()
    marker = _mark_property if exercise.kind == "property" else _mark_function
    result = marker(exercise, watch.over(answer), trials)
    return (0, "This calls graphsum_ref. Write it yourself.") if watch.has_seen_library else result


def _mark_function(
    exercise: Exercise, answer: Function, trials: Sequence[Any]
) -> tuple[float, str]:
    given = [answer(*deepcopy(trial)) for trial in trials]
    right = [exercise.right(*trial) for trial in trials]
    failed = [k for k in range(len(trials)) if not _agree(given[k], right[k])]
    if not failed:
        return 1, ""
    for hint, wrong in exercise.wrong.items():
        if all(_agree(value, wrong(*trial)) for value, trial in zip(given, trials, strict=True)):
            return 0, hint
    k = min(failed, key=lambda k: len(_show(trials[k])))
    call = f"{exercise.name}({_show(trials[k])[1:-1]})"
    return 0, f"{exercise.hint} {call} gave {_show(given[k])}, not {_show(right[k])}."


def _mark_property(
    exercise: Exercise, answer: Function, trials: Sequence[Any]
) -> tuple[float, str]:
    def objects_to(implementation: Function, by: type[Exception] = AssertionError) -> bool:
        try:
            for trial in trials:
                answer(_unwatched(implementation, exercise), *deepcopy(trial))
        except by:
            return True
        return False

    if objects_to(exercise.right) or objects_to(lambda *a: exercise.right(*a) * (1 + 1e-14)):
        return 0, f"It rejects a right implementation. {exercise.hint}"
    missed = [hint for hint, wrong in exercise.wrong.items() if not objects_to(wrong, Exception)]
    caught, total = len(exercise.wrong) - len(missed), len(exercise.wrong)
    hint = f"It catches {caught} of {total}. One that gets through: {missed[0]}" if missed else ""
    return caught / total, hint


class _Watch:
    """Notices a call into the library while the student's function runs."""

    has_seen_library = False

    def over(self, function: Function) -> Function:
        def watched(*arguments: Any) -> Any:
            with _profiled(self._notice):
                return function(*arguments)

        return watched

    def _notice(self, frame: FrameType, event: str, _: object) -> None:
        file = frame.f_code.co_filename
        self.has_seen_library |= event == "call" and file.startswith(_PACKAGE) and file != __file__


def _unwatched(implementation: Function, exercise: Exercise) -> Function:
    """Hand over an implementation with no name to tell it by, and the sheet's argument names."""
    names = exercise.signature.rstrip(")").split(", ")[1:]

    def under_test(*arguments: Any, **named: Any) -> Any:
        with _profiled(None):
            return implementation(*arguments, *(named[name] for name in names[len(arguments) :]))

    return under_test


@contextmanager
def _profiled(hook: Any) -> Iterator[None]:
    before = sys.getprofile()
    sys.setprofile(hook)
    try:
        yield
    finally:
        sys.setprofile(before)


def _agree(given: object, expected: object) -> bool:
    try:
        a, b = np.asarray(given, dtype=float), np.asarray(expected, dtype=float)
    except (TypeError, ValueError):
        return False
    if given is None or a.shape != b.shape:
        return False
    a, b = (np.where(np.isinf(x), np.nan, x) for x in (a, b))
    return bool(np.allclose(a, b, rtol=TOLERANCE, atol=TOLERANCE, equal_nan=True))


def _show(value: object) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_show, value))})"
    if isinstance(value, np.ndarray | np.floating):
        return " ".join(np.array2string(np.asarray(value), separator=", ", threshold=50).split())
    return f"{value!r:.200}"


def _mark_file(path: Path, seed: int) -> tuple[float, str]:
    exercise = EXERCISES[path.name]
    sys.path.append(str(path.parent))  # an answer may use an earlier one
    try:
        names: dict[str, Any] = {"__name__": path.stem, "__file__": str(path)}
        exec(compile(read_file(path), path, "exec", optimize=0), names)
        if not callable(names.get(exercise.name)):
            return 0, f"The file has no function {exercise.name}. Keep its name."
        return mark(exercise, names[exercise.name], seed)
    except NotImplementedError:
        return 0, "It is not written yet."
    except BaseException as error:
        lines = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
        ]
        where = f" at line {lines[-1]}" if lines else ""
        return 0, f"It raised {type(error).__name__}{where}: {error!s:.200}. {exercise.hint}"


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    file, seed, result = sys.argv[1:]
    Path(result).write_text(json.dumps(_mark_file(Path(file), int(seed))), encoding="utf-8")
