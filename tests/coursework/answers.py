"""Right answers, as a student might write them."""

from collections import Counter
from itertools import pairwise

import numpy as np


def cosine(v_i, v_j):
    lengths = np.linalg.norm(v_i) * np.linalg.norm(v_j)
    return v_i @ v_j / lengths if lengths else 0


def affinity_matrix(X):
    return [[cosine(u, v) * (i != j) for j, v in enumerate(X)] for i, u in enumerate(X)]


def row_normalize(M):
    for row in M:
        row /= row.sum() or 1
    return M


def score_step(score, M_tilde, mu):
    return mu * score @ M_tilde + (1 - mu) / len(score)


def omega_linear(sen_count):
    return [1 - before / sen_count for before in range(sen_count)]


def pi_average(sim):
    return (sim.sum(axis=1) - 1) / (len(sim) - 1) if len(sim) > 1 else [1]


def conditional_affinity(f, pi, omega, lam):
    return f * np.add.outer(lam * pi * omega, (1 - lam) * pi * omega)


def check_row_normalize(row_normalize, M):
    M_tilde = row_normalize(M)
    assert np.allclose(M_tilde.sum(axis=1), M.any(axis=1))
    assert np.allclose(M_tilde * M.sum(axis=1, keepdims=True), M)


def iterate_walk(M_tilde, mu):
    score = np.ones(len(M_tilde))
    for _ in range(500):
        score = score_step(score, M_tilde, mu)
    return score


def solve_walk(M_tilde, mu):
    n = len(M_tilde)
    return np.linalg.solve(np.eye(n) - mu * M_tilde.T, np.full(n, (1 - mu) / n))


def symmetric_normalize(W):
    root = np.sqrt(np.where(W.any(axis=1), W.sum(axis=1), 1))
    return W / np.outer(root, root)


def manifold_rank(S, y, alpha):
    f, previous = y, np.inf
    while alpha / (1 - alpha) * np.linalg.norm(f - previous) > 1e-9:
        f, previous = alpha * S @ f + (1 - alpha) * y, f
    return f


def modalities(W, document):
    owner = np.append(-1, document)
    same, topic = owner[:, None] == owner, (owner[:, None] < 0) | (owner < 0)
    return W * (same | topic), W * ~same


def linear_fusion(S_a, S_b, y, mu, eta):
    return (1 - mu - eta) * np.linalg.inv(np.eye(len(y)) - mu * S_a - eta * S_b) @ y


def rouge_2(candidate, references):
    hits = sum((Counter(pairwise(candidate)) & Counter(pairwise(r))).total() for r in references)
    return hits / sum(len(r) - 1 for r in references)


def check_conditional(conditional, f, pi, omega, lam):
    at_one = conditional(f, lam=1, omega=omega, pi=pi)
    assert np.allclose(at_one, (pi * omega)[:, None] * f)
    assert np.allclose(conditional(f, pi, omega, lam), lam * at_one + (1 - lam) * at_one.T)


def sequential_fusion(S_a, S_b, y, mu, eta):
    f = y
    for _ in range(1000):
        f = mu * S_a @ f + eta * S_b @ f - mu * eta * S_a @ (S_b @ f) + (1 - mu) * (1 - eta) * y
    return f


def check_walk(walk, M_tilde, mu):
    score = walk(M_tilde, mu)
    assert np.allclose(score_step(score, M_tilde, mu), score, rtol=0, atol=1e-8)


def factored_product(X, v):
    return X @ (X.T @ v) - X.any(axis=1) * v
