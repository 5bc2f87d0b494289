"""Every file here is invented."""

import pytest

import graphsum_ref as gs
from graphsum_ref.evaluation import read_duc
from graphsum_ref.text import Analyzer

BODY = ["The river rose over its banks.", "Crews shut the road."]
WRAPPED = "   The river rose over\nits banks.\n   Crews shut the road.\n"


def doc(name, inside=f"<TEXT>\n{WRAPPED}</TEXT>"):
    return f"\n<DOC>\n<DOCNO>\n {name} </DOCNO>\n{inside}\n</DOC>\n"


def s(text):
    return f'<s docid="X" num="9" wdcount="4"> {text}</s>\n'


KINDS = {
    "several TEXT blocks": (
        "AP880101-0001",
        "<HEAD>Flood hits.</HEAD><DATELINE>ARLE (AP) </DATELINE><BYLINE>By A</BYLINE>\n"
        "<TEXT>\n   The river rose over\nits banks.\n</TEXT><NOTE>Eds.</NOTE>\n"
        "<TEXT>\n   Crews shut the road.\n</TEXT>",
    ),
    "a lead outside TEXT": (
        "WSJ900101-0001",
        f"<HL> Flood. </HL><LP>\n   {BODY[0]}\n</LP>\n<TEXT>\n   {BODY[1]}\n</TEXT><IN>X</IN>",
    ),
    "semicolons between paragraphs": (
        "SJMN91-06000001",
        "<PUBDATE> 910101 </PUBDATE><WORD.CT> 9 </WORD.CT>"
        f"<LEADPARA>  {BODY[0]};   </LEADPARA><TEXT> {BODY[1]}; </TEXT>",
    ),
    "a semicolon at a wrap": (
        "SJMN91-06000001",
        f"<PUBDATE>910101</PUBDATE><TEXT> {BODY[0]};\n{BODY[1]} </TEXT>",
    ),
    "paragraphs like wraps": (
        "FT921-1",
        "<DATE>920101</DATE><TEXT>\nThe river rose over\nits banks.\nCrews shut\nthe road.</TEXT>",
    ),
    "a table": (
        "LA010189-0001",
        f"<HEADLINE><P>Flood.</P></HEADLINE><TEXT><P>\n{BODY[0]}\n</P><TABLE CWL=1><TABLEROW>"
        f"<TABLECELL CHJ=C>Depth.</TABLECELL></TABLEROW></TABLE><P>\n{BODY[1]}\n</P></TEXT>",
    ),
    "boilerplate": (
        "FBIS3-1",
        "<DATE1> 1 Jun 1994 </DATE1><TEXT>\nLanguage: <F P=105> French </F>\nArticle Type:BFN \n\n"
        f"<F P=106> [Article by A. Writer] </F>\n  [Text] {BODY[0]}\n  {BODY[1]}\n</TEXT>",
    ),
    "boilerplate with no [Text]": (
        "FBIS4-1",
        f"<DATE1>1 March 1994</DATE1><TEXT>\nCSO\n  {BODY[0]}\n<H5> Roads </H5>\n{BODY[1]}</TEXT>",
    ),
    "notes, codes and a dateline": (
        "NYT19990101.0001",
        "<BODY><SLUG> X </SLUG>&HT; By A Writer.\n<TEXT>\n<P>\n   ARLE, Calif. _ The river rose\n"
        "over its banks. &QL;\n</P><ANNOTATION>(STORY CAN END.)</ANNOTATION>\n"
        f"<P>\n&UR; {BODY[1]} &LR;\n</P></TEXT>\nap-ny-1</BODY>",
    ),
    "tabs for paragraphs": (
        "APW19990101.0001",
        f"<TEXT>\n\tARLE (AP) -- {BODY[0]}\n\t{BODY[1]}\n</TEXT>",
    ),
    "one long line for each paragraph": (
        "WSJ880101-0001",
        f"<TEXT>\n   {BODY[0]}\n   Roads\n   {BODY[1]}\n</TEXT>",
    ),
    "a dateline with a date": (
        "XIE19990605.0001",
        f"<TEXT><P>ARLE, June 5 (Xinhua) -- {BODY[0]}</P><P>{BODY[1]}</P></TEXT>",
    ),
    "marked sentences": (
        s("FBIS3-2"),
        f"<DATE1>{s('1 Jun 1994')}</DATE1><HL>{s('Flood.')}</HL><TEXT>"
        f"{s('Article Type:BFN [Text] ' + BODY[0])}{s('Crews shut the road .')}</TEXT>",
    ),
}


