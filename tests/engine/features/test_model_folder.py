"""Fetching, preparing and mending, with a model of a few numbers whose graphs are its weights."""

import hashlib
import os
import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save

from engine.common.errors import ModelUnavailableError
from engine.common.progress import finish
from engine.features.download import Published
from engine.features.neural import preparing, published, towers
from engine.features.neural.model import NeuralModel

TOKENS = np.arange(20_000, dtype=np.float32)[:, None] % 1000
PIXELS = np.linspace(0, 1, 300, dtype=np.float32)
TABLE = "text_model.embeddings.token_embedding.weight"
FILES = {
    "model.safetensors": save({TABLE: TOKENS, "vision_model.weight": PIXELS}),
    "tokenizer.json": b"{}",
}
END = len(FILES["model.safetensors"])
IMAGE = END - PIXELS.nbytes
TEXT = IMAGE - TOKENS.nbytes


@pytest.fixture(autouse=True)
def model(hub, monkeypatch):
    def part(name, start, end):
        checksum = hashlib.sha256(FILES[name][start:end]).hexdigest()
        return Published("a/b", "0", name, end - start, checksum, start, len(FILES[name]))

    def eight_bits(_):
        yield from ()
        return 8

    def tower(name):
        return lambda weights, *_, **__: load_file(weights)[name].tobytes()

    ranges = {"header": (0, TEXT), "text": (TEXT, IMAGE), "image": (IMAGE, END)}
    parts = {name: part("model.safetensors", *ends) for name, ends in ranges.items()}
    monkeypatch.setattr(published, "PARTS", parts | {"tokenizer": part("tokenizer.json", 0, 2)})
    monkeypatch.setattr(preparing, "choose_bits", eight_bits)
    monkeypatch.setattr(towers, "image_tower", tower("vision_model.weight"))
    monkeypatch.setattr(towers, "text_tower", tower(TABLE))
    hub.files = FILES
    return NeuralModel()


def put_files_in(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in FILES.items():
        (folder / name).write_bytes(content)


def one(model, pattern):
    (file,) = model.folder.glob(pattern)
    return file


def test_pictures_need_only_their_tower_and_no_published_file_is_kept(model, hub):
    assert model.bytes_to_download == PIXELS.nbytes
    finish(model.ensure())
    assert [asked[1:] for asked in hub.asked] == [(0, TEXT), (IMAGE, END)]
    assert (model.ready, model.text_ready) == (True, False)
    assert one(model, "*merging.onnx").read_bytes() == PIXELS.tobytes()
    with pytest.raises(ModelUnavailableError, match=r"text half.*`tagloom model`"):
        model.text_encoder()

    finish(model.ensure_text())
    assert model.text_ready
    assert np.array_equal(np.fromfile(model.folder / "text-tokens.bin", "<f2"), TOKENS[:, 0])
    assert {file.name.split("-")[0] for file in model.folder.iterdir()} <= {"image", "text", "lock"}


@pytest.mark.parametrize("pattern", ["image-*bit.onnx", "text-*.onnx", "*.bin", "*.json"])
@pytest.mark.parametrize("damage", ["cut", "changed", "rotten"])
def test_damage_is_noticed_named_and_mended(model, cli, pattern, damage):
    cli("model")
    file = one(model, pattern)
    whole, status = file.read_bytes(), file.stat()
    file.write_bytes(whole[:1] if damage == "cut" else b"x" + whole[1:])
    os.utime(file, ns=(0, status.st_mtime_ns if damage == "rotten" else 0))
    assert model.text_ready == (damage == "rotten")
    assert f"damaged ({file.name})" in cli("doctor", "--json").records[0]["model"]
    assert f"{file} is damaged" in cli("model").err
    assert file.read_bytes() == whole
    assert cli("doctor", "--json").records[0]["model"] == "ready, with 8-bit weights"


def test_a_copied_cache_needs_no_download(model, cli, tmp_path, monkeypatch):
    cli("model")
    shutil.copytree(tmp_path / "cache", tmp_path / "copy", copy_function=shutil.copyfile)
    monkeypatch.setenv("TAGLOOM_CACHE", str(tmp_path / "copy"))
    assert NeuralModel().text_ready


def test_the_first_release_s_files_are_converted_and_then_removed(model, hub, cli):
    put_files_in(model.folder)
    (model.folder / "image-v1-7bit.onnx").write_bytes(b"old")
    assert model.text_ready
    finish(model.ensure())
    assert (model.folder / "model.safetensors").exists()  # the text half is still in it
    assert cli("model", "--json").records[0]["bits"] == 7
    assert model.text_ready
    assert not [*model.folder.glob("*v1*"), *model.folder.glob("model.*")]
    assert not hub.asked


def test_only_the_damaged_half_of_those_files_is_fetched(model, hub, cli):
    put_files_in(model.folder)
    (model.folder / "model.safetensors").write_bytes(FILES["model.safetensors"][:-1] + b"x")
    assert "damaged (model.safetensors)" in cli("doctor").out
    assert "model.safetensors is damaged" in cli("model").err
    assert [asked[1:] for asked in hub.asked] == [(0, TEXT), (IMAGE, END)]
    assert "damaged" not in cli("doctor", "--json").records[0]["model"]


def test_a_folder_stands_in_for_the_hub(model, hub, cli, folder):
    assert "model.safetensors cannot be used" in cli("model", "--from", folder).err
    put_files_in(folder)
    (folder / "tokenizer.json").write_bytes(b"[]")
    assert "tokenizer.json cannot be used: its checksum" in cli("model", "--from", folder).err
    put_files_in(folder)
    assert cli("model", "--from", folder).status == 0
    assert model.text_ready
    assert len(list(folder.iterdir())) == 2
    assert not hub.asked


def test_a_failed_download_says_what_to_do(hub, cli):
    hub.script = [("answer", 403)]
    outcome = cli("model")
    assert outcome.status == 1
    assert "answered 403 Forbidden" in outcome.err
    assert "tagloom model --from FOLDER" in outcome.err
