# %% [markdown]
# # 1. From text to a graph
#
# *When are two sentences about the same thing?* Both papers answer: when they share rare words.
#
# ## Terms and their weights
#
# A sentence's *terms* are the stems of its words, less the stop words. If n_t of the N sentences
# have a term, and this one has it tf times, then it weighs
#
#     tf × (1 + ln(N / n_t))
#
# Here is a cluster that is small enough to do by hand. It comes back in the next tutorials.

# %%
from inspect import getsource

import matplotlib.pyplot as plt
import numpy as np

import graphsum_ref as gs
from graphsum_ref import wan2008

np.set_printoptions(precision=3, suppress=True)

tiny = {"a": "Rain and floods. Rain.", "b": "Floods."}
corpus = gs.build_corpus(tiny)
X = corpus.vectors.toarray()
print(corpus.vocabulary)
print(X)

# %% [markdown]
# "And" is gone, and "floods" has become "flood". Each term is in two of the three sentences, so it
# weighs 1 + ln(3/2) = 1.405.
#
# ## The cosine (2008, equation 1)
#
# The affinity of two sentences is the cosine of their vectors. This is the function that runs:

# %%
print(getsource(wan2008.eq01_cosine))

# %% [markdown]
# The first sentence points along (1, 1) and the second along (1, 0), so we expect 1/√2 = 0.707.
# The last two share nothing.

# %%
print(wan2008.eq01_cosine(X, X))

# %% [markdown]
# ## The graph
#
# Each positive cosine becomes an edge of a plain NetworkX graph. `d1s2` is the second sentence of
# the first document. The documents are nodes too, which matters in tutorial 3.

# %%
G = gs.build_graph(tiny)
for u, v, edge in G.edges(data=True):
    print(f"{u:5}{v:6}{edge['kind']:10}{edge['weight']:.3f}")

# %% [markdown]
# On the bundled articles this gives the paper's figure 1. The thickest edge joins two sentences
# that nearly repeat each other.

# %%
gs.pictures.draw_graph(gs.example().documents)
plt.show()

# %% [markdown]
# ## Try it
#
# The models read the edges as they stand. Predict which sentence loses most if we cut one, then
# look.

# %%
print(gs.rank(G, "gm").vector)
G.remove_edge("d1s1", "d2s1")
print(gs.rank(G, "gm").vector)

# %% [markdown]
# Now add the sentence "Rain again." to `b`. Work out the new weight of "rain" before you run it.
