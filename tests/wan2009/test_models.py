import numpy as np
from hypothesis import given

import graphsum_ref as gs
from graphsum_ref.conformance.strategies import graphs, weights
from tests.tolerance import assert_close


def one_modality(G, name, alpha):
    return gs.rank(gs.layer(G, name), gs.ManifoldRanking(alpha)).vector


@given(graphs(), weights())
def test_single_conserves_the_degree_weighted_sum(G, alpha):
    ranking = gs.rank(G, gs.ManifoldRanking(alpha))
    f = {"topic": ranking.topic_score, **ranking.scores}
    root = {node: np.sqrt(d) for node, d in G.subgraph(f).degree(weight="weight")}
    assert_close(sum(root[node] * f[node] for node in f), root["topic"])


@given(graphs(), weights())
def test_lin_with_one_weight_at_zero_is_manifold_ranking_on_the_other_modality(G, alpha):
    assert_close(gs.rank(G, gs.LinearFusion(alpha, 0)).vector, one_modality(G, "within", alpha))
    assert_close(gs.rank(G, gs.LinearFusion(0, alpha)).vector, one_modality(G, "cross", alpha))


@given(graphs(), weights(), weights())
def test_com_at_either_end_is_one_modality(G, mu, eta):
    assert_close(gs.rank(G, gs.ScoreCombination(mu, eta, 1)).vector, one_modality(G, "within", mu))
    assert_close(gs.rank(G, gs.ScoreCombination(mu, eta, 0)).vector, one_modality(G, "cross", eta))


@given(graphs(), weights())
def test_mu_stays_with_the_within_links_in_either_order(G, mu):
    for first in ("within", "cross"):
        ranking = gs.rank(G, gs.SequentialFusion(mu, 0, first))
        assert_close(ranking.vector, one_modality(G, "within", mu))
