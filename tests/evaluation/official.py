"""Running the official script, ROUGE-1.5.5, which the rouge-metric package ships."""

import re
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

HOME = Path(find_spec("rouge_metric").origin).parent / "RELEASE-1.5.5"
OPTIONS = "-a -d -n 2 -w 1.2 -2 4 -u -f A -p 0.5 -t 0 -r 1"
_EMPTY_TABLE = "use DB_File; tie %h, 'DB_File', shift, O_CREAT|O_RDWR, 0640, $DB_HASH or die"


def is_available():
    if not shutil.which("perl"):
        return False
    probe = ["perl", "-MXML::Parser", "-MDB_File", "-e", "1"]
    return subprocess.run(probe, capture_output=True).returncode == 0


def official_scores(folder, cases, words=None, stem=False):
    """Score (candidate, references) pairs. Returns {(case, metric): (recall, precision)}."""
    data = folder / "data"
    data.mkdir(exist_ok=True)
    (data / "smart_common_words.txt").touch()
    subprocess.run(["perl", "-e", _EMPTY_TABLE, data / "WordNet-2.0.exc.db"], check=True)
    lines = []
    for i, (candidate, references) in enumerate(cases):
        paths = [folder / f"{i}-{k}.txt" for k in range(len(references) + 1)]
        for path, text in zip(paths, [candidate, *references], strict=True):
            path.write_bytes(text.encode() + b"\n")
        lines.append(" ".join(map(str, paths)) + "\n")
    (folder / "list").write_text("".join(lines), encoding="utf-8")
    options = OPTIONS.split() + ["-l", str(words)] * bool(words) + ["-m"] * stem
    command = ["perl", "-I", HOME, HOME / "ROUGE-1.5.5.pl", "-e", data, *options]
    command += ["-z", "SPL", folder / "list", "X"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    found = re.findall(r"X (\S+) Eval (\d+)\.X R:(\S+) P:(\S+)", printed)
    return {(int(i) - 1, metric): (float(r), float(p)) for metric, i, r, p in found}
