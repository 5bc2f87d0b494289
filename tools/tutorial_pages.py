"""Running each tutorial, and writing it as Markdown with its outputs and pictures."""

import io
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

import jupytext
from matplotlib import pyplot


def tutorial_pages(folder: Path) -> Iterator[tuple[Path, bytes]]:
    """Yield each page and picture."""
    pyplot.switch_backend("agg")
    for script in sorted(folder.glob("[0-9][0-9]_*.py")):
        blocks, names, count = [], {"__name__": "__main__"}, 0
        for cell in jupytext.read(script).cells:
            if cell.cell_type == "markdown":
                blocks.append(cell.source)
                continue
            blocks += [f"```python\n{cell.source}\n```", *_run(cell.source, script, names)]
            for figure in map(pyplot.figure, pyplot.get_fignums()):
                count += 1
                name, picture = f"pictures/{script.stem}_{count}.png", io.BytesIO()
                figure.savefig(picture, dpi=90, metadata={"Software": None})
                blocks.append(f"![{figure.axes[0].get_title().splitlines()[0]}]({name})")
                yield folder / name, picture.getvalue()
            pyplot.close("all")
        blocks.append(
            f"---\n\n*Generated from [{script.name}]({script.name}). [All tutorials](README.md).*"
        )
        yield script.with_suffix(".md"), ("\n\n".join(blocks) + "\n").encode()


def _run(source: str, script: Path, names: dict[str, str]) -> list[str]:
    with redirect_stdout(io.StringIO()) as printed, patch.object(pyplot, "show"):
        exec(compile(source, script, "exec"), names)
    text = printed.getvalue().rstrip()
    quoted = f"```{'python' if text.startswith('def ') else 'text'}\n{text}\n```"
    # A quotation sets the output apart from the code above it.
    return ["\n".join(f"> {line}".rstrip() for line in quoted.splitlines())] if text else []
