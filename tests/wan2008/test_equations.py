import math
from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.sparse import csr_array
from scipy.spatial.distance import cosine

import graphsum_ref as gs
from graphsum_ref import wan2008 as eq
from graphsum_ref.conformance.strategies import document_graph_models, graphs, weights
from tests.tolerance import assert_close

term_vectors = arrays(float, st.tuples(st.integers(1, 5), st.just(4)), elements=st.integers(0, 3))


def outside_cosine(a, b):
    return 1 - cosine(a, b) if a.any() and b.any() else 0


@given(term_vectors)
def test_cosine_agrees_with_scipy(X):
    expected = [[outside_cosine(a, b) for b in X] for a in X]
    assert_close(eq.eq01_cosine(X, X), expected)
    assert_close(eq.eq01_cosine(csr_array(X), csr_array(X)).toarray(), expected)


@given(term_vectors)
def test_affinity_matrices_lose_only_their_diagonal(X):
    f = eq.eq01_cosine(X, X)
    assert_close(eq.eq02_affinity_matrix(f), f - np.diag(np.diag(f)))
    assert_close(eq.eq07_conditional_matrix(f), f - np.diag(np.diag(f)))


@given(graphs(), document_graph_models())
def test_rows_sum_to_one_or_zero(G, model):
    M = model.matrix(gs.prepare(G))
    M_tilde = eq.eq03_row_normalize(M)
    assert_close(M_tilde.sum(axis=1), M.any(axis=1))
    assert_close(M_tilde * M.sum(axis=1, keepdims=True), M)


@given(graphs(), weights())
def test_the_step_leaves_the_fixed_point_unchanged(G, mu):
    M_tilde = eq.eq03_row_normalize(gs.prepare(G).W)
    score = eq.eq05_fixed_point(M_tilde, mu=mu)
    assert_close(eq.eq04_score_step(score, M_tilde, mu=mu), score)


@given(graphs(), weights(1), st.randoms())
def test_conditional_affinity_follows_the_formula_entry_by_entry(G, lam, rng):
    f = gs.prepare(G).W
    pi, omega = (np.array([rng.uniform(0.1, 1) for _ in f]) for _ in range(2))
    result = eq.eq06_conditional_affinity(f, pi, omega, lam=lam)
    for (i, j), value in np.ndenumerate(result):
        assert_close(value, f[i, j] * (lam * pi[i] * omega[i] + (1 - lam) * pi[j] * omega[j]))


@given(term_vectors)
def test_document_measures_are_cosines(D):
    assert_close(eq.eq08_pi_cosine(D), [outside_cosine(d, sum(D)) for d in D])
    assert_close(eq.eq13_omega_cosine(D[0], sum(D)), outside_cosine(D[0], sum(D)))


@given(term_vectors)
def test_pi_2_is_the_mean_over_the_other_documents(D):
    others = [[outside_cosine(d, e) for e in np.delete(D, i, 0)] or [1] for i, d in enumerate(D)]
    assert_close(eq.eq09_pi_average(eq.eq01_cosine(D, D)), np.mean(others, axis=1))


def test_position_weights_match_values_worked_by_hand():
    pos = np.arange(1, 6)
    assert_close(eq.eq10_omega_lead(pos), [1, 1, 1, 1 / 2, 1 / 2])
    assert_close(eq.eq11_omega_linear(pos, 5), [1, 4 / 5, 3 / 5, 2 / 5, 1 / 5])
    assert_close(eq.eq12_omega_reciprocal(pos), [1, 5 / 6, 3 / 4, 7 / 10, 2 / 3])


def test_rouge_n_clips_matches_and_pools_references():
    assert math.isclose(eq.eq14_rouge_n(Counter("aaab"), [Counter("aac"), Counter("bbdd")]), 3 / 7)
    assert eq.eq14_rouge_n(Counter("a"), [Counter()]) == 0
