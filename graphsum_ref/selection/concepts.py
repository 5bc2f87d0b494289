"""Concept coverage, after Gillick and Favre (2009), with weights from the ranking."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

import numpy as np
from scipy.sparse import csr_array

from graphsum_ref.affinities import Affinities
from graphsum_ref.operators import Indices, Vector
from graphsum_ref.outline import Outline
from graphsum_ref.selection.rules import Selection
from graphsum_ref.vectors import number_terms, row_of_entries, separate_groups

MANY_DOCUMENTS = 20  # from here on, a concept that only one document has is noise

# Concepts do not depend on the model, so all the models of an experiment share them.
_found: WeakKeyDictionary[Outline, csr_array] = WeakKeyDictionary()


def find_concepts(affinities: Affinities) -> csr_array:
    """Mark each sentence's concepts: its pairs of adjacent stems that are not both stop words."""
    outline = affinities.outline
    if outline not in _found:
        numbers, starts, stems = number_terms(map(affinities.analyzer.stems, outline.texts))
        sentence = np.repeat(np.arange(len(outline), dtype=np.int32), np.diff(starts))
        is_stop = np.array([stem.startswith(" ") for stem in stems], dtype=bool)[numbers]
        stem = number_terms([[stem.lstrip() for stem in stems]])[0][numbers]
        is_concept = (sentence[:-1] == sentence[1:]) & ~(is_stop[:-1] & is_stop[1:])
        pair = stem[:-1][is_concept] * np.int64(len(stems)) + stem[1:][is_concept]
        pairs, concept = np.unique(pair, return_inverse=True)
        marks = (
            np.ones(len(pair), dtype=bool),
            (sentence[1:][is_concept], concept.astype(np.int32)),
        )
        _found[outline] = csr_array(marks, shape=(len(outline), len(pairs))).astype(float)
    return _found[outline]


def concept_weights(C: csr_array, f: Vector, document: Indices) -> Vector:
    """Sum over the documents each one's best score for the concept, as a share of the top."""
    by_document, concept = separate_groups(C, document)
    best = np.zeros(len(concept))
    np.maximum.at(best, by_document.indices, f[row_of_entries(C)] / f.max())
    weights = np.bincount(concept, best, C.shape[1]).astype(float)
    if document[-1] + 1 >= MANY_DOCUMENTS:
        weights[np.bincount(concept, minlength=C.shape[1]) == 1] = 0
    return weights


def pick_concepts(selection: Selection) -> Iterator[Vector]:
    """Take the sentence that adds the most uncovered weight per word, and repeat.

    Once no sentence adds any, the scores decide. Yields each sentence's uncovered weight per word
    before each pick, and once more at the end.
    """
    f, C = selection.f, find_concepts(selection.affinities)
    uncovered = concept_weights(C, f, selection.affinities.outline.document)
    words = np.maximum(selection.words, 1)
    while True:
        gain = (C @ uncovered) / words
        yield gain
        if selection.is_done:
            return
        # Weights are relative to the top score, so ties are measured against 1.
        i = selection.best(gain, 1.0) if gain[selection.open].any() else selection.best(f, f.max())
        selection.pick(i)
        uncovered[C.indices[C.indptr[i] : C.indptr[i + 1]]] = 0
