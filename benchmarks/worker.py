"""Time one system in a fresh process: ``python worker.py SYSTEM SAMPLE...`` prints the seconds."""

import json
import sys
import time
from pathlib import Path

from systems import load


def main(name: str, *samples: str) -> None:
    summarize = load(name)
    seconds = []
    for path in samples:
        sample = json.loads(Path(path).read_text(encoding="utf-8"))
        documents = [document["text"] for document in sample["documents"]]
        start = time.perf_counter()
        summarize(documents, sample["topic"])
        seconds.append(time.perf_counter() - start)
    print(json.dumps(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
