import os

import pytest
from huggingface_hub import close_session

from engine.features import download
from tests.engine.features.hub import Hub, serving


@pytest.fixture
def hub(isolated, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setattr(download, "_PAUSES", (0.01,) * 3)
    with serving(Hub()) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr("huggingface_hub.hf_hub_url", lambda _, name, **__: f"{address}/{name}")
        close_session()  # a session keeps the proxy that it started with
        yield server
        server.closing.set()
        close_session()
