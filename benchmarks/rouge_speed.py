"""Time our ROUGE beside the rouge-score package: ``python rouge_speed.py FILE``.

It needs ``pip install rouge-score``. Each cluster's summary is scored against its references.
"""

import sys
import time

from rouge_score.rouge_scorer import RougeScorer

import graphsum_ref as gs
from graphsum_ref.evaluation import METRICS, rouge_scores
from graphsum_ref.evaluation.references import sentence_a_line
from graphsum_ref.text import Analyzer


def main(path: str) -> None:
    cases = [
        (str(gs.summarize(c.documents)), [sentence_a_line(r, Analyzer()) for r in c.references])
        for c in gs.read_clusters(path)
    ]
    peer = RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=True)
    start = time.perf_counter()
    for candidate, references in cases:
        peer.score_multi(references, candidate)
    theirs = time.perf_counter() - start
    for metrics in (METRICS[:3], METRICS):
        start = time.perf_counter()
        for case in cases:
            rouge_scores(*case, metrics=metrics)
        print(f"{', '.join(metrics)}: {theirs / (time.perf_counter() - start):.1f} times as fast")


if __name__ == "__main__":
    main(*sys.argv[1:])
