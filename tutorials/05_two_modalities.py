# %% [markdown]
# # 5. Two modalities, three fusions (2009, equations 6 to 22)
#
# *Is a link inside one article worth the same as a link between two?* One writer repeats words by
# habit; two writers who agree tell us more. So the paper parts the graph in two.
#
# ## The modalities (equation 6)
#
# Wᵃ has the links within documents, and Wᵇ those across them. Both keep the topic's links, and each
# is normalised by itself.

# %%
from inspect import getsource

import matplotlib.pyplot as plt
import numpy as np

import graphsum_ref as gs
from graphsum_ref import wan2009

np.set_printoptions(precision=3, suppress=True)

cluster = gs.example()
gs.pictures.draw_modalities(gs.build_graph(cluster.documents, cluster.topic))
plt.show()

# %% [markdown]
# In the tiny cluster with the topic "rain", the last sentence is "Floods.". Only Wᵇ can reach it.

# %%
G = gs.build_graph({"a": "Rain and floods. Rain.", "b": "Floods."}, topic="rain")
a, b, y = wan2009.eq06_modalities(G)
print(a.W, b.W, sep="\n")

# %% [markdown]
# ## Linear fusion: both at once (equations 7 to 11)
#
# The cost charges for roughness in each modality, and each step goes through both:
#
#     f = μ · Sᵃ f + η · Sᵇ f + (1 − μ − η) · y

# %%
print(getsource(wan2009.eq08_linear_cost))
print(getsource(wan2009.eq11_linear_step))

# %% [markdown]
# Check one step from y. The topic keeps 0.4. In Wᵃ the topic and "Rain." each have a degree of
# 1.707, and in Wᵇ that sentence has 1. So it gets 0.3 / 1.707 + 0.3 / √1.707 = 0.405.
# As in tutorial 4, the optimiser and the closed form then agree with the model's iteration.

# %%
weights = {"mu": 0.3, "eta": 0.3}
print("one step   ", wan2009.eq11_linear_step(y, a.S, b.S, y, **weights))
print("optimiser  ", wan2009.eq09_linear_argmin(a.S, b.S, y, **weights))
print("closed form", wan2009.eq10_linear_closed_form(a.S, b.S, y, **weights))
print("LIN        ", gs.rank(G, "lin").iterate.f)

# %% [markdown]
# Equation 7 is this cost edge by edge. It meets each edge twice, so at f = y it is twice equation
# 8.

# %%
by_edges = wan2009.eq07_linear_pairwise_cost(y, a.W, b.W, y, theta=0.4, **weights)
print(round(by_edges, 3), round(wan2009.eq08_linear_cost(y, a.S, b.S, y, **weights), 3))

# %% [markdown]
# ## Sequential fusion: one after the other (equations 12 to 17)
#
# Rank within the documents first. Then use those scores as the prior for ranking across them.

# %%
print(getsource(wan2009.eq14_second_cost))
print(getsource(wan2009.eq16_sequential_closed_form))

# %%
mu, eta = 0.3, 3 / 7
f_a = wan2009.eq13_first_argmin(a.S, y, mu=mu)
f_b = wan2009.eq15_second_argmin(b.S, f_a, eta=eta)
print(
    "stage 1    ", f_a.round(6) + 0, "costs", round(wan2009.eq12_first_cost(f_a, a.S, y, mu=mu), 3)
)
print("stage 2    ", f_b)
print("equation 17", wan2009.eq17_sequential_step(f_b, a.S, b.S, y, mu=mu, eta=eta))
print("SEQ1       ", gs.rank(G, "seq1").iterate.f)

# %% [markdown]
# Equation 17 is a single iteration for both stages, so it leaves their answer unchanged.
#
# ## Score combination: each alone, then mix (equations 18 to 22)
#
# Both rankings start from y, and neither sees the other:
#
#     f = λ · fₐ + (1 − λ) · f_b

# %%
print(getsource(wan2009.eq22_combine_scores))

# %%
f_a = wan2009.eq19_within_argmin(a.S, y, mu=0.6)
f_b = wan2009.eq21_cross_argmin(b.S, y, eta=0.6)
print("within", f_a.round(6) + 0, "costs", round(wan2009.eq18_within_cost(f_a, a.S, y, mu=0.6), 3))
print("cross ", f_b, "costs", round(wan2009.eq20_cross_cost(f_b, b.S, y, eta=0.6), 3))
print("mixed ", wan2009.eq22_combine_scores(f_a, f_b, lam=0.5))
print("COM   ", gs.rank(G, "com").iterate.f)

# %% [markdown]
# ## Try it
#
# SEQ2 goes across the documents first. Will "Floods." score more or less than under SEQ1? Its row
# of Sᵃ is zero, which is the clue. Then find a cluster with a sentence that scores 0 under COM, but
# not under LIN.
