"""Every number that shapes the built-in model's scores. docs/model.md has the formula."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Parameters:
    """`python -m benchmarks.fit` fits them on training photos and writes parameters.json.

    Weights turn cosines into log-odds. A variance is that of a normal prior on a change.
    """

    # A word's detector.
    whole_weight: float  # of the word's cosine with the whole picture
    region_weight: float  # of its cosine with the best regions
    bias_weights: tuple[float, ...]  # of `words.traits`
    kinship_sharpness: float  # how fast a labelled word's own bias fades for words less like it
    subject_weight: float  # what a built-in word gains by being the best for the whole picture
    parent_lift: float  # the most that it gains from its surest child

    # A description's detector.
    description_whole_weight: float
    description_region_weight: float
    description_bias: float

    # A picture that was analysed without regions.
    guess_gain: float  # how far its regions are taken to follow the whole picture
    guess_lead: float  # standard deviations by which its best region would lead the others

    # A keyword that is known by its examples.
    prototype_weights: tuple[tuple[float, ...], ...]  # for each term, of `Prototype.traits`
    example_region_weight: float  # of the examples' own regions, beside the stand-in word
    trust_weights: tuple[float, ...]  # of `learner.signs_of_trust`

    # How far tagged photos may move a detector.
    direction_variance: float
    private_variance: float  # in its place, for a keyword that is known by its examples
    bias_variance: float
    selection_variance: float  # of what it explains that the user went looking for examples
    thorough_from: float  # a keyword on this share of its photos counts as always tagged

    # Propagation from the tagged photos that rebuild a photo.
    sure_logit: float  # to which a copy of a tagged photo is drawn
    propagation_power: float  # of a tagged photo's cosine: the higher, the more only copies count
