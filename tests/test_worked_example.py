import json
from pathlib import Path

import pytest

import graphsum_ref as gs
from graphsum_ref.text import Analyzer
from tests.tolerance import assert_close

PATH = Path(__file__).parent / "cases" / "worked_example.json"
CASE = json.loads(PATH.read_text(encoding="utf-8"))


def test_the_terms_are_those_of_the_worked_example():
    for document in CASE["documents"]:
        assert list(map(Analyzer().terms, document["sentences"])) == document["terms"]


@pytest.mark.parametrize("engine", ["graph", "factored"])
@pytest.mark.parametrize("options", CASE["expected_scores"])
def test_the_command_gives_the_scores_of_the_worked_example(graphsum, options, engine):
    result = graphsum(
        "rank", PATH, "--format=json", "--engine", engine, "--model", *options.split()
    )
    rows = sorted(json.loads(result.out)["sentences"], key=lambda s: (s["document"], s["position"]))
    assert_close([row["score"] for row in rows], CASE["expected_scores"][options], 2e-12)


@pytest.mark.parametrize("name", ["gm", "single", "lin", "seq1", "seq2", "com"])
def test_the_closed_form_gives_them_too(name):
    G = gs.build_graph(gs.read_documents(PATH), CASE["topic"])
    assert_close(gs.solve_closed_form(G, name).vector, CASE["expected_scores"][name], 1e-12)
