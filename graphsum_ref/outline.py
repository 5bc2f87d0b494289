"""The sentences of a cluster in document order, which is the order of every matrix's rows."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from graphsum_ref.errors import InputError
from graphsum_ref.operators import Indices

TOPIC_NODE = "topic"


def document_node(document: int) -> str:
    """Name the node of a document, which is counted from 0."""
    return f"d{document + 1}"


def sentence_node(document: int, position: int) -> str:
    """Name the node of a sentence.

    >>> sentence_node(0, 3)
    'd1s3'
    """
    return f"{document_node(document)}s{position}"


@dataclass(frozen=True)
class Sentence:
    """A sentence's node id, its text, its document's name and its position there, from 1."""

    node: Hashable
    text: str
    document: str
    position: int

    @property
    def source(self) -> str:
        """Where it is from, as "DOCUMENT:POSITION"."""
        return f"{self.document}:{self.position}"


@dataclass(frozen=True, eq=False)
class Outline:
    """A table of sentences, held by column so that a million of them stay small.

    Attributes
    ----------
    names
        Each document's name.
    texts
        Each sentence, with its whitespace made single.
    document, position
        Each sentence's document, as an index into `names`, and its position there, from 1.
    given_nodes
        Each sentence's node id, if the sentences come from a graph.
    """

    names: Sequence[str]
    texts: Sequence[str]
    document: Indices
    position: Indices
    given_nodes: Sequence[Hashable] = ()

    @classmethod
    def of(cls, names: Sequence[str], texts: Sequence[str], lengths: Sequence[int]) -> "Outline":
        """Outline whole documents, which have these numbers of sentences."""
        document = np.repeat(np.arange(len(names)), lengths)
        before = np.cumsum(lengths) - lengths
        return cls(names, texts, document, np.arange(len(texts)) - before[document] + 1)

    def __len__(self) -> int:
        return len(self.texts)

    def __iter__(self) -> Iterator[Sentence]:
        names = map(self.names.__getitem__, self.document.tolist())
        return map(Sentence, self.nodes, self.texts, names, self.position.tolist())

    def __getitem__(self, i: int) -> Sentence:
        document, position = int(self.document[i]), int(self.position[i])
        node = self.given_nodes[i] if self.given_nodes else sentence_node(document, position)
        return Sentence(node, self.texts[i], self.names[document], position)

    def index(self, sentence: object) -> int:
        """Find a sentence by its node id, by "DOCUMENT:POSITION", or as a `Sentence`."""
        node = sentence.node if isinstance(sentence, Sentence) else sentence
        name, _, position = str(node).rpartition(":")
        if name in self.names and position.isascii() and position.isdigit():
            is_inside = self.document == self.names.index(name)
            for i in np.flatnonzero(is_inside & (self.position == int(position[:18]))).tolist():
                return int(i)
            raise InputError(f"there is no {node}; {name} ends at {self.position[is_inside][-1]}")
        if node not in self.nodes:
            raise InputError(f"there is no sentence {node!r}; name one as in {self[0].source}")
        return self.nodes.index(node)

    @cached_property
    def nodes(self) -> Sequence[Hashable]:
        """Each sentence's node id."""
        made = map(sentence_node, self.document.tolist(), self.position.tolist())
        return self.given_nodes or list(made)

    @cached_property
    def words(self) -> Indices:
        """Each sentence's length in whitespace-separated words."""
        return np.array([text.count(" ") + bool(text) for text in self.texts])

    @cached_property
    def document_length(self) -> Indices:
        """The last position in each sentence's document, which is its number of sentences."""
        return self.position[np.searchsorted(self.document, self.document, side="right") - 1]