def sentences(folder):
    (cluster,) = read_duc(folder)
    return [text for d in cluster.documents for text in Analyzer().sentences(d)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("kind", KINDS)
def test_each_source_gives_its_body_and_nothing_else(write, tmp_path, caplog, kind, line_end):
    write("docs/d04a/file", doc(*KINDS[kind]).replace("\n", line_end))
    assert sentences(tmp_path) == BODY
    assert caplog.text == ""


def test_entities_and_stand_ins_are_written_out(write, tmp_path):
    text = "``AT&AMP;T; &pound;2&AMP;frac12; _ a &amp; b,'' he said."
    write("d04a/a", doc("AP880101-0001", f"<TEXT>{text}</TEXT>"))
    write("d04a/b.S", doc("AP880101-0002", f"<TEXT>{s('R&D; x &notes.')}</TEXT>"))
    assert sentences(tmp_path) == ['"AT&T; £2½ -- a & b," he said.', "R&D; x &notes."]


def test_documents_take_their_id_and_order_from_inside_and_strays_are_skipped(write, tmp_path):
    dates = {
        "LA123188-0001": "",
        "LA010189-0001": "",
        "WSJ890102-0001": "",
        "AP890325-0143": "",
        "SJMN91-06000001": "<PUBDATE> 910101 </PUBDATE>",
        "FT921-1": "<DATE>920101</DATE>",
        "FBIS4-9": "<DATE1> 9 March 1994 </DATE1>",
        "FBIS3-1": "<DATE1> 1 Jun 1994 </DATE1>",
        "NYT19990101.0001": "",
        "APW19990102.0001": "",
    }
    for k, (name, date) in enumerate(dates.items()):
        write(f"docs/d05a/{99 - k}", doc(name, f"{date}<TEXT>{WRAPPED}</TEXT>"))
    for stray in ("FBIS-1~", "all.tar.gz", "_DS_Store"):
        write(f"docs/d05a/{stray}", doc("AP800101-0001"))
    write("docs/d06a/x", doc("AP890325-0143"))
    first, second = read_duc(tmp_path)
    assert [d.name for d in first.documents] == list(dates)
    assert (first.id, second.id, second.documents[0].name) == ("d05a", "d06a", "AP890325-0143")


def test_early_abstracts_are_found_in_every_tree_and_split(write, tmp_path):
    opening = '<SUM\r\nDOCSET="d04"\r\nTYPE="MULTI"\r\nSIZE="100">\r\n\r\n'
    write("docs/d04a/a", doc("AP880101-0001"))
    write("original.summaries/d04aa/100", f"{opening}It rained.  Roads\r\nWere shut.</SUM>")
    write("duplicate.summaries/d04ab/100", f"{opening}No end tag.")
    for other in ("d04ab/50", "d04ab/200e", "d04ab/perdocs", "d05ab/100"):
        write(f"duplicate.summaries/{other}", f"{opening}Wrong.</SUM>")
    (cluster,) = read_duc(tmp_path / "docs", references=tmp_path)
    assert cluster.references == ("It rained.\nRoads Were shut.", "No end tag.")


def test_names_of_2004_match_in_any_case(write, tmp_path):
    write("docs/d30001t/a", doc("APW19981016.0240"))
    for name in ("D30001.M.100.T.A", "d30001.m.100.t.b", "D30001.P.10.T.A.APW19981016.0240"):
        write(f"models/{name}", f"{name}\n")
    (cluster,) = read_duc(tmp_path / "docs", references=tmp_path)
    assert cluster.references == ("D30001.M.100.T.A", "d30001.m.100.t.b")


@pytest.mark.parametrize(("cluster_id", "number"), [("D0701A", "D0701"), ("d301i", "D301")])
def test_a_topic_year_converts_and_evaluates(graphsum, write, tmp_path, cluster_id, number):
    write(f"docs/main/{cluster_id}/a", doc("APW19990101.0001"))
    write("docs/update/D0703A/D0703A-A/a", doc("APW19990101.0001"))
    write(
        "topics.sgml",
        f"<topic>\n<num> {cluster_id} </num>\n<title> river floods </title>\n<narr>\nWhat was\n"
        "done?\n</narr>\n<granularity> general </granularity><docs>\nAPW1\n</docs></topic>",
    )
    write(
        f"eval/ROUGE/models/{number}.M.250.A.B", b"The caf\xe9 shut.\nIt was 5\xb0 and \xb8 wet\n"
    )
    for wrong in ("BE/models/{}.M.250.A.B", "ROUGE/peers/{}.M.250.A.15", "x/{}.M.100.A.C"):
        write("eval/" + wrong.format(number), "Wrong.")
    arguments = "convert-duc docs --topics topics.sgml --references eval -o out.jsonl".split()
    assert graphsum(*arguments).status == 0
    (cluster,) = gs.read_clusters(tmp_path / "out.jsonl")
    assert (cluster.id, cluster.topic) == (cluster_id, "river floods. What was done?")
    assert cluster.references == ("The café shut.\nIt was 5° and ¸ wet",)
    assert "as published for DUC 200" in graphsum("evaluate", "out.jsonl", "--paper", 2009).out
    graphsum(*arguments).assert_refused("exists")


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        ("nowhere", "not a folder"),
        ("empty", "no clusters"),
        ("data", "several sets"),
        ("data/test --references empty", "no abstract"),
        ("data/test --topics empty/note", "no topic"),
        ("data/test --topics nowhere", "No such file"),
    ],
)
def test_a_wrong_path_gets_one_line_and_no_output(graphsum, write, tmp_path, arguments, word):
    write("empty/note", "Nothing.")
    write("data/test/docs/d04a/a", doc("AP880101-0001"))
    write("data/training/d01a/docs/a", doc("AP880101-0001"))
    graphsum("convert-duc", *arguments.split(), "-o", "out.jsonl").assert_refused(word)
    assert not (tmp_path / "out.jsonl").exists()
