"""SigLIP 2 itself. benchmarks/make_reference.py made the reference vectors with `transformers`."""

import json
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from engine.features.neural import towers
from engine.features.neural.preparing import generated_picture
from engine.features.neural.prompts import thorough_word_vector, word_vector
from engine.features.neural.runtime import ImageEncoder
from engine.workflows.words.built_in import built_in
from tests.helpers import run_tagloom

REFERENCE = np.load(Path(__file__).with_name("reference.npz"))


def test_the_graphs_agree_with_transformers(real_model):
    exact = ImageEncoder(towers.image_tower(real_model.published_weights("image"), 32))
    for seed, expected in enumerate(REFERENCE["pictures"]):
        assert exact(generated_picture(seed)) @ expected > 0.9999
        unmerged, merged = (
            real_model.image_encoder(m)(generated_picture(seed)) for m in (False, True)
        )
        assert unmerged @ expected > 0.98
        assert 0.95 < merged @ unmerged < 0.9999
    for text, expected in zip(REFERENCE["texts"], REFERENCE["text_vectors"], strict=True):
        assert real_model.text_encoder()(str(text)) @ expected > 0.98


def test_the_shipped_word_vectors_are_the_encoders(real_model):
    words = built_in()
    for index in (0, 700, len(words.names) - 1):
        for way, cosine in ((thorough_word_vector, 0.97), (word_vector, 0.85)):
            fresh = words.centred(way(real_model.text_encoder(), words.names[index]))
            assert fresh @ words.vectors[index] > cosine


def test_from_a_folder_to_a_sidecar(real_model, folder, tmp_path):
    board = Image.new("RGB", (400, 400), "white")
    for x, y in np.ndindex(8, 8):
        if (x + y) % 2:
            ImageDraw.Draw(board).rectangle([50 * x, 50 * y, 50 * x + 49, 50 * y + 49], "black")
    board.save(folder / "board.png")
    (tmp_path / "words.txt").write_text("elephant\ncheckerboard\nbanana\n")
    suggested = run_tagloom(
        "suggest", folder, "--vocabulary", tmp_path / "words.txt", "--top", 3, "--json"
    )
    assert json.loads(suggested.stdout)["suggestions"][0]["keyword"] == "checkerboard"
    assert (
        run_tagloom("search", "a black and white checkerboard", "--paths").stdout
        == f"{folder / 'board.png'}\n"
    )
    assert run_tagloom("tag", folder, "--add", "checkerboard").returncode == 0
    assert run_tagloom("export", folder).returncode == 0
    assert "<rdf:li>checkerboard</rdf:li>" in (folder / "board.png.xmp").read_text(encoding="utf-8")
