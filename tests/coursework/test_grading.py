import json
from pathlib import Path

import numpy as np
import pytest

from graphsum_ref import wan2008
from graphsum_ref.coursework.marking import mark
from graphsum_ref.coursework.syllabus import EXERCISES
from tests.coursework import answers

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
BY_NAME = {exercise.name: exercise for exercise in EXERCISES.values()}
FILES = list(EXERCISES)
RIGHT = Path(answers.__file__).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", BY_NAME)
def test_right_work_gets_everything(name):
    assert mark(BY_NAME[name], getattr(answers, name), seed=1) == (1, "")


@pytest.mark.parametrize("name", BY_NAME)
def test_the_starting_code_and_an_empty_function_get_nothing(name):
    exercise, names = BY_NAME[name], {}
    exec(exercise.sheet(1).replace("raise NotImplementedError", "pass"), names)
    share, hint = mark(exercise, names[name], seed=2)
    assert (share, bool(hint)) == (0, True)


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("cosine", lambda u, v: sum(u * v), "dot product"),
        ("cosine", lambda u, v: u @ v / np.sqrt((u @ u) * (v @ v)), "0 / 0"),
        ("cosine", lambda u, v: 0.5, "gave 0.5, not"),
        ("affinity_matrix", lambda X: [[answers.cosine(u, v) for u in X] for v in X], "diagonal"),
        ("row_normalize", lambda M: M / M.sum(axis=1)[:, None], "row of zeros"),
        ("row_normalize", lambda M: answers.row_normalize(M.T).T, "Each column"),
        ("score_step", lambda f, M, mu: mu * M @ f + (1 - mu) / len(f), "transpose"),
        ("omega_linear", lambda n: 1 - (np.arange(n) - 1) / n, "start at 1"),
        ("conditional_affinity", lambda *a: answers.conditional_affinity(*a).T, "swapped"),
        ("symmetric_normalize", answers.row_normalize, "D⁻¹ W,"),
        ("manifold_rank", lambda *a: answers.manifold_rank(*a).round(4), "Stop by that"),
        ("factored_product", lambda X, v: X @ (X.T @ v) - v, "no terms"),
        ("cosine", wan2008.eq01_cosine, "calls graphsum_ref"),
        ("row_normalize", lambda M: wan2008.eq03_row_normalize(M) * 1, "calls graphsum_ref"),
    ],
)
def test_a_typical_mistake_gets_its_hint(name, answer, words):
    share, hint = mark(BY_NAME[name], answer, seed=3)
    assert share == 0
    assert words in hint


def test_a_property_is_marked_by_what_it_catches():
    def sums(normalize, M):
        assert np.allclose(normalize(M).sum(axis=1), M.any(axis=1))

    def too_strict(normalize, M):
        assert np.allclose(normalize(M).sum(axis=1), 1)

    def copied(normalize, M):
        assert np.allclose(normalize(M), wan2008.eq03_row_normalize(M))

    marks = [mark(BY_NAME["check_row_normalize"], f, seed=4) for f in (sums, too_strict, copied)]
    assert [share for share, _ in marks] == [0.75, 0, 0]
    assert "same share" in marks[0][1]
    assert "rejects a right" in marks[1][1]


def test_blank_work_gets_nothing_and_work_is_never_overwritten(graphsum, write, tmp_path):
    assert graphsum("exercises", "work").status == 0
    status, out, _ = graphsum("grade", "work", "--format", "json")
    assert (status, json.loads(out)["marks"], len(json.loads(out)["exercises"])) == (1, 0, 19)
    mine = write(f"work/{FILES[0]}", RIGHT.replace("\n", "\r\n").encode("utf-16"))
    (tmp_path / "work" / FILES[1]).unlink()
    assert "wrote 1 new" in graphsum("exercises", "work").err
    assert mine.read_bytes().decode("utf-16").splitlines() == RIGHT.splitlines()
    assert graphsum("grade", "work", "--only", 1).status == 0
    graphsum("grade", tmp_path).assert_refused("no exercises")


def test_a_crash_or_an_endless_loop_fails_that_exercise_alone(graphsum, write):
    work = {
        "over 6 s": "while True: print('again')",
        "status 0": "import os; os._exit(0)",
        "SyntaxError": "def (",
        "ZeroDivisionError at line 2": "def score_step(*_):\n    1 / 0",
        "no function": "print('pass')",
        "calls graphsum_ref": "from graphsum_ref.wan2008 import eq09_pi_average as pi_average",
        "": f"import graphsum_ref\n{RIGHT}",
    }
    for name, code in zip(FILES, work.values(), strict=False):
        write(f"work/{name}", code)
    write("work/numpy.py", "raise ImportError")
    status, out, _ = graphsum("grade", "work", "--timeout", 6, "--format", "json")
    rows = json.loads(out)["exercises"]
    assert [row["passed"] for row in rows] == [number == 7 for number in range(1, 20)]
    assert [words for words, row in zip(work, rows, strict=False) if words not in row["hint"]] == []
    assert status == 1
