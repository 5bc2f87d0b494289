"""Judging one answer, and naming the mistake behind a wrong one."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from graphsum_ref.conformance.answers import pair, picks_of
from graphsum_ref.conformance.cases import Case
from graphsum_ref.conformance.failure import PROFILES, Failure, Tolerance
from graphsum_ref.conformance.large import check_residual
from graphsum_ref.conformance.mistakes import MISTAKES
from graphsum_ref.conformance.mistakes.mistake import Mistake
from graphsum_ref.conformance.protocol import STAGES, Message, equation_of, in_order
from graphsum_ref.conformance.replay import replay

NEAR = Tolerance(1e-2, 1e-2)  # scores as near as this have the right formula


def judge(case: Case, answer: object, tolerance: Tolerance) -> bool:
    """Raise a `Failure` if the answer is wrong. Returns False if it is "unsupported"."""
    if not isinstance(answer, dict):
        raise Failure("garbled", f"an answer must be a JSON object, not {answer!r:.60}")
    if answer.keys() == case.request.keys():
        raise Failure("echo", "the program echoes its input, and gives no answer")
    if answer.get("id") != case.request.get("id"):
        raise Failure("garbled", f"the answer's id is {answer.get('id')!r:.60}, not the request's")
    if answer.get("unsupported"):
        return False
    if "error" in answer:
        raise Failure("error", f"the program reports an error: {answer['error']!s:.200}")
    if case.is_large:
        check_residual(case.request, answer, tolerance)
        return True
    for name in STAGES[case.stage].outputs:
        if name == "picks":
            picks = picks_of(answer, len(case.request["lengths"]))
            replay(case.request, case.expected, picks, tolerance)
        else:
            pair(name, answer, case.expected).check(tolerance)
    return True


def diagnose(case: Case, answer: Message, failure: Failure, tolerance: Tolerance) -> None:
    """Add to a failure the known mistakes that give this answer, and the first wrong stage."""
    stage = _asked(case, failure)
    matches = []
    if failure.kind in ("value", "nan", "pick") and not case.is_large:
        suspects = (mistake for mistake in MISTAKES.values() if _can_affect(mistake, case, stage))
        matches = [m.name for m in suspects if _gives(m, case, answer, stage, tolerance)]
        if not matches and stage == "scores" and failure.kind == "value":
            _add_hint(case, answer, failure, tolerance)
    _blame(case, failure, matches)


def narrow(failures: Sequence[tuple[Case, Failure]], passed: Collection[str]) -> None:
    """Two mistakes can give the same answer. Keep the one that explains more of the run."""
    count = Counter(name for _, failure in failures for name in failure.mistakes)
    count.subtract([name for name in count if f"{MISTAKES[name].stage}/{name}" in passed])
    for case, failure in failures:
        most = max(map(count.__getitem__, failure.mistakes), default=0)
        _blame(case, failure, [name for name in failure.mistakes if count[name] == most])


def _blame(case: Case, failure: Failure, mistakes: Sequence[str]) -> None:
    stages = [_asked(case, failure), *(MISTAKES[name].stage for name in mistakes)]
    failure.mistakes, failure.stage = tuple(mistakes), min(stages, key=in_order)
    failure.equation = equation_of(failure.stage, case.request)


def _asked(case: Case, failure: Failure) -> str:
    """Name the stage whose output is wrong."""
    if case.stage != "summary":
        return case.stage
    return "selection" if failure.kind == "pick" else "scores"


def _can_affect(mistake: Mistake, case: Case, stage: str) -> bool:
    if stage not in ("scores", "pi", "modalities"):  # these are built from other stages
        return mistake.stage == stage
    return mistake.stage != "selection" and (mistake.stage != "weights" or case.stage == "summary")


def _gives(mistake: Mistake, case: Case, answer: Message, stage: str, tolerance: Tolerance) -> bool:
    try:
        wrong = mistake(case.request)
        if stage == "selection":
            return list(answer["picks"]) == wrong["picks"]
        pairs = [pair(name, answer, wrong) for name in STAGES[stage].outputs]
    except (Failure, ValueError):  # a wrong matrix may be singular
        return False
    for _, actual, expected, _ in pairs:
        if stage == "scores" and np.isnan(expected).any():
            return bool(np.isnan(actual).any())  # how far NaN spreads depends on the solver
        if not tolerance.allows(np.where(np.isinf(actual), np.nan, actual), expected).all():
            return False
    return True


def _add_hint(case: Case, answer: Message, failure: Failure, tolerance: Tolerance) -> None:
    _, actual, expected, _ = pair("scores", answer, case.expected)
    factor = actual.sum() / (expected.sum() or np.nan)
    is_scaled = np.ptp(expected) > 0 and tolerance.allows(actual, factor * expected).all()
    if is_scaled and abs(factor - 1) > 1e-5:  # float32's rounding can look like a small factor
        failure.message += f"; every score is {factor:.7g} times the right one"
    elif PROFILES["float32"].allows(actual, expected).all():
        failure.message += "; iterate further, or use the float32 profile for single precision"
    elif NEAR.allows(actual, expected).all():
        failure.message += "; all are within 1%, as when an iteration stops early"
