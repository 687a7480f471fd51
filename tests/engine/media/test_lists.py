import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.common import keywords
from engine.common.errors import UsageError
from engine.common.records import ListedKeyword
from engine.media.label_files import read_label_file
from engine.media.lists import format_keyword_list, read_keyword_list

LIST = "[Places]\n\tOslo\n\t\t{Christiania}\n\t\tFrogner\nSmith, Jo\n"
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
    ],
)
def test_a_keyword_list_reads_the_same_however_it_was_saved(folder, text):
    assert read_keyword_list(saved(folder, text)) == [
        ListedKeyword("Places", category=True),
        ListedKeyword("Places|Oslo", ("Christiania",)),
        ListedKeyword("Places|Oslo|Frogner"),
        ListedKeyword("Smith, Jo"),
    ]


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        ("café", "cp1252", "UTF-8"),
        ("dog", "utf-16-le", "UTF-8"),
        ("\n", "utf-8", "no keyword"),
        ("a\n{b}", "utf-8", "line 2"),
    ],
)
def test_a_bad_keyword_list_names_its_cause(folder, text, encoding, cause):
    with pytest.raises(UsageError, match=cause):
        read_keyword_list(saved(folder, text, encoding))


@given(
    st.lists(
        st.lists(st.text("abé ,'", min_size=1, max_size=3), min_size=1, max_size=3), min_size=1
    )
)
def test_a_keyword_list_survives_a_round_trip(tmp_path, trees):
    paths = {
        step
        for levels in trees
        for step in keywords.lineage(keywords.clean("|".join([*levels, "z"])))
    }
    entries = [
        ListedKeyword(path, ("same",) * (len(path) % 2), len(path) % 3 == 0) for path in paths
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
    "text", ["a.jpg,sea,sky", "a.jpg sea", "a.jpg\tsea\tnice", "a.jpg\tsea\nsky\tb.jpg"]
)
def test_a_label_file_with_other_columns_is_refused_with_the_line(folder, text):
    with pytest.raises(UsageError, match=r"line \d"):
        read_label_file(saved(folder, text))


@given(st.lists(st.text().map(keywords.clean).filter(bool), unique_by=keywords.key))
def test_keywords_survive_being_typed(words):
    assert keywords.split_typed(keywords.as_typed(words)) == words
