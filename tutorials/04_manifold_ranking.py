# %% [markdown]
# # 4. Manifold ranking (2009, equations 1 to 5)
#
# *How can a sentence be relevant to a topic with which it shares no word?* Through its neighbours.
# The topic becomes node 0, with a prior y of 1 where each sentence has 0. We then ask for scores f
# that stay near y, but differ little between neighbours.
#
# ## The cost (equations 1 and 2)
#
# W holds the cosines, D their row sums, and S = D^(-1/2) W D^(-1/2). The cost is
#
#     Q(f) = α · fᵀ(I − S)f + (1 − α) · |f − y|²
#
# Equation 1 says the same edge by edge, apart from a factor of 2 that tutorial 7 comes back to.

# %%
from inspect import getsource

import matplotlib.pyplot as plt
import numpy as np

import graphsum_ref as gs
from graphsum_ref import wan2009

np.set_printoptions(precision=3, suppress=True)

print(getsource(wan2009.eq01_pairwise_cost))
print(getsource(wan2009.eq02_cost))

# %% [markdown]
# Take the topic and one sentence, with α = 0.6. Then Q = 0.6 (f₀ − f₁)² + 0.4 ((f₀ − 1)² + f₁²).
# Keeping the prior costs 0.6, and sharing equally costs 0.2. The best is in between.

# %%
S = wan2009.symmetric_normalize(np.array([[0, 0.5], [0.5, 0]])).S
y = np.array([1.0, 0.0])
for f in ([1, 0], [0.5, 0.5], [0.625, 0.375]):
    print(f, round(wan2009.eq02_cost(np.array(f), S, y, alpha=0.6), 3))

# %% [markdown]
# ## Three ways to the least cost (equations 3, 4 and 5)
#
# Equation 3 hands Q to a general optimiser. Or we can set the gradient to zero, which gives
#
#     f = α · S f + (1 − α) · y
#
# Equation 4 iterates that, and equation 5 solves it.

# %%
print(getsource(wan2009.eq04_manifold_step))
print(getsource(wan2009.eq05_closed_form))

# %%
f = y
for _ in range(40):
    f = wan2009.eq04_manifold_step(f, S, y, alpha=0.6)
print("optimiser  ", wan2009.eq03_argmin(S, y, alpha=0.6))
print("iteration  ", f)
print("closed form", wan2009.eq05_closed_form(S, y, alpha=0.6))

# %% [markdown]
# ## Watching it spread
#
# After one step, only the sentences that share a word with the topic have a score. After two, their
# neighbours do. A sentence with no path to the topic stays at 0.

# %%
ranking = gs.rank(gs.example().documents, "single", topic="bridge repairs")
gs.pictures.draw_spread(ranking)
plt.show()

# %% [markdown]
# ## Try it
#
# This sentence never mentions the bridge or its repair. Where does its score come from? Lower α,
# and see whether it gains or loses against `herald:3`.

# %%
print(gs.explain(ranking, "herald:4").table(3))
