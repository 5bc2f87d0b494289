"""The checks as pytest tests. Needs the ``pytest`` package."""

import pytest

from graphsum_ref.conformance.cases import Case, fixed_cases
from graphsum_ref.conformance.checker import check
from graphsum_ref.conformance.generated import random_cases
from graphsum_ref.conformance.protocol import Implementation


def parametrize_with_cases(random: int = 0, seed: int = 0) -> pytest.MarkDecorator:
    """Give a test each fixed case, and this many generated ones, as its argument `case`."""
    cases = [*fixed_cases(), *random_cases(random, seed)]
    return pytest.mark.parametrize("case", cases, ids=[case.name for case in cases])


def assert_conforms(implementation: Implementation, case: Case, profile: str = "float64") -> None:
    """Fail the test if the answer is wrong, and skip it if the case is unsupported."""
    __tracebackhide__ = True
    (outcome,) = check(implementation, cases=[case], profile=profile).outcomes
    if outcome.status == "unsupported":
        pytest.skip(str(outcome))
    if outcome.failure:
        raise AssertionError(outcome) from outcome.failure.__cause__
