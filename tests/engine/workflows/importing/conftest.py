import pytest

from benchmarks.lightroom_catalogue import LightroomCatalogue


@pytest.fixture
def file(tmp_path):
    (tmp_path / "elsewhere" / "lightroom").mkdir(parents=True)
    return tmp_path / "elsewhere" / "lightroom" / "Mine.lrcat"


@pytest.fixture
def catalogue(file, folder):
    """Its root is the photos' folder, unless another is given."""
    return lambda root=None: LightroomCatalogue(file, root or f"{folder.as_posix()}/")


@pytest.fixture
def imported(cli, file):
    return lambda *words: cli("import", file, *words, "--json").records[0]


@pytest.fixture
def shown(cli):
    def record(path, *keys):
        (found,) = cli("people", "show", path, "--json").records
        return found[keys[0]] if len(keys) == 1 else [found[key] for key in keys]

    return record
