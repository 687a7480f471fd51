import hashlib
import random
import time
from email.utils import formatdate

import pytest

from engine.common.progress import finish
from engine.features import download
from engine.features.download import DownloadError, Published, fetch
from tests.engine.features.hub import LOGIN_PAGE, Proxy, serving

CONTENT = random.Random(0).randbytes(400_000)
START, END = 100_000, 350_000
PART = CONTENT[START:END]
WANTED = Published(
    "a/b", "0", "weights", len(PART), hashlib.sha256(PART).hexdigest(), START, len(CONTENT)
)


@pytest.fixture
def get(hub, folder):
    def call(*script):
        hub.files["weights"], hub.script = CONTENT, list(script)
        finish(fetch(WANTED, folder / "part", b"preamble"))
        assert [file.name for file in folder.iterdir()] == ["part"]
        assert (folder / "part").read_bytes() == b"preamble" + PART
        return [first - START for _, first, _ in hub.asked]

    return call


def test_only_the_range_is_asked_for(get, hub):
    get()
    assert hub.asked == [("weights", START, END)]


def test_it_goes_on_after_any_number_of_cuts(get):
    assert get(*[("rightly", 20_000)] * 8) == list(range(0, 180_000, 20_000))


def test_it_goes_on_after_a_stall(get, monkeypatch):
    monkeypatch.setattr(download, "_STALL_SECONDS", 0.5)
    assert get(("stalling", 50_000))[:2] == [0, 50_000]


@pytest.mark.parametrize("as_date", [False, True])
def test_it_waits_as_long_as_the_hub_asks(get, as_date):
    end = int(time.time()) + 2 if as_date else time.time() + 1
    get(("answer", 429, b"", {"Retry-After": formatdate(end, usegmt=True) if as_date else "1"}))
    assert time.time() >= end


def test_a_wait_can_be_stopped_and_an_endless_one_is_refused(get, hub, folder):
    with pytest.raises(DownloadError, match="wait for 120 minutes"):
        get(("answer", 429, b"", {"Retry-After": "7200"}))
    with pytest.raises(DownloadError, match="wait for 60 minutes"):
        get(("answer", 429, b"", {"RateLimit": '"resolvers";r=0;t=3600'}))
    hub.script = [("answer", 503, b"", {"Retry-After": "600"})]
    task = fetch(WANTED, folder / "part")
    assert [next(task).done for _ in range(3)] == [8] * 3
    task.close()
    assert len(hub.asked) == 3


def test_a_server_may_ignore_range(get):
    assert get(("ignoring_range", 150_000), ("ignoring_range",)) == [0, 50_000]


@pytest.mark.parametrize(
    "answer",
    [
        (200, LOGIN_PAGE, {"Content-Type": "text/html"}),
        (200, LOGIN_PAGE, {}),
        (200, LOGIN_PAGE * 500, {"Content-Type": "text/html", "Content-Length": None}),
        (206, LOGIN_PAGE, {}),
        (511, LOGIN_PAGE, {}),
    ],
    ids=range(5),
)
def test_a_login_page_destroys_nothing(get, answer):
    with pytest.raises(DownloadError, match=r"login page|511 Network Authentication"):
        get(("rightly", 70_000), ("answer", *answer))
    assert get() == [0, 70_000, 70_000]


@pytest.mark.parametrize(("status", "tries"), [(503, 4), (404, 1)])
def test_it_gives_up_with_the_cause(get, hub, status, tries):
    with pytest.raises(DownloadError, match=f"answered {status}"):
        get(*[("answer", status)] * 9)
    assert len(hub.asked) == tries


def test_wrong_bytes_are_fetched_once_more(get, folder):
    with pytest.raises(DownloadError, match="checksum"):
        get(("garbled",), ("garbled",))
    assert not list(folder.iterdir())
    assert len(get(("garbled",))) == 4


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_through_a_socks_proxy(get, hub, monkeypatch, scheme):
    with serving(Proxy(hub)) as proxy:
        monkeypatch.setenv("all_proxy", f"{scheme}://127.0.0.1:{proxy.server_address[1]}")
        get()
    assert proxy.connections == 1
