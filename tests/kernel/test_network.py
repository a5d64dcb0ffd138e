import numpy as np
from hypothesis import given, settings

from spades.kernel import features, guessing
from spades.kernel.duel import deal
from spades.kernel.network import pack, run
from spades.kernel.policy import make_choice, open_choices
from spades.kernel.scratch import new_scratch, random_card
from spades.kernel.translate import start_of_hand
from spades.kernel.weights import load_networks, save_networks
from tests.games import any_rules, seeds


def halved(numbers):
    return (numbers.astype(np.float32).view(np.uint32) >> 16).astype(np.uint16)


def widened(layer):
    return (layer.astype(np.uint32) << 16).view(np.float32)


def random_layers(seed):
    generator = np.random.default_rng(seed)
    return [halved(generator.normal(size=shape)) for shape in [(90, 384), (385, 128), (129, 9)]]


def flags_of(scratch):
    return sorted(scratch["rows"][: scratch["used"]])


def test_a_packed_network_computes_what_matrix_products_do():
    layers, flags, scratch = random_layers(0), [0, 7, 41, 89], new_scratch(0)
    units = widened(layers[0])[flags].sum(axis=0)
    for layer in map(widened, layers[1:]):
        units = np.maximum(units, 0) @ layer[:-1] + layer[-1]
    scratch["rows"][:4], scratch["used"] = flags, 4
    run(pack(layers), scratch)
    np.testing.assert_allclose(scratch["sums"][:9], units, rtol=1e-4)


def test_saved_networks_load_as_they_were(tmp_path):
    layers = {name: random_layers(seed) for seed, name in enumerate(["cards", "bids", "critic"])}
    save_networks(tmp_path / "networks.npz", layers)
    loaded = load_networks(tmp_path / "networks.npz")._asdict()
    for name in layers:
        np.testing.assert_array_equal(loaded[name], pack(layers[name]))


@settings(max_examples=30, deadline=None)
@given(any_rules, seeds)
def test_inputs_fit_their_networks_and_show_a_player_no_other_hand(rules, seed):
    """The kernel checks no bounds, so an input out of range would read stray memory."""
    position, scratch = start_of_hand(rules, seed % 4)[0], new_scratch(seed)
    tells = np.zeros(1, guessing.TELLS)[0]

    def describe_tells(position, scratch):
        return guessing.describe_tells(position, tells, scratch)

    def checked(describe, position, inputs, most_flags=features.MOST_FLAGS):
        end, flags = describe(position, scratch), flags_of(scratch)
        assert flags[0] == 0 and flags[-1] < end <= inputs
        assert len(set(flags)) == len(flags) <= most_flags
        return flags

    deal(position, scratch)
    while position["tricks_left"]:
        blindfold = np.array([position])[0]
        blindfold["hands"][np.arange(4) != position["turn"]] = 0
        readers = [(features.describe_bid, features.BID_INPUTS)]
        choice = random_card(scratch, open_choices(position))
        if not position["bids_due"]:
            readers = [
                (features.describe_play, features.CARD_INPUTS),
                (describe_tells, guessing.GUESS_INPUTS, guessing.MOST_TELLS),
            ]
            if not position["in_trick"]:
                checked(features.describe_table, position, features.CRITIC_INPUTS)
            guessing.note_play(tells, position, choice)
        for describe, *limits in readers:
            assert checked(describe, position, *limits) == checked(describe, blindfold, *limits)
        make_choice(position, choice)
