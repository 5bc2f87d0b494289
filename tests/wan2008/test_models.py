from dataclasses import replace

import networkx as nx
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

import graphsum_ref as gs
from graphsum_ref import wan2008 as eq
from graphsum_ref.conformance.strategies import document_graph_models, graphs, weights
from tests.tolerance import assert_close


def pagerank(G, mu):
    return nx.pagerank(G, alpha=mu, tol=1e-14, max_iter=2000)


@given(graphs(), weights())
def test_gm_rescaled_is_pagerank(G, mu):
    ours, theirs = (
        gs.rank(G, gs.BasicGraph(mu)).normalized(),
        pagerank(gs.layer(G, "sentences"), mu),
    )
    assert_close(list(ours.values()), [theirs[node] for node in ours])


@given(graphs(), document_graph_models())
def test_dgm_rescaled_is_pagerank_on_the_conditional_graph(G, model):
    ours, theirs = (
        gs.rank(G, model).normalized(),
        pagerank(gs.conditional_graph(G, model), model.mu),
    )
    assert_close(list(ours.values()), [theirs[node] for node in ours])


@given(graphs(), weights())
def test_pi_3_rescaled_is_pagerank_on_the_documents(G, mu):
    pi = gs.DocumentGraph(pi=3, mu=mu).importance(gs.prepare(G))
    assert_close(pi / pi.sum(), list(pagerank(gs.layer(G, "documents"), mu).values()))


@given(graphs(), document_graph_models())
def test_m_star_is_symmetric_at_one_half(G, model):
    M = replace(model, lam=0.5).matrix(gs.prepare(G))
    assert_close(M, M.T, 1e-15)


@given(graphs(), document_graph_models())
def test_transposing_m_star_swaps_lambda(G, model):
    cluster = gs.prepare(G)
    assert_close(model.matrix(cluster).T, replace(model, lam=1 - model.lam).matrix(cluster), 1e-15)


def test_m_star_is_not_symmetric_in_general(example_graph):
    M = gs.DocumentGraph(lam=0.2).matrix(gs.prepare(example_graph))
    assert abs(M - M.T).max() > 1e-3


@given(graphs(), st.sampled_from([1, 3]), st.integers(1, 4), weights())
def test_dgm_at_lambda_one_is_gm(G, pi, omega, mu):
    dgm = gs.rank(G, gs.DocumentGraph(pi, omega, lam=1, mu=mu))
    assert_close(dgm.vector, gs.rank(G, gs.BasicGraph(mu)).vector)


@given(graphs(), document_graph_models(), st.floats(1e-3, 1e3))
def test_scaling_pi_changes_nothing(G, model, factor):
    cluster = gs.prepare(G)
    pi = factor * model.importance(cluster)[cluster.outline.document]
    M = eq.eq06_conditional_affinity(cluster.W, pi, model.correlation(cluster), lam=model.lam)
    scores = eq.eq05_fixed_point(eq.eq03_row_normalize(M), mu=model.mu)
    assert_close(scores, gs.rank(G, model).vector)


@given(graphs(), weights())
def test_gm_loses_the_share_of_its_isolated_sentences(G, mu):
    sentences = gs.layer(G, "sentences")
    k, n = nx.number_of_isolates(sentences), len(sentences)
    ranking = gs.rank(G, gs.BasicGraph(mu))
    assert_close(ranking.vector.sum(), 1 - mu * k / n)
    assert_close(sum(ranking.normalized().values()), 1)


@given(graphs(), document_graph_models())
def test_dgm_loses_the_share_of_its_zero_rows(G, model):
    is_zero = ~model.matrix(gs.prepare(G)).any(axis=1)
    assert_close(gs.rank(G, model).vector.sum(), 1 - model.mu * np.mean(is_zero))
