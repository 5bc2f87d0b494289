from collections import defaultdict
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import LinearConstraint, milp

import graphsum_ref as gs
from graphsum_ref.conformance.strategies import clusters
from graphsum_ref.selection.concepts import concept_weights, find_concepts
from graphsum_ref.text.english import STOP_WORDS
from graphsum_ref.text.stemming import porter_stem
from graphsum_ref.text.words import words_of
from tests.tolerance import assert_close


def concepts_of(text):
    pairs = (pair for pair in pairwise(words_of(text)) if not STOP_WORDS.issuperset(pair))
    return {tuple(map(porter_stem, pair)) for pair in pairs}


def restated_weights(ranking):
    best = defaultdict(dict)
    for sentence in ranking:
        for concept in concepts_of(sentence.text):
            best[concept].setdefault(sentence.document, sentence.score / ranking.vector.max())
    fewest = 2 if len(ranking.affinities.outline.names) >= 20 else 1
    return {c: sum(by.values()) if len(by) >= fewest else 0 for c, by in best.items()}


def weights_of(ranking):
    C = find_concepts(ranking.affinities)
    return C, concept_weights(C, ranking.vector, ranking.affinities.outline.document)


@pytest.mark.parametrize("count", [19, 20])
def test_with_many_documents_a_concept_needs_two_of_them(count):
    documents = [f"The river flooded. It was the place{d}." for d in range(count)]
    ranking = gs.rank(documents)
    _, weights = weights_of(ranking)
    assert_close(sorted(weights), sorted(restated_weights(ranking).values()))
    assert np.count_nonzero(weights) == (2 if count == 20 else 2 + count)


def test_each_pick_adds_the_most_uncovered_weight_per_word(example_graph):
    summary = gs.summarize(example_graph, selector="concepts", sentences=6)
    uncovered = restated_weights(summary.ranking)

    def gain(sentence):
        return sum(uncovered[c] for c in concepts_of(sentence.text)) / len(sentence.text.split())

    for pick in sorted(summary.sentences, key=lambda s: s.pick):
        assert_close(gain(pick), max(map(gain, summary.ranking)))
        uncovered |= dict.fromkeys(concepts_of(pick.text), 0)


def covered_and_optimum(documents, words):
    summary = gs.summarize(documents, selector="concepts", words=words)
    C, weights = weights_of(summary.ranking)
    outline, (n, k) = summary.ranking.affinities.outline, C.shape
    chosen = [outline.nodes.index(s.node) for s in summary.sentences]
    # x marks sentences and z concepts: a concept needs a sentence, and the words must fit.
    rows = np.block([[-C.T.toarray(), np.eye(k)], [outline.words, np.zeros(k)]])
    constraint = LinearConstraint(rows, ub=[0] * k + [words])
    allowed = np.append(outline.words >= 5, np.ones(k))
    objective = -np.append(np.zeros(n), weights)
    best = milp(
        objective,
        constraints=constraint,
        integrality=1,
        bounds=(0, allowed),
        options={"mip_rel_gap": 0},
    )
    return weights[C[chosen].sum(axis=0) > 0].sum(), -best.fun


@pytest.mark.parametrize("words", [40, 60, 100, 150])
def test_greedy_coverage_is_near_the_exact_optimum(words):
    covered, optimum = covered_and_optimum(gs.example().documents, words)
    assert 0.9 * optimum <= covered <= optimum + 1e-9


def test_a_scrap_does_not_crowd_out_one_rich_sentence():
    scrap = "Rain-soaked low-lying river-side farm-land flooded."
    rich = " ".join(f"rain{k}" for k in range(19)) + " flooded."
    covered, optimum = covered_and_optimum([[scrap], [rich]], words=20)
    assert_close(covered, optimum)


@given(clusters(), st.integers(1, 4))
def test_with_equal_lengths_greedy_keeps_its_proven_share_of_the_optimum(cluster, count):
    # A word of its own keeps each sentence clear of the rule on repeats.
    documents = [
        [
            " ".join([*(s.split() * 5)[:5], *[f"own{d}x{i}"] * 4])
            for i, s in enumerate(doc.sentences)
        ]
        for d, doc in enumerate(cluster.documents)
    ]
    covered, optimum = covered_and_optimum(documents, 9 * count)
    assert (1 - 1 / np.e) * optimum <= covered <= optimum + 1e-6
