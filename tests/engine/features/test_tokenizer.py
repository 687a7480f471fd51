import tokenizers
from hypothesis import given
from hypothesis import strategies as st

from engine.features.neural.checked_file import CheckedFile
from engine.features.neural.tokenizer import Tokenizer
from engine.workflows.words.thesaurus import built_in_thesaurus


def test_it_agrees_with_the_library(real_model, tmp_path):
    published, cache = real_model.folder / "text-tokenizer.json", CheckedFile(tmp_path / "a.npz")
    Tokenizer.cached(published, cache)
    ours = Tokenizer.cached(tmp_path / "not read", cache)
    theirs = tokenizers.Tokenizer.from_file(str(published)).compile()

    def agrees(text):
        expected = theirs.encode(" ".join(text.split()), add_special_tokens=False).ids
        assert ours(text).tolist() == list(filter(None, expected))

    for word in built_in_thesaurus().words[::10]:
        agrees(" ".join(name for names in word.names.values() for name in names[:1]))
    given(st.text(st.characters(codec="utf-8", exclude_characters="<[▁")))(agrees)()
