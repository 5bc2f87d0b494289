# %% [markdown]
# # 7. Where the papers slip
#
# *How do you find a mistake in a formula?* State something that must be true, and let a program
# hunt for an input on which it is not. That is a property test. Hypothesis does the hunting, and
# shrinks what it finds (`pip install hypothesis`).
#
# We have only machine-read copies of the papers, so some of these slips may not be the authors'.
# [Decisions and errata](../docs/decisions.md) lists all seven.

# %%
from inspect import getsource

import matplotlib.pyplot as plt
import numpy as np
from hypothesis import find, settings

import graphsum_ref as gs
from graphsum_ref import wan2009
from graphsum_ref.conformance import strategies

np.set_printoptions(precision=3, suppress=True)


def counterexample(claim):
    """Find a small cluster whose graph breaks the claim."""
    repeatable = settings(derandomize=True, database=None, max_examples=1000)
    return find(strategies.graphs(), lambda G: not claim(G), settings=repeatable)


# %% [markdown]
# ## "The scores are a probability distribution" (erratum 6)
#
# The 2008 paper calls its scores the stationary distribution of a Markov chain. Then they sum to 1.

# %%
G = counterexample(lambda G: np.isclose(gs.rank(G, "gm").vector.sum(), 1))
print(gs.rank(G, "gm").vector)

# %% [markdown]
# One sentence is enough. It has no edges, so its row of M̃ is zero, and the share μ of its score
# goes nowhere: 1 − 0.85 is left. With k such rows among n, the sum is 1 − μk/n.
#
# ## "Equation 17 has the fixed point of equation 16" (errata 1 and 2)
#
# The two stages of sequential fusion give
#
#     (I − μ·Sᵃ)(I − η·Sᵇ) f = (1 − μ)(1 − η)·y
#
# Multiplied out, that has the product SᵃSᵇ. Our copy prints SᵇSᵃ.

# %%
print(getsource(wan2009.eq17_sequential_step))


# %%
def printed_form_holds(G, mu=0.3, eta=0.3):
    a, b, y = wan2009.eq06_modalities(G)
    f = wan2009.eq16_sequential_closed_form(a.S, b.S, y, mu=mu, eta=eta)
    # Passing the modalities in the other order gives the printed product.
    return np.allclose(wan2009.eq17_sequential_step(f, b.S, a.S, y, mu=eta, eta=mu), f)


print(len(gs.rank(counterexample(printed_form_holds))), "sentences are enough")

# %% [markdown]
# With one sentence Sᵃ equals Sᵇ, so the order cannot matter. Equation 16 has a slip of its own: our
# copy prints (I − μ·Sᵇ) in both inverses.
#
# ## "Equation 17 converges" (erratum 3)
#
# Take the topic and one sentence. S has the eigenvalue −1, and there a step multiplies the error by
# −(μ + η + μη). At μ = η = 0.42 that is −1.016, so the error grows even in the corrected form.

# %%
S, y = np.array([[0.0, 1.0], [1.0, 0.0]]), np.array([1.0, 0.0])
ax = plt.subplots(figsize=(6.4, 3.6), layout="constrained")[1]
for weight, colour in zip((0.42, 0.38), gs.pictures.SERIES, strict=False):
    steps = [y]
    for _ in range(50):
        steps.append(wan2009.eq17_sequential_step(steps[-1], S, S, y, mu=weight, eta=weight))
    ax.plot([f[1] for f in steps], ".-", color=colour, label=f"μ = η = {weight}")
ax.set(xlabel="step", ylabel="the sentence's score", title="Equation 17 can diverge")
ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
plt.show()

# %% [markdown]
# So the model runs equation 4 twice instead, which always converges.
#
# ## "Equations 1 and 2 are one cost" (erratum 4)
#
# Equation 1 sums over ordered pairs, so it meets each edge twice. Equation 5 minimises equation 2.

# %%
print(wan2009.eq01_pairwise_cost(y, S, y, alpha=0.6, beta=0.4))
print(wan2009.eq02_cost(y, S, y, alpha=0.6))

# %% [markdown]
# ## "Stop when no score moves by 1e-4" (erratum 5)
#
# Scores shrink as the input grows, but that threshold does not. Here is the worst relative error.

# %%
for copies in (1, 10, 100):
    documents = gs.example().documents * copies
    early = gs.rank(documents, "gm", loop=gs.PAPER_2008_LOOP).vector
    exact = gs.rank(documents, "gm").vector
    print(f"{len(exact):5} sentences: {abs(early / exact - 1).max():.0%}")

# %% [markdown]
# ## Try it
#
# "At λ = 1, DGM is GM" is true of the articles. Write it as a claim with `pi=2`, and hand it to
# `counterexample`. What is special about the documents that it finds? That is erratum 7.
