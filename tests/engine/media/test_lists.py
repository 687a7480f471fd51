from types import SimpleNamespace

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from engine.common.errors import UsageError
from engine.media import lists
from engine.media.label_files import read_label_file
from engine.media.lists import format_keyword_list, read_keyword_list
from engine.media.tables import format_table
from engine.records.library import Kind, ListedKeyword
from engine.text import keywords

LIST = "[Places]\n\tOslo\n\t\t{Christiania}\n\t\tFrogner\nSmith, Jo\n"
AS_CSV = (
    "Include On Export,Export Containing Keywords,Export Synonyms,Person Type Keyword,\n"
    'N,Y,Y,N,Places\nY,Y,Y,N,\tOslo\n,,,,\t\t{Christiania}\nY,N,Y,N,"\t\tFrogner"\n'
    'Y,Y,Y,N,"Smith, Jo"\n'
)
LABELS = "trip/a.jpg\tsea;hot dog\nb.JPG\t\n"


def saved(folder, text, encoding="utf-8"):
    (folder / "file.txt").write_bytes(text.encode(encoding))
    return folder / "file.txt"


@pytest.mark.parametrize(
    "text",
    [
        LIST,
        "\ufeff" + LIST.replace("\n", "\r\n"),
        LIST.replace("\n", "\r"),
        LIST.replace("\t", "    "),
        LIST.replace("\n", " \t\n\n").replace("Smith", " Smith"),
        LIST.replace("Smith, Jo", '"Smith,\xa0Jo"'),
        AS_CSV,
        AS_CSV.partition("\n")[2].replace("Y,", "y,"),
        AS_CSV.replace('"', "").replace(",,,,", "Y,Y,Y,N,"),
        "\ufeffMy keywords\r\n\r\n" + AS_CSV.replace("\n", ",\r\n,,,,,\r\n"),
        AS_CSV.replace(",", ";").replace("; ", ", "),
        AS_CSV.replace(",", "\t").replace("\t ", ", "),
    ],
)
def test_a_keyword_list_reads_the_same_however_it_was_saved(folder, text):
    assert read_keyword_list(saved(folder, text)) == [
        ListedKeyword("Places", category=True),
        ListedKeyword("Places|Oslo", ("Christiania",)),
        ListedKeyword("Places|Oslo|Frogner"),
        ListedKeyword("Smith, Jo"),
    ]


def test_lightrooms_person_column_sets_the_kind(library, folder):
    library.keywords.create(read_keyword_list(saved(folder, "Y,Y,Y,N,Pets\nY,Y,Y,Y,Rose")))
    assert [keyword.kind for keyword in library.keywords.all()] == [None, Kind.PERSON]


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        ("café", "cp1252", "UTF-8"),
        ("dog", "utf-16-le", "UTF-8"),
        ("\n", "utf-8", "no keyword"),
        ("a\n{b}", "utf-8", "line 2"),
        (AS_CSV.partition("\n")[0], "utf-8", "no keyword"),
        (AS_CSV + "dog", "utf-8", "line 7"),
    ],
)
def test_a_bad_keyword_list_names_its_cause(folder, text, encoding, cause):
    with pytest.raises(UsageError, match=cause):
        read_keyword_list(saved(folder, text, encoding))


_AWKWARD = ["[a]", "{b}", "[]", '"c, d"', "e\xa0f", "Y,Y,Y,N,g", "Include On Export,", "#h", "\\i"]
_NAMES = (st.sampled_from(_AWKWARD) | st.text(max_size=4)).map(keywords.clean).filter(bool)


@given(st.lists(st.lists(_NAMES, min_size=1, max_size=3), min_size=1), _NAMES)
@example([[name] for name in _AWKWARD], "a\xa0b")
def test_a_keyword_list_survives_a_round_trip(tmp_path, trees, synonym):
    paths = keywords.distinct(step for tree in trees for step in keywords.lineage("|".join(tree)))
    assume(all(keywords.parent(path) in ["", *paths] for path in paths))
    entries = [
        ListedKeyword(path, (synonym,) * (len(path) % 2), len(path) % 4 == 0) for path in paths
    ]
    assert set(read_keyword_list(saved(tmp_path, format_keyword_list(entries)))) == set(entries)


@pytest.mark.parametrize(
    "text",
    [
        LABELS,
        "\ufeff" + LABELS.replace("\n", "\r\n\r\n"),
        LABELS.replace(" ", "\xa0"),
        "My photos\n\t\npath\tkeywords\n" + LABELS,
        LABELS.replace("/", "\\").replace(";", " ; ").replace("\t", " \t "),
        '"trip/a.jpg"\t"sea;hot dog;"\t\nb.JPG',
        "Photo,Keywords\ntrip/a.jpg,sea;hot dog\nb.JPG,\n",
        'trip/a.jpg;"sea;hot dog"\nb.JPG;\n',
        "trip/a.jpg;sea;hot dog\nb.JPG\n",
    ],
)
def test_a_label_file_reads_the_same_however_it_was_saved(folder, text):
    assert [(entry.path, entry.keywords) for entry in read_label_file(saved(folder, text))] == [
        (folder / "trip" / "a.jpg", ["sea", "hot dog"]),
        (folder / "b.JPG", []),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "a.jpg,sea,sky",
        "a.jpg sea",
        "a.jpg\tsea\tnice",
        "a.jpg\tsea\nsky\tb.jpg",
        "keyword,path\nsea,a.jpg",
    ],
)
def test_a_label_file_with_other_columns_is_refused_with_the_line(folder, text):
    with pytest.raises(UsageError, match=r"line \d"):
        read_label_file(saved(folder, text))


@given(st.lists(st.text().map(keywords.clean).filter(bool), unique_by=keywords.key))
def test_keywords_survive_being_typed(words):
    assert keywords.split_typed(keywords.as_typed(words)) == words


def test_a_file_past_the_limit_is_refused(folder, monkeypatch):
    monkeypatch.setattr(lists, "MAX_CHARACTERS", 10)
    assert read_keyword_list(saved(folder, "dog\ncat\nox"))
    with pytest.raises(UsageError, match="over the limit of 10 characters"):
        read_label_file(saved(folder, "a.jpg\tdog;cat"))


_CELLS = [
    "-5 °C",
    "@home",
    "'=1",
    "'a",
    '"Nessie"',
    '"a, b"',
    '"a',
    'b"',
    "a;b",
    "c\\",
    "\\;",
    "e\xa0f",
]
_WORDS = (st.sampled_from(_CELLS) | st.text(max_size=4)).map(keywords.clean).filter(bool)


@pytest.mark.parametrize("kind", ["csv", "json", "txt"])
@given(words=st.lists(_WORDS, unique_by=keywords.key, max_size=4))
@example(words=_CELLS)
@example(words=['"Nessie"'])
@example(words=['"a', 'b"'])
def test_tagloom_reads_its_own_tables_back(tmp_path, kind, words):
    photos = [SimpleNamespace(path=tmp_path / "a, b;c.jpg", keywords=words)]
    (entry,) = read_label_file(saved(tmp_path, format_table(photos, kind)))
    assert (entry.path, entry.keywords) == (photos[0].path, words)
