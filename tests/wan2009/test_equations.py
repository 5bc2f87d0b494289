import math
from collections import Counter

import networkx as nx
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import graphsum_ref as gs
from graphsum_ref import wan2009 as eq
from graphsum_ref.conformance.strategies import graphs, weights
from tests.tolerance import assert_close

OPTIMISER = 1e-6  # comparing costs finds about half of float64's digits
small_graphs = graphs(documents=3, sentences=3)
few = settings(max_examples=settings().max_examples // 3)


@given(graphs())
def test_the_modalities_are_the_graphs_layers(G):
    a, b, y = eq.eq06_modalities(G)
    order = ["topic", *gs.prepare(G).outline.nodes]
    for name, (W, D, S) in (("within", a), ("cross", b)):
        assert_close(W, nx.to_numpy_array(gs.layer(G, name), order))
        assert_close(D, W.sum(axis=1))
        assert_close(np.sqrt(np.outer(D, D)) * S, W)
    assert y.tolist() == [1] + [0] * (len(order) - 1)


@given(graphs())
def test_s_is_symmetric_with_its_spectrum_in_the_unit_interval(G):
    for modality in eq.eq06_modalities(G)[:2]:
        assert_close(modality.S, modality.S.T, 1e-15)
        assert abs(np.linalg.eigvalsh(modality.S)).max() <= 1 + 1e-12


@given(graphs(), weights(0.45), weights(0.45), st.randoms())
def test_pairwise_costs_count_smoothness_twice(G, mu, eta, rng):
    a, b, y = eq.eq06_modalities(G)
    f = np.array([rng.uniform(-1, 1) for _ in y]) * (a.D > 0) * (b.D > 0)
    fit, theta = math.dist(f, y) ** 2, 1 - mu - eta
    pairwise = eq.eq01_pairwise_cost(f, a.W, y, alpha=mu, beta=1 - mu)
    assert_close(pairwise, 2 * eq.eq02_cost(f, a.S, y, alpha=mu) - (1 - mu) * fit)
    pairwise = eq.eq07_linear_pairwise_cost(f, a.W, b.W, y, mu=mu, eta=eta, theta=theta)
    assert_close(pairwise, 2 * eq.eq08_linear_cost(f, a.S, b.S, y, mu=mu, eta=eta) - theta * fit)


@few
@given(small_graphs, weights())
def test_manifold_ranking_minimises_its_cost(G, alpha):
    a, _, y = eq.eq06_modalities(G)
    f = eq.eq05_closed_form(a.S, y, alpha=alpha)
    assert_close(eq.eq04_manifold_step(f, a.S, y, alpha=alpha), f)
    assert_close(eq.eq03_argmin(a.S, y, alpha=alpha), f, OPTIMISER)


@few
@given(small_graphs, weights(0.45), weights(0.45))
def test_linear_fusion_minimises_its_cost(G, mu, eta):
    a, b, y = eq.eq06_modalities(G)
    f = eq.eq10_linear_closed_form(a.S, b.S, y, mu=mu, eta=eta)
    assert_close(eq.eq11_linear_step(f, a.S, b.S, y, mu=mu, eta=eta), f)
    assert_close(eq.eq09_linear_argmin(a.S, b.S, y, mu=mu, eta=eta), f, OPTIMISER)
    assert_close(gs.rank(G, gs.LinearFusion(mu, eta)).iterate.f, f)


@few
@given(small_graphs, weights(), weights())
def test_sequential_fusion_minimises_its_two_costs(G, mu, eta):
    a, b, y = eq.eq06_modalities(G)
    f = eq.eq16_sequential_closed_form(a.S, b.S, y, mu=mu, eta=eta)
    f_a = eq.eq13_first_argmin(a.S, y, mu=mu)
    assert_close(eq.eq15_second_argmin(b.S, f_a, eta=eta), f, OPTIMISER)
    assert_close(gs.rank(G, gs.SequentialFusion(mu, eta)).iterate.f, f)


@few
@given(small_graphs, weights(), weights(), weights(1))
def test_score_combination_mixes_two_minimisers(G, mu, eta, lam):
    a, b, y = eq.eq06_modalities(G)
    f_a, f_b = eq.eq19_within_argmin(a.S, y, mu=mu), eq.eq21_cross_argmin(b.S, y, eta=eta)
    exact = gs.solve_closed_form(G, gs.ScoreCombination(mu, eta, lam)).iterate.f
    assert_close(eq.eq22_combine_scores(f_a, f_b, lam=lam), exact, OPTIMISER)


@given(graphs(), weights())
def test_the_later_costs_repeat_equation_2(G, weight):
    a, _, y = eq.eq06_modalities(G)
    f = np.linspace(0.2, 1, len(y))
    Q = eq.eq02_cost(f, a.S, y, alpha=weight)
    assert eq.eq12_first_cost(f, a.S, y, mu=weight) == Q
    assert eq.eq14_second_cost(f, a.S, y, eta=weight) == Q
    assert eq.eq18_within_cost(f, a.S, y, mu=weight) == Q
    assert eq.eq20_cross_cost(f, a.S, y, eta=weight) == Q


@given(graphs(), weights(0.35), weights(0.35))
def test_equation_17_converges_to_equation_16_when_it_is_safe(G, mu, eta):
    a, b, y = eq.eq06_modalities(G)
    f = y
    for _ in range(200):
        f = eq.eq17_sequential_step(f, a.S, b.S, y, mu=mu, eta=eta)
    assert_close(f, eq.eq16_sequential_closed_form(a.S, b.S, y, mu=mu, eta=eta))


def test_rouge_matches_values_worked_by_hand():
    candidate, references = Counter("aaab"), [Counter("aac"), Counter("bbdd")]
    assert_close(eq.eq23_rouge_recall(candidate, references), 3 / 7)
    assert_close(eq.eq24_rouge_precision(candidate, references), 3 / 8)
    assert_close(eq.eq25_rouge_f(3 / 7, 3 / 8), 2 / 5)
    assert_close(eq.eq25_rouge_f(0.5, 0.5), 0.5)
    assert eq.eq24_rouge_precision(Counter(), references) == eq.eq25_rouge_f(0, 0) == 0
