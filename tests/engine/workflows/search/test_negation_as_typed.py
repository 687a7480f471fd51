"""Negations in whole sentences, and beside names and captions that have the same words."""

from tests.engine.workflows.search.test_plain_words import wrong_answers


def test_a_negation_holds_however_it_is_worded(album):
    album.add("dog", "car", tags=["dog"])
    album.add("both", "car", tags=["dog", "cat"])
    album.add("shore", "beach", tags=["dog", "beach"])
    album.add("doubt", "cat", tags=["Pas de Calais"], caption="Without a doubt, not on purpose")
    album.add("life", "cat", tags=["No Man's Land"], caption="Life without Cat")
    album.analyse()
    assert not wrong_answers(
        album,
        {
            "dog shore": "dog without any cats; dog without a cat; dog w/o cat; dog WITHOUT Cat"
            "; dogs that don't have cats; chien sans chat; chien pas de chat; cane senza gatto",
            "both dog": "dogs that are not on the beach; dogs that aren't on the beach"
            "; Hunde, die nicht am Strand sind; perros que no están en la playa"
            "; cani ma non in spiaggia; 除了海滩以外的狗",
            "doubt": "without a doubt; pas de calais",
            "life": "no mans land",
        },
    )


def test_stars_and_cameras_as_photographers_write_them(album):
    album.add("nikon", camera="NIKON D750", rating=5)
    album.add("canon", camera="Canon R6", rating=4)
    album.analyse()
    assert not wrong_answers(album, {"nikon": "5*; 5★; shot on Nikon"})
