"""Each erratum of docs/decisions.md, shown by the difference that it makes."""

import numpy as np
from numpy.linalg import inv
from scipy.optimize import minimize

import graphsum_ref as gs
from graphsum_ref import wan2008, wan2009
from tests.tolerance import assert_close

MU, ETA = 0.3, 3 / 7
PAIR, Y = np.array([[0.0, 1.0], [1.0, 0.0]]), np.array([1.0, 0.0])


def test_1_equation_16_as_printed_is_not_the_two_stage_minimum(example_graph):
    a, b, y = wan2009.eq06_modalities(example_graph)
    minimum = wan2009.eq15_second_argmin(b.S, wan2009.eq13_first_argmin(a.S, y, mu=MU), eta=ETA)
    twice = inv(np.eye(len(y)) - MU * b.S)
    assert abs((1 - MU) * (1 - ETA) * twice @ twice @ y - minimum).max() > 1e-2
    assert_close(wan2009.eq16_sequential_closed_form(a.S, b.S, y, mu=MU, eta=ETA), minimum, 1e-6)


def test_2_equation_17_as_printed_converges_to_the_other_order(example_graph):
    a, b, y = wan2009.eq06_modalities(example_graph)
    f = y
    for _ in range(400):
        f = (MU * a.S + ETA * b.S - MU * ETA * b.S @ a.S) @ f + (1 - MU) * (1 - ETA) * y
    assert_close(f[1:], gs.rank(example_graph, "seq2").vector)
    assert abs(f[1:] - gs.rank(example_graph, "seq1").vector).max() > 1e-3


def test_3_equation_17_can_diverge_where_the_model_converges():
    f = Y
    for _ in range(1000):
        f = wan2009.eq17_sequential_step(f, PAIR, PAIR, Y, mu=0.42, eta=0.42)
    assert abs(f).max() > 1e6
    ranking = gs.rank(["Rain."], gs.SequentialFusion(0.42, 0.42), topic="rain")
    exact = wan2009.eq16_sequential_closed_form(PAIR, PAIR, Y, mu=0.42, eta=0.42)
    assert_close(ranking.iterate.f, exact)


def test_4_equation_1_has_another_minimum_than_equation_2():
    found = minimize(lambda f: wan2009.eq01_pairwise_cost(f, PAIR, Y, alpha=0.6, beta=0.4), Y).x
    assert abs(found - wan2009.eq05_closed_form(PAIR, Y, alpha=0.6)).max() > 0.05
    assert_close(found, wan2009.eq05_closed_form(PAIR, Y, alpha=1.2 / 1.6), 1e-6)


def test_5_the_papers_stopping_rule_errs_more_as_the_input_grows():
    errors = []
    for copies in (1, 10, 100):
        documents = list(gs.example().documents) * copies
        early = gs.rank(documents, "gm", loop=gs.PAPER_2008_LOOP)
        errors.append(abs(early.vector - gs.rank(documents, "gm").vector).sum())
        assert errors[-1] <= early.error_bound * (1 + 1e-6)
    assert 1e-3 < errors[0] < errors[1] / 5 < errors[2] / 25


def test_6_with_a_zero_row_the_scores_are_no_distribution_and_no_eigenvector():
    ranking = gs.rank(["Rain fell. Rain stopped. Cats sleep."], "gm")
    f, M_tilde = ranking.vector, wan2008.eq03_row_normalize(ranking.affinities.W)
    assert_close(f.sum(), 1 - 0.85 / 3)
    stretch = (0.85 * M_tilde.T + 0.15 / 3) @ f / f
    assert np.ptp(stretch) > 0.1


def test_7_symmetry_holds_only_before_the_rows_are_normalised(example_graph):
    M = gs.DocumentGraph(lam=0.5).matrix(gs.prepare(example_graph))
    M_tilde = wan2008.eq03_row_normalize(M)
    assert_close(M, M.T, 1e-15)
    assert abs(M_tilde - M_tilde.T).max() > 0.1


def test_7_dgm_at_lambda_one_is_not_gm_where_pi_is_zero():
    apart = ["Rain fell. Rain stopped.", "Cats sleep."]
    dgm = gs.rank(apart, gs.DocumentGraph(pi=2, lam=1))
    assert abs(dgm.vector - gs.rank(apart, "gm").vector).max() > 0.1
