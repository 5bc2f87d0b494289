"""Tables for notebooks."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice

from graphsum_ref.ranking import ScoredSentence

ROWS = 25


def table(
    caption: str,
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    total: int,
    most: int = ROWS,
) -> str:
    """Lay out the first rows as HTML, in which every cell stays text."""
    if total > most:
        caption += f" (the first {most} of {total:,} rows)"
    lines = [_row("th", header), *(_row("td", row) for row in islice(rows, most))]
    # The classes keep MathJax 2 and 3 from typesetting the text between two dollar signs.
    opening = '<table class="tex2jax_ignore mathjax_ignore">'
    return f"{opening}<caption>{escape(caption)}</caption>{''.join(lines)}</table>"


def sentence_table(
    caption: str, sentences: Iterable[ScoredSentence], total: int, most: int = ROWS
) -> str:
    """Lay out scored sentences."""
    rows = ((f"{s.document}:{s.position}", f"{s.score:.4g}", s.text) for s in sentences)
    return table(caption, ("source", "score", "sentence"), rows, total, most)


def _row(tag: str, cells: Sequence[object]) -> str:
    # A span for each dollar sign does the same where those classes are not honoured.
    texts = (escape(str(cell)).replace("$", "<span>$</span>") for cell in cells)
    return "<tr>" + "".join(f'<{tag} style="text-align:left">{t}</{tag}>' for t in texts) + "</tr>"
