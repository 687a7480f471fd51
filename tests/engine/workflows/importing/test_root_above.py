from tests.helpers import make_photo


def test_the_folders_below_a_given_root_may_differ_in_case(catalogue, imported, shown, folder):
    photo = make_photo(folder / "JO" / "pictures" / "a.jpg")
    with catalogue("D:/Users/jo/Pictures/") as made:
        made.add("a.jpg", keywords=["found"])
    imported("--root", f"D:/Users={folder}")
    assert shown(photo, "keywords") == ["found"]
