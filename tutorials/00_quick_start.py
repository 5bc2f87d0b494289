# %% [markdown]
# # Quick start
#
# *What does the library do?* It turns several documents into a graph, scores each sentence by its
# place in that graph, and takes the best sentences that do not repeat each other.
#
# The bundled cluster is five invented articles on a flood. For your own files, use
# `gs.read_documents("folder/")`.

# %%
import matplotlib.pyplot as plt

import graphsum_ref as gs

cluster = gs.example()
print(gs.summarize(cluster.documents, sentences=2))

# %% [markdown]
# That was a generic summary, by the model of Wan (2008). With a topic, the model is that of Wan and
# Xiao (2009). Each sentence knows where it came from. The selector is the way to avoid repeats;
# tutorial 6 says why this one suits a small cluster.

# %%
documents = cluster.documents
summary = gs.summarize(documents, topic="bridge repairs", sentences=2, selector="concepts")
for sentence in summary.sentences:
    print(sentence.source, round(sentence.score, 3), sentence.text)

# %% [markdown]
# A score is a sum over the sentence's neighbours in the graph, so it can be taken apart.

# %%
print(gs.explain(summary, "herald:3").table(4))

# %%
gs.pictures.draw_graph(summary)
plt.show()

# %% [markdown]
# ## Try it
#
# Change the topic to "farmers", and see which nodes grow. Then start on
# [tutorial 1](01_text_to_graph.md), with the two papers beside you.
