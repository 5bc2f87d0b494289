"""The layout rules: from lines of plain text to passages, which no sentence runs across.

1. `is_wrapped`: a line break inside a sentence is only a space.
2. `list_marker`: a bullet or number starts a passage, and is not part of it.
3. `runs_on`: a blank line ends a passage, unless a page break has cut a sentence in two.
4. `is_heading`: a short line with no stop, alone above body text, is dropped.

Nothing else is dropped, except lines with no letter or digit, such as ``* * *``.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from graphsum_ref.text.characters import folded, single_spaced
from graphsum_ref.text.english import CONNECTIVES
from graphsum_ref.text.sentences import ENDING, STOPS

TITLE_WORDS = 16  # the longest first line that counts as a heading
HEADING_WORDS = 8  # the longest later line that does
HEADINGS_IN_A_ROW = 2  # more lines with no stops than this are body text
FULL_LINE = 0.7  # the share of the width that a wrapped line reaches, even in a proportional font
PAGE_WIDTHS = range(45, 160)  # the lengths of a line on a page, in characters

_MARKER = re.compile(r"(?:[-*+–•◦▪‣●■·\uf0b7]|\(?(?P<count>\d{1,3}|[a-z])\)|(?P<dot>\d{1,3})\.) ")
_CLOSED = re.compile(rf"[{STOPS}:]{ENDING}$")
_INNER_STOP = re.compile(rf"[{STOPS}]{ENDING} ")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_HASHES = re.compile(r"#{1,6} ")
_WORD = re.compile(r"[^\W_]")


class Passage(NamedTuple):
    """Some unwrapped text, and whether it is a list item or a paragraph of its own."""

    text: str
    is_item: bool = False
    is_alone: bool = False


def passages_of_text(text: str) -> list[str]:
    r"""Apply all four rules.

    >>> passages_of_text("Packing\n\nBring a coat and\na torch:\n- red\n- small")
    ['Bring a coat and a torch:', 'red', 'small']
    """
    return _without_headings(_passages(_paragraphs(text)))


def passages_of_paragraphs(paragraphs: Iterable[str]) -> list[str]:
    """Apply the first three rules to paragraphs whose headings a file reader has removed."""
    return [passage.text for p in paragraphs for passage in _passages(_paragraphs(p))]


# The rules


def is_wrapped(line: str, following: str, width: int, is_prose: bool) -> bool:
    """Rule 1: the line dangles, or its sentence goes on in lower case, or the line is full."""
    if is_closed(line) or _dangles(line):
        return True  # after a stop, the sentence rules decide
    if is_prose and following[0].islower():
        return True
    reach = len(folded(line)) + 1 + len(folded(following.partition(" ")[0]))
    return 0 < width < PAGE_WIDTHS.stop and reach > FULL_LINE * width


def list_marker(line: str, counts: set[int]) -> str:
    """Rule 2: a bullet, or a number that is 1 or has a neighbour among the text's `counts`."""
    match = _MARKER.match(line)
    if not match:
        return ""
    n = _count(match)
    return match[0] if n in (None, 1) or counts & {n - 1, n + 1} else ""


def runs_on(line: str, following: str) -> bool:
    """Rule 3: a line of a page's width stops short of its sentence's end, and the next goes on."""
    if len(line) not in PAGE_WIDTHS or is_closed(line) or _MARKER.match(following):
        return False
    return _dangles(line) or (following[0].islower() and not line.islower())


def is_heading(passage: Passage, is_first: bool) -> bool:
    """Rule 4: a short paragraph that starts as a title does and ends with no punctuation."""
    text = passage.text
    if not passage.is_alone or passage.is_item or text[0].islower():
        return False
    is_short = text.count(" ") < (TITLE_WORDS if is_first else HEADING_WORDS)
    return is_short and not is_closed(text) and text.rstrip("\"”'’")[-1] not in ",;—–-"


def is_closed(line: str) -> bool:
    """Tell whether a line ends with a stop or a colon."""
    return line[-1] == "." or _CLOSED.search(line[-60:]) is not None


# Applying them


