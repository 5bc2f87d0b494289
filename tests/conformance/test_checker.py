import json
from importlib.resources import files

import numpy as np
import pytest
from jsonschema import Draft202012Validator

from graphsum_ref import conformance
from graphsum_ref.conformance import MISTAKES, Oracle, Steps, check, fixed_cases
from graphsum_ref.conformance.large import large_cases
from graphsum_ref.selection.rules import Selection
from tests.conformance import single_precision


def named(*names):
    return [case for case in fixed_cases() if case.name.partition("/")[2] in names]


def with_scores(change, implementation=None):
    def changed(request):
        answer = (implementation or Steps())(request)
        return answer | (
            {"scores": change(np.array(answer["scores"]))} if "scores" in answer else {}
        )

    return changed


@conformance.parametrize_with_cases(random=40)
def test_the_factored_engine_conforms(case):
    conformance.assert_conforms(Oracle("factored"), case)


@pytest.mark.parametrize("implementation", [Oracle("graph"), Steps()], ids=["graph", "steps"])
def test_the_other_implementations_conform(implementation):
    assert check(implementation, random=60, seed=1).counts["passed"] == len(fixed_cases()) + 60


def test_rounding_cannot_decide_a_repeat_in_any_fixed_case():
    for case in (case for case in fixed_cases() if case.stage == "selection"):
        W = Steps()(case.request | {"stage": "affinities"})["W"]
        assert abs(np.array(W) - 0.9).min() > 1e-3


def test_there_are_enough_mistakes():
    assert len(MISTAKES) >= 20


@pytest.mark.parametrize("profile", ["float64", "float32"])
@pytest.mark.parametrize("name", MISTAKES)
def test_each_case_named_for_a_mistake_catches_it_and_names_it(name, profile):
    normalizing = [case for case in fixed_cases() if case.stage == "row_normalize"]
    report = check(MISTAKES[name], cases=dict.fromkeys(named(name) + normalizing), profile=profile)
    assert (report.mistake, report.first_failure.stage) == (name, MISTAKES[name].stage)
    assert all(name in o.failure.mistakes for o in report.outcomes if o.case in named(name))


@pytest.mark.parametrize("name", ["scores-rescaled", "zero-row-made-uniform"])
def test_mistakes_that_agree_on_one_case_are_told_apart_by_the_others(name):
    cases = [c for c in named("scores-rescaled", "zero-row-made-uniform") if c.stage == "scores"]
    report = check(MISTAKES[name], cases=cases)
    assert (report.mistake, report.first_failure.stage) == (name, MISTAKES[name].stage)


def test_a_failure_gives_its_equation_entry_and_both_values():
    (case,) = [case for case in named("positions-from-zero") if case.stage == "omega"]
    failure = check(MISTAKES["positions-from-zero"], cases=[case]).first_failure
    found = failure.equation, failure.entry, failure.actual, failure.expected
    assert found == ("2008 eq. 12", "omega[0]", 1.5, 1.0)
    with pytest.raises(AssertionError, match="positions-from-zero"):
        conformance.assert_conforms(MISTAKES["positions-from-zero"], case)


def test_scores_off_by_a_ten_thousandth_fail():
    cases = named("lin-parameters-ignored", "dgm-parameters-ignored")
    report = check(with_scores(lambda f: f * 1.0001), cases=cases)
    assert report.counts["failed"] == 2
    assert "1.0001 times" in report.first_failure.message
    assert report.mistake is None


def test_a_float32_implementation_passes_only_its_own_profile():
    report = check(single_precision.answer, profile="float32", random=150)
    assert report.conforms, report
    assert report.counts["unsupported"] > 0
    cases = [case for case in fixed_cases() if case.stage == "scores"]
    assert "float32 profile" in check(single_precision.answer, cases=cases).first_failure.message


def test_either_side_of_a_tie_is_right_and_the_files_say_where_there_is_one():
    class LastWins(Selection):
        def best(self, merit, scale):
            merit = np.where(self.open, merit, -np.inf)
            return int(np.flatnonzero(merit > merit.max() - 1e-9)[-1])

    class Other(Steps):
        rules = staticmethod(LastWins)

    cases = [case for case in fixed_cases() if "picks" in case.expected]
    assert check(Other(), cases=cases).conforms
    differing = [c for c in cases if Other()(c.request)["picks"] != c.expected["picks"]]
    assert differing
    assert all(json.loads(case.as_json())["ties"] for case in differing)


def test_a_run_that_checked_nothing_fails():
    report = check(lambda request: {"id": request["id"], "unsupported": True})
    assert not report
    assert report.counts == {"passed": 0, "failed": 0, "unsupported": len(fixed_cases())}
    assert "nothing was checked" in report.render("junit")


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (lambda f: f * np.nan, "nan"),
        (lambda f: [None] * len(f), "nan"),
        (lambda f: np.append(1, f), "shape"),
        (lambda f: [list(f)], "shape"),
        (lambda f: list(map(str, f)), "shape"),
        (lambda f: [[1], *f[1:]], "shape"),
        (lambda f: [10**400] * len(f), "shape"),
        (lambda f: 1 / 0, "crash"),
    ],
)
def test_an_answer_that_is_no_list_of_scores_has_its_own_message(change, kind):
    assert check(with_scores(change), cases=named("stops-early")).first_failure.kind == kind


@pytest.mark.parametrize("picks", [[], [99], [-1], [0.5], [0, 0], "0", None, [True]])
def test_picks_that_make_no_sense_fail(picks):
    cases = [case for case in named("no-penalty") if case.stage == "selection"]
    assert not check(lambda request: {"id": request["id"], "picks": picks}, cases=cases)


def test_a_generated_failure_is_shrunk_at_its_first_wrong_stage():
    report = check(MISTAKES["self-loops-kept"], cases=[], random=8, seed=3)
    assert report.shrunk.case.stage == "affinities"
    assert np.shape(report.shrunk.case.expected["W"]) == (1, 1)
    assert (
        report.render() == check(MISTAKES["self-loops-kept"], cases=[], random=8, seed=3).render()
    )


def test_the_residual_accepts_right_scores_and_no_others():
    cases = list(large_cases(seed=0, sentences=300))
    assert check(Steps(), cases=cases).counts["passed"] == 7
    one_entry = with_scores(lambda f: f * np.where(f == f.max(), 1.0001, 1))
    for wrong in (with_scores(lambda f: f * 1.0001), one_entry, MISTAKES["self-loops-kept"]):
        assert check(wrong, cases=cases).counts["failed"] == 7


def test_every_case_and_answer_follows_the_schema():
    schema = json.loads((files(conformance) / "schema.json").read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    for case in fixed_cases()[::3]:
        validator.validate(case.request)
        validator.validate(case.expected)
        assert not validator.is_valid(dict(list(case.request.items())[:-1]))
    assert len({case.name for case in fixed_cases()}) == len(fixed_cases())
