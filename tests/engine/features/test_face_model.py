"""Installing a face model, with stand-in networks that find nothing."""

import hashlib
import json
import threading
from dataclasses import asdict, replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import onnx
import pytest
from PIL import Image, ImageDraw

from engine.common.errors import ModelUnavailableError
from engine.common.progress import finish
from engine.features.faces import model
from engine.features.faces.card import CARD_FILE
from engine.features.faces.embedder import Embedder, align
from engine.features.faces.model import PUBLISHED_CARD, FaceModel


def save_network(path, graph):
    onnx.save(onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 13]> {graph}'), path)


@pytest.fixture
def source(tmp_path):
    """The embedder gives the mean of each channel."""
    folder = tmp_path / "source"
    folder.mkdir()
    names = [f"{kind}_{stride}" for kind in ("cls", "obj", "bbox", "kps") for stride in (8, 16, 32)]
    widths = {"bbox": 4, "kps": 10}
    outputs, nodes = ", ".join(f"float[1,1,n{name}] {name}" for name in names), ""
    for name in names:
        width = widths.get(name.partition("_")[0], 1)
        nodes += f"{name} = Constant<value = float[1,1,{width}] {{{','.join('0' * width)}}}>()\n"
    detector = f"detector (float[1,3,640,640] input) => ({outputs}) {{ {nodes} }}"
    save_network(folder / PUBLISHED_CARD.detector, detector)
    embedder = "e (float[1,3,112,112] x) => (float[1,3,1,1] y) { y = GlobalAveragePool(x) }"
    save_network(folder / PUBLISHED_CARD.embedder, embedder)
    return folder


@pytest.fixture
def published(source, monkeypatch):
    """The stand-ins count as the published files."""
    files = []
    for file in model.PUBLISHED_FILES:
        content = (source / file.name).read_bytes()
        files.append(replace(file, size=len(content), sha256=hashlib.sha256(content).hexdigest()))
    monkeypatch.setattr(model, "PUBLISHED_FILES", files)


@pytest.fixture
def hub(source, published, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=source)
    ) as server:
        root = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr("huggingface_hub.hf_hub_url", lambda _, name, **__: f"{root}/{name}")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield
        server.shutdown()


def write_card(folder, **changes):
    (folder / CARD_FILE).write_text(json.dumps(asdict(PUBLISHED_CARD) | changes))
    return folder


def test_the_published_model_is_downloaded_once(hub, source):
    faces = FaceModel()
    wanted = faces.bytes_to_download
    assert max(step.done for step in faces.ensure()) == wanted > 0
    assert (faces.ready, faces.bytes_to_download, faces.card.dimensions) == (True, 0, 3)
    assert len(list(faces.folder.rglob("*.onnx*"))) == 2
    assert not any(step.done for step in faces.ensure())


def test_a_refused_download_says_how_to_get_the_model_by_hand(hub, source):
    (source / PUBLISHED_CARD.embedder).unlink()
    with pytest.raises(ModelUnavailableError, match=r"404.*model --faces --from FOLDER"):
        finish(FaceModel().ensure())
    assert not FaceModel().ready


def test_a_folder_without_a_card_must_hold_the_published_files(source, request):
    with pytest.raises(ModelUnavailableError, match="wrong checksum"):
        finish(FaceModel().ensure(source))
    request.getfixturevalue("published")
    finish(FaceModel().ensure(source))
    assert FaceModel().ready


def test_the_command_takes_a_model_from_a_folder(cli, source):
    outcome = cli("model", "--faces", "--from", write_card(source, name="Mine"))
    assert (outcome.status, FaceModel().name) == (0, "Mine")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"channels": "CMY"}, "RGB or BGR"),
        ({"size": "112"}, "whole number"),
        ({"template": [[1, 2]] * 5}, "five different points"),
        ({"stranger_deviation": 0}, "above 0"),
        ({"colour": "red"}, "colour"),
        ({"embedder": "absent.onnx"}, "absent.onnx"),
        ({"embedder": CARD_FILE}, "do not run"),
        ({"size": 150}, "do not run"),
    ],
)
def test_a_faulty_model_is_refused_and_the_installed_one_stays(source, changes, cause):
    finish(FaceModel().ensure(write_card(source, name="Good")))
    with pytest.raises(ModelUnavailableError, match=cause):
        finish(FaceModel().ensure(write_card(source, **changes)))
    assert FaceModel().finder().card.name == "Good"


def test_only_what_changes_the_vectors_changes_the_fingerprint(source):
    def fingerprint(**changes):
        finish(FaceModel().ensure(write_card(source, **changes)))
        return FaceModel().card.fingerprint

    assert fingerprint() == fingerprint(name="Other") != fingerprint(channels="BGR")


def test_the_embedder_gets_the_cards_channels_and_scaling(source):
    card = replace(PUBLISHED_CARD, channels="bgr", offset=10, scale=0.5)
    face = Image.new("RGB", (112, 112), (30, 50, 110))
    assert Embedder(source / card.embedder, card).run(face) == pytest.approx([50, 20, 10])


@pytest.mark.parametrize("factor", [1, 0.6 * np.exp(0.4j), 5.3 * np.exp(-0.7j)])
def test_alignment_takes_the_five_points_to_the_template(factor):
    template = np.array(PUBLISHED_CARD.template)
    places = (template @ [1, 1j] - (56 + 70j)) * factor + (300 + 280j)
    points = np.column_stack([places.real, places.imag])
    picture = Image.new("L", (640, 600))
    for x, y in points.round():
        ImageDraw.Draw(picture).circle((x, y), round(4 * abs(factor)), fill=255)
    face = np.asarray(align(picture, points, PUBLISHED_CARD), float)
    for x, y in template:
        rows, columns = np.mgrid[round(y) - 7 : round(y) + 8, round(x) - 7 : round(x) + 8]
        centre = [np.average(axis, weights=face[rows, columns]) for axis in (columns, rows)]
        assert centre == pytest.approx([x, y], abs=0.15 + 0.7 / abs(factor))
