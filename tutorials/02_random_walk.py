# %% [markdown]
# # 2. The random walk (2008, equations 1 to 5)
#
# *Which sentence matters most?* Picture a reader who hops from sentence to sentence, mostly to a
# similar one. A sentence's score is the share of the time that the reader spends there.
#
# ## From cosines to probabilities (equations 2 and 3)
#
# A sentence may not vote for itself, and each has one vote to share among its neighbours:
#
#     M̃ᵢⱼ = Mᵢⱼ / Σⱼ Mᵢⱼ

# %%
from inspect import getsource

import matplotlib.pyplot as plt
import numpy as np

import graphsum_ref as gs
from graphsum_ref import wan2008

np.set_printoptions(precision=3, suppress=True)

print(getsource(wan2008.eq02_affinity_matrix))
print(getsource(wan2008.eq03_row_normalize))

# %%
tiny = {"a": "Rain and floods. Rain.", "b": "Floods."}
X = gs.build_corpus(tiny).vectors.toarray()
M = wan2008.eq02_affinity_matrix(wan2008.eq01_cosine(X, X))
M_tilde = wan2008.eq03_row_normalize(M)
print(M_tilde)

# %% [markdown]
# The first sentence splits its vote. The others give it all of theirs.
#
# ## One step (equation 4)
#
# With probability μ the reader follows an edge, and otherwise jumps to any sentence:
#
#     score(i) = μ · Σⱼ score(j) · M̃ⱼᵢ + (1 − μ) / |V|
#
# Note the order of the indices. Sentence i collects what the others give, down its *column*.

# %%
print(getsource(wan2008.eq04_score_step))

# %% [markdown]
# Take μ = 1/2, and start from 1/3 each. The first sentence should get ½ · (⅓ + ⅓) + ⅙ = ½.

# %%
score = np.full(3, 1 / 3)
for _ in range(4):
    score = wan2008.eq04_score_step(score, M_tilde, mu=0.5)
    print(score)

# %% [markdown]
# ## Where it ends (equation 5)
#
# At the limit a step changes nothing. Call the first score c and each of the others s. Then
# c = s + ⅙ and s = c/4 + ⅙, so c = 8/18 and s = 5/18. In general it is a linear system:

# %%
print(getsource(wan2008.eq05_fixed_point))

# %%
print(18 * wan2008.eq05_fixed_point(M_tilde, mu=0.5))
print(18 * gs.rank(tiny, gs.BasicGraph(mu=0.5)).vector)

# %% [markdown]
# ## When to stop
#
# Each step shrinks the error by a factor of μ or better. So the error is at most μ / (1 − μ) times
# the last change, and the loop stops when that bound is under 1e-12.

# %%
gs.pictures.draw_convergence(gs.rank(gs.example().documents, "gm"))
plt.show()

# %% [markdown]
# ## Try it
#
# What are the scores at μ = 0? Where do they head as μ nears 1? Check your answers with `gs.rank`,
# and watch `ranking.iterations` as you go.
