import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from engine.common.errors import ModelUnavailableError
from engine.common.progress import finish
from engine.features.neural import download

CONTENT = bytes(range(256)) * 12_000


@pytest.fixture
def hub(monkeypatch):
    """A hub on this machine, whose first answer breaks off."""
    starts = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            starts.append(int(self.headers["Range"][6:-1]))
            rest = CONTENT[starts[-1] :]
            self.send_response(206)
            self.send_header("Content-Length", str(len(rest)))
            self.end_headers()
            self.wfile.write(rest[:2_500_000] if len(starts) == 1 else rest)

        def log_message(self, *_):
            pass

    facts = {"bytes": len(CONTENT), "sha256": hashlib.sha256(CONTENT).hexdigest()}
    monkeypatch.setitem(download.MANIFEST, "files", {"weights": facts})
    monkeypatch.setattr(download, "FILES", {"weights": len(CONTENT)})
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        url = f"http://127.0.0.1:{server.server_port}/weights"
        monkeypatch.setattr("huggingface_hub.hf_hub_url", lambda *_, **__: url)
        threading.Thread(target=server.serve_forever).start()
        yield starts
        server.shutdown()


def test_a_broken_download_says_what_to_do_and_resumes(hub, folder):
    with pytest.raises(ModelUnavailableError, match="tagloom model --from"):
        finish(download.fetch_missing(folder))
    assert not (folder / "weights").exists()
    finish(download.fetch_missing(folder))
    assert (folder / "weights").read_bytes() == CONTENT
    assert hub[1] >= 2_000_000


def test_a_folder_with_the_wrong_file_is_refused(hub, folder, tmp_path):
    (tmp_path / "weights").write_bytes(CONTENT[::-1])
    with pytest.raises(ModelUnavailableError, match="checksum"):
        finish(download.fetch_missing(folder, tmp_path))
    assert not list(folder.iterdir())
    (tmp_path / "weights").write_bytes(CONTENT)
    finish(download.fetch_missing(folder, tmp_path))
    assert (folder / "weights").exists()
    assert not hub
