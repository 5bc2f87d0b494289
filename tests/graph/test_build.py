import math

import networkx as nx
from hypothesis import given

import graphsum_ref as gs
from graphsum_ref.conformance.strategies import graphs
from tests.tolerance import assert_close


def cosine(a, b):
    dot = sum(weight * b.get(term, 0) for term, weight in a.items())
    return dot and dot / math.hypot(*a.values()) / math.hypot(*b.values())


def test_the_graph_follows_the_schema():
    G = gs.build_graph({"topic": "Rain and rain fell. Cats.", "d1": "Rain."}, "rain zebra")
    isf = 1 + math.log(3 / 2)
    assert type(G) is nx.Graph
    assert G.nodes["d1s1"] == {
        "kind": "sentence",
        "text": "Rain and rain fell.",
        "document": "topic",
        "position": 1,
        "vector": {"rain": 2 * isf, "fell": 1 + math.log(3)},
    }
    assert G.nodes["d2"] == {"kind": "document", "name": "d1", "vector": {"rain": isf}}
    assert G.nodes["topic"] == {"kind": "topic", "text": "rain zebra", "vector": {"rain": isf}}
    assert gs.prepare(G).outline.names == ["topic", "d1"]


@given(graphs())
def test_every_weight_is_the_cosine_of_its_ends(G):
    for u, v, weight in G.edges(data="weight"):
        assert type(weight) is float
        assert_close(weight, cosine(G.nodes[u]["vector"], G.nodes[v]["vector"]))


@given(graphs())
def test_sentences_are_joined_exactly_when_they_share_a_term(G):
    sentences = gs.layer(G, "sentences")
    for u, a in sentences.nodes(data=True):
        assert [kind for _, _, kind in G.edges(u, data="kind")].count("contains") == 1
        for v, b in sentences.nodes(data=True):
            assert G.has_edge(u, v) == (u != v and not a["vector"].keys().isdisjoint(b["vector"]))
