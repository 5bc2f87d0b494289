import json
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from graphsum_ref.conformance import check, fixed_cases, program

ORACLE = [sys.executable, "-m", "graphsum_ref", "oracle"]
EXAMPLE = Path(__file__).parents[2] / "examples" / "graphsum.js"
WRONG = """
import json, sys
from graphsum_ref.conformance import MISTAKES
for line in sys.stdin:
    print(json.dumps(MISTAKES["lambda-swapped"](json.loads(line))), flush=True)
"""


def python(code):
    return [sys.executable, "-c", f"import json, os, sys, time\n{code}"]


def test_the_oracle_conforms(graphsum):
    status, out, _ = graphsum("check", "--", *ORACLE)
    assert (status, f"{len(fixed_cases())} passed" in out) == (0, True)


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_the_example_in_javascript_conforms():
    report = check(["node", str(EXAMPLE)], random=100)
    assert report.counts["passed"] == len(fixed_cases()) + 100, report


def test_the_oracle_answers_bad_lines_with_an_error_and_goes_on():
    good = fixed_cases()[-1].request
    changes = [{"protocol": 2}, {"terms": [[[1]]]}, {"model": 3}, {"lengths": [1]}, {"budget": {}}]
    lines = ["{", "[]", "", *(json.dumps(good | change) for change in [*changes, {}])]
    done = subprocess.run(ORACLE, input="\n".join(lines), capture_output=True, text=True)
    assert ["error" in json.loads(line) for line in done.stdout.splitlines()] == [True] * 7 + [
        False
    ]
    assert (done.returncode, done.stderr) == (2, "")


@pytest.mark.parametrize(
    ("code", "kind", "words"),
    [
        ("pass", "mute", "mute"),
        ("sys.stdin.read()", "mute", "mute"),
        ("for line in sys.stdin: print(line, end='', flush=True)", "echo", "echoes"),
        ("time.sleep(60)", "hang", "hangs"),
        ("for line in sys.stdin.readlines(): print('{}')", "buffered", "flush"),
        ("sys.exit('no GPU')", "crash", "status 1: no GPU"),
        ("while True: print('loading')", "garbled", "'loading' is not JSON"),
        ("for line in sys.stdin: print('{\"id\": 0}', flush=True)", "garbled", "id"),
    ],
)
def test_a_program_that_gives_no_answer_has_its_own_message(monkeypatch, code, kind, words):
    monkeypatch.setattr(program, "GRACE", 1)
    report = check(python(code), timeout=1)
    assert (report.conforms, report.stopped, report.first_failure.kind) == (False, True, kind)
    assert words in report.render()


def test_nan_as_c_prints_it_is_nan():
    case = next(case for case in fixed_cases() if case.name == "pi/nan-with-one-document")
    line = f'{{"id": "{case.name}", "pi": [-nan]}}'
    failure = check(python(f"input(); print({line!r})"), cases=[case]).first_failure
    assert (failure.kind, failure.mistakes) == ("nan", ("nan-with-one-document",))


def test_a_shrunk_case_is_saved_and_replays(graphsum, tmp_path):
    status, out, err = graphsum("check", "--random", 60, "--format", "json", "--", *python(WRONG))
    report = json.loads(out)
    found = status, report["first_wrong_stage"], report["mistake"]
    assert found == (1, "conditional", "lambda-swapped")
    (saved,) = tmp_path.iterdir()
    assert saved.name in err
    status, out, _ = graphsum("check", "--replay", saved, "--format", "junit", *python(WRONG))
    suite = ElementTree.fromstring(out)
    assert (status, suite.get("tests"), suite.get("failures")) == (1, "1", "1")


def test_the_cases_are_written_with_their_answers_and_never_over_a_file(graphsum, tmp_path):
    assert graphsum("cases", "-o", "out").status == 0
    for case in fixed_cases():
        saved = json.loads((tmp_path / "out" / f"{case.name}.json").read_bytes())
        assert (saved["request"], saved["answer"]) == (case.request, case.expected)
    graphsum("cases", "-o", "out").assert_refused("exists")


def test_bad_arguments_get_one_line(graphsum, write):
    graphsum("check", "--", "no-such-program").assert_refused("cannot run")
    graphsum("check", "--random", -1, "--", "x").assert_refused("random")
    graphsum("check", "--replay", write("a.json", "[]"), "x").assert_refused("no saved case")
