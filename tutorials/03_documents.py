# %% [markdown]
# # 3. What documents add (2008, equations 6 to 13)
#
# *Should a late sentence of a stray article vote as loudly as the lead of a central one?* The
# document-based graph model, DGM, says no. It adds a layer of documents: the paper's figure 2.

# %%
from inspect import getsource

import matplotlib.pyplot as plt
import numpy as np

import graphsum_ref as gs
from graphsum_ref import wan2008

np.set_printoptions(precision=3, suppress=True)

articles = gs.prepare(gs.example().documents)
gs.pictures.draw_two_layers(articles)
plt.show()

# %% [markdown]
# ## π: how much a document matters (equations 8 and 9)
#
# π₁ is a document's cosine with the whole set, and π₂ its mean cosine with the others. π₃ is the
# walk of tutorial 2, run on the documents.

# %%
print(getsource(wan2008.eq08_pi_cosine))
print(getsource(wan2008.eq09_pi_average))

# %%
print(articles.outline.names)
for pi in (1, 2, 3):
    print(pi, gs.DocumentGraph(pi=pi).importance(articles))

# %% [markdown]
# ## ω: how closely a sentence is tied to it (equations 10 to 13)
#
# News puts its point first, so three of the four measures fall with position. The fourth is the
# sentence's cosine with its document.

# %%
pos = np.arange(1, 6)
print(wan2008.eq10_omega_lead(pos))
print(wan2008.eq11_omega_linear(pos, 5))
print(wan2008.eq12_omega_reciprocal(pos))

# %%
print(getsource(wan2008.eq13_omega_cosine))

# %% [markdown]
# ## The new affinity (equations 6 and 7)
#
# Write cᵢ = πᵢ · ωᵢ. Each edge is scaled by a mix of its two ends:
#
#     M*ᵢⱼ = Mᵢⱼ · (λ · cᵢ + (1 − λ) · cⱼ)

# %%
print(getsource(wan2008.eq06_conditional_affinity))

# %% [markdown]
# In the tiny cluster, let π be 1 and take ω₂, which is 1, ½ and 1. At λ = ½ the edge to the second
# sentence keeps ¾ of its 0.707, and the edge to the third keeps it all.

# %%
tiny = gs.prepare({"a": "Rain and floods. Rain.", "b": "Floods."})
omega = gs.DocumentGraph(omega=2).correlation(tiny)


def m_star(lam):
    f = wan2008.eq06_conditional_affinity(tiny.W, np.ones(3), omega, lam=lam)
    return wan2008.eq07_conditional_matrix(f)


print(m_star(0.5))

# %% [markdown]
# From there it is the same walk. The first sentence now splits its vote 3 to 4, so at μ = ½ the
# scores are 56/126, 33/126 and 37/126.

# %%
print(126 * gs.rank(tiny, gs.DocumentGraph(pi=2, omega=2, mu=0.5)).vector)

# %% [markdown]
# ## The symmetry at λ = ½
#
# Swapping i and j swaps λ and 1 − λ. So the transpose of M\*(λ) is M\*(1 − λ), and at ½ the matrix
# is its own transpose. At any other λ the graph is directed.

# %%
print(np.allclose(m_star(0.8).T, m_star(0.2)), np.allclose(m_star(0.8).T, m_star(0.8)))

# %% [markdown]
# On the articles, DGM lifts sentences that stand early in their documents.

# %%
gs.pictures.draw_rank_changes(gs.rank(articles, "gm"), gs.rank(articles, "dgm", omega=2))
plt.show()

# %% [markdown]
# ## Try it
#
# At λ = 1, every entry of row i has the same factor cᵢ. What does equation 3 then do with it?
# Predict `gs.rank(articles, "dgm", lam=1)`, and compare it with GM.
