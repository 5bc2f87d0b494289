import docx
import matplotlib as mpl
import pytest
from matplotlib.figure import Figure

import graphsum_ref as gs


def sentences(path):
    return list(gs.build_corpus(gs.read_documents(path)).outline.texts)


def test_markdown_keeps_all_its_body_text_and_none_of_its_markup(write):
    text = """Title
=====
A short line with no stop

> Oil it **weekly**[^1] &amp; keep ![a photo](a.png)<b>snake_case</b> dry.

1. [x] First step
   - a nested
     step

| Head | Head |
|---|---|
| It fits. | It works. |

<div>Boxed text.<!-- a note --></div>

[^1]: Or monthly.
"""
    assert sentences(write("a.md", text)) == [
        "A short line with no stop",
        "Oil it weekly & keep snake_case dry.",
        "First step",
        "a nested step",
        "It fits.",
        "It works.",
        "Boxed text.",
        "Or monthly.",
    ]


def test_html_keeps_all_its_body_text_and_none_of_its_furniture(write):
    page = """<html><body><nav><a href="/">Home</a></nav>
    <article><h1>Pumps</h1><p>Use <code>oil</code> on the
    Pump <i>weekly</i>.</p><div>Text in a <b>box</b>.</div><pre>x = 1. Y = 2.</pre>
    <ul><li>first item</li><li>second item</li></ul><table><tr><td>In a cell.</td></tr></table>
    </article><article><p>A second article.</p></article>
    <div class="cookie-banner">We use cookies.</div><footer>All rights reserved.</footer>
    </body></html>"""
    assert sentences(write("a.html", page)) == [
        "Use oil on the Pump weekly.",
        "Text in a box.",
        "first item",
        "second item",
        "In a cell.",
        "A second article.",
    ]


def test_docx_keeps_its_tables_and_loses_its_headings(tmp_path):
    document = docx.Document()
    document.add_heading("Pumps")
    document.add_paragraph("Oil the pump. Keep it dry")
    document.add_table(1, 1).cell(0, 0).text = "In a cell."
    document.add_paragraph("a spare seal", style="List Bullet")
    document.save(tmp_path / "a.docx")
    expected = ["Oil the pump.", "Keep it dry", "In a cell.", "a spare seal"]
    assert sentences(tmp_path / "a.docx") == expected


def write_pdf(path, text):
    figure = Figure()
    figure.text(0.1, 0.5, text)
    with mpl.rc_context({"pdf.use14corefonts": True}):
        figure.savefig(path)
    return path


def test_a_pdf_is_unwrapped_and_loses_its_page_number(tmp_path):
    text = (
        "The library has more infor-\nmation on the well-\nknown pump. That information is new.\n7"
    )
    assert sentences(write_pdf(tmp_path / "a.pdf", text)) == [
        "The library has more information on the well-known pump.",
        "That information is new.",
    ]


def test_a_pdf_with_no_text_says_so(tmp_path):
    with pytest.raises(gs.InputError, match=r"a\.pdf: this PDF has no text.*OCR"):
        gs.read_documents(write_pdf(tmp_path / "a.pdf", ""))
