"""Print a peer's summaries of a cluster file: ``python peer_summaries.py SYSTEM FILE WORDS``."""

import json
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from systems import sumy


def within(words: int, best_first: Iterable[Any]) -> Iterator[Any]:
    """Give sumy our rule for the budget: a sentence that does not fit is passed over."""
    for rated in best_first:
        if (length := len(str(rated.sentence).split())) <= words:
            words -= length
            yield rated


def summary(name: str, documents: list[str], words: int) -> str:
    if name == "summa":
        from summa.summarizer import summarize

        return summarize("\n\n".join(documents), words=words)
    return "\n".join(map(str, sumy(name, partial(within, words))(documents, "")))


def main(name: str, path: str, words: str) -> None:
    clusters = map(json.loads, Path(path).read_text(encoding="utf-8").strip().split("\n"))
    texts = ([d.get("text") or " ".join(d["sentences"]) for d in c["documents"]] for c in clusters)
    print(json.dumps([summary(name, documents, int(words)) for documents in texts]))


if __name__ == "__main__":
    main(*sys.argv[1:])
