"""What people expect of a copy, where the photo is not the usual one."""

import pytest

from tests.helpers import make_photo


@pytest.mark.parametrize(("keep", "is_told"), [("words", False), ("people", False), ("all", True)])
def test_a_keyword_that_is_not_for_export_stays_behind(cli, folder, tmp_path, keep, is_told):
    (tmp_path / "keywords.txt").write_text("[divorce]\n")
    cli("keywords", "import", tmp_path / "keywords.txt")
    cli("tag", make_photo(folder / "a.jpg"), "--add", "divorce", "--add", "dog")
    cli("share", folder, "--to", tmp_path / "out", "--keep", keep)
    copy = (tmp_path / "out" / "a.jpg").read_bytes()
    assert (b"divorce" in copy, b">dog<" in copy) == (is_told, keep != "people")
