"""The vectors of a picture's regions."""

import numpy as np
import pytest
from PIL import Image

from engine.features.neural.encoder import ENCODER
from engine.workflows.words.built_in import built_in

CHESS = built_in().by_name["chess"]


@pytest.mark.parametrize("merging", [False, True])
def test_the_region_most_like_a_word_is_where_the_thing_is(real_model, merging):
    picture = Image.new("RGB", (224, 224), "skyblue")
    squares = np.indices((8, 8)).sum(axis=0) % 2 == 0
    picture.paste(Image.fromarray(squares).resize((64, 64)), (128, 32))
    regions = real_model.image_encoder(merging).with_regions(picture).regions
    row, column = divmod(int(np.argmax(regions @ built_in().vectors[CHESS])), ENCODER.grid)
    assert row in (1, 2)
    assert column in (4, 5)
