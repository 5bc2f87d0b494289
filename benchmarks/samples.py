"""Inputs of a given size, cut or grown from the user's text."""

import json
import random
from collections.abc import Sequence
from pathlib import Path

import graphsum_ref as gs

DOCUMENT, PARAGRAPH = 20, 4  # sentences


def read_sentences(paths: Sequence[str]) -> list[str]:
    """Return every distinct sentence, in order."""
    outlines = (gs.build_corpus(cluster.documents).outline for cluster in gs.read_clusters(paths))
    return list(dict.fromkeys(text for outline in outlines for text in outline.texts))


def cut(pool: Sequence[str], size: int, most: int) -> list[Sequence[str]]:
    """Cut runs of sentences, evenly spread and with none in common."""
    count = min(most, len(pool) // size)
    if count < 3:
        raise SystemExit(f"three samples of {size} sentences need more text than {len(pool)}")
    return [pool[start : start + size] for start in range(0, len(pool), len(pool) // count)[:count]]


def grow(pool: Sequence[str], size: int) -> list[str]:
    """Repeat the text with a new word in every third sentence, so the vocabulary keeps growing."""
    rng = random.Random(size)
    sentences = []
    for i in range(size):
        first, _, rest = pool[i % len(pool)].partition(" ")
        new = "".join(rng.choices("bdfgklmnprstaeiou", k=8))
        sentences.append(f"{first} {new} {rest}" if rest and i % 3 == 0 else pool[i % len(pool)])
    return sentences


def write(sentences: Sequence[str], path: Path, per_document: int = DOCUMENT) -> Path:
    """Write a cluster file of raw text. The topic is the longest of the first ten sentences."""
    paragraphs = [" ".join(part) for part in _chunks(sentences, PARAGRAPH)]
    texts = ["\n\n".join(part) for part in _chunks(paragraphs, per_document // PARAGRAPH)]
    cluster = {"topic": max(sentences[:10], key=len), "documents": [{"text": t} for t in texts]}
    path.write_text(json.dumps(cluster), encoding="utf-8")
    return path


def _chunks(items: Sequence[str], size: int) -> list[Sequence[str]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