def _paragraphs(text: str) -> list[list[str]]:
    """Cut at blank lines and rules. A line that is marked as a heading counts as blank."""
    raw = text.splitlines()
    lines = [single_spaced(line) for line in raw]
    for i, line in enumerate(lines):
        if line and (_HASHES.match(line) or not _WORD.search(line)):
            above = lines[i - 1] if i and (i == 1 or not lines[i - 2]) else ""
            if (
                _UNDERLINE.fullmatch(line)
                and above
                and is_heading(Passage(above, is_alone=True), True)
            ):
                lines[i - 1] = ""
            is_markup = not _HASHES.match(line) or is_heading(Passage(line, is_alone=True), True)
            is_stray_end = i and lines[i - 1] and _CLOSED.fullmatch(line)
            lines[i] = "" if is_markup and not is_stray_end else line
    paragraphs: list[list[str]] = []
    for has_text, run in groupby(lines, bool):
        if has_text:
            paragraph = list(run)
            if paragraphs and runs_on(paragraphs[-1][-1], paragraph[0]):
                paragraphs[-1] += paragraph
            else:
                paragraphs.append(paragraph)
    return paragraphs


def _passages(paragraphs: Sequence[Sequence[str]]) -> list[Passage]:
    markers = filter(None, (_MARKER.match(line) for lines in paragraphs for line in lines))
    counts = {n for n in map(_count, markers) if n is not None}
    widths = [_width(lines) if len(lines) > 1 else 0 for lines in paragraphs]
    page_width = max(widths, default=0)
    passages = []
    for lines, width in zip(paragraphs, widths, strict=True):
        found = list(_unwrap(lines, counts, width, page_width))
        passages += [Passage(text, is_item, len(found) == 1) for text, is_item in found]
    return passages


def _width(lines: Sequence[str]) -> int:
    """Measure a paragraph of sentences. Lines with no stops show no wrapping, so they give 0."""
    if is_closed(lines[-1]) or any(_INNER_STOP.search(line[-200:]) for line in lines):
        return max(len(folded(line)) if " " in line else 1 for line in lines)
    return 0


def _unwrap(
    lines: Sequence[str], counts: set[int], width: int, page_width: int
) -> Iterator[tuple[str, bool]]:
    markers = [list_marker(line, counts) for line in lines]
    is_list = sum(map(bool, markers)) > 1
    pieces, is_item = [lines[0].removeprefix(markers[0])], bool(markers[0])
    for (line, following), marker in zip(pairwise(lines), markers[1:], strict=True):
        is_prose = is_item or (width > 0 and not pieces[0][0].islower())
        wrapped = is_wrapped(
            line, following, 0 if is_item and not width else width or page_width, is_prose
        )
        # A lone dash or "1." that wrapping has brought to the start of a line is text.
        starts_item = bool(marker) and (is_list or is_closed(line) or not wrapped)
        if starts_item or not wrapped or (is_item and is_closed(line) and following[0].isupper()):
            yield "".join(pieces), is_item
            pieces, is_item = [following.removeprefix(marker)], starts_item
        else:
            pieces.append(_gap(line, following) + following)
    yield "".join(pieces), is_item


def _without_headings(passages: Sequence[Passage]) -> list[str]:
    body: list[str] = []
    waiting: list[str] = []
    for passage in passages:
        if is_heading(passage, is_first=not body and not waiting):
            waiting.append(passage.text)
            continue
        is_body = passage.is_item or is_closed(passage.text) or _INNER_STOP.search(passage.text)
        if not is_body or len(waiting) > HEADINGS_IN_A_ROW:
            body += waiting
        waiting = []
        body.append(passage.text)
    return body + waiting


def _count(marker: re.Match[str]) -> int | None:
    count = marker["count"] or marker["dot"]
    if count is None:
        return None
    return int(count) if count.isdigit() else ord(count) - ord("a") + 1


def _dangles(line: str) -> bool:
    return line[-1] in ",\u00ad" or line.rpartition(" ")[2] in CONNECTIVES or _is_cut(line)


def _is_cut(line: str) -> bool:
    """Tell whether a line ends at a hyphen inside a word."""
    return line[-1] in "-\u00ad" and line[-2:-1] not in ("", " ")


def _gap(line: str, following: str) -> str:
    """Join "well-" to "known" with no space, but not "pre-" to "and post-war"."""
    return "" if _is_cut(line) and following.partition(" ")[0] not in ("and", "or", "to") else " "
