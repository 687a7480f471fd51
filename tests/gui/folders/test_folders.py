from engine.media import placeholders
from gui.folders.cloud import CloudBanner
from gui.folders.problems import ProblemsDialog
from tests.helpers import make_photo, write_sidecar


def test_the_window_counts_placeholders_and_fetches_a_folders(start, folder, monkeypatch):
    for name in ("a", "b"):
        make_photo(folder / "trip" / f".{name}.jpg.icloud", format="JPEG")
    monkeypatch.setattr(
        placeholders,
        "_fetch_stub",
        lambda path: path.with_name(f".{path.name}.icloud").rename(path),
    )
    user = start("dog")
    banner = user.window.findChild(CloudBanner)
    assert banner.isVisible()
    assert banner.text.text().startswith("2 photo")
    user.click(banner.fetch)
    banner.menu.close()
    banner.menu.actions()[0].trigger()
    user.settle()
    assert not banner.isVisible()
    assert not len(user.library.photos.in_state("offline"))


def test_what_a_scan_sets_aside_is_listed_until_it_is_seen(start, folder):
    write_sidecar(folder / "000.png", dc_subject=["Rex"])
    user = start("dog")
    (folder / "000.png").rename(folder / "001.png")
    make_photo(folder / "new.png", "cat").rename(folder / "000.png")
    user.choose("File", "Rescan")
    user.click(user.window.status.problems)
    dialog = user.dialog(ProblemsDialog)
    assert "another picture's" in dialog.table.topLevelItem(0).text(1)
    user.click(dialog.seen)
    assert dialog.table.topLevelItemCount() == 0
    assert not user.window.status.problems.isVisible()
