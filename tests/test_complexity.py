"""When measuring stops, on exact times, so that a machine's speed is an input."""

import math

import pytest

from loopgauge.grading.harness.complexity import THRESHOLD, slope

MIN_N = 4096
slowness = pytest.mark.parametrize("slowness", [0.1, 0.25, 0.5, 1, 2])


@slowness
def test_a_square_behind_much_linear_work_is_followed_until_it_shows(slowness):
    found, _ = slope(lambda n: slowness * (9e-6 * n + 8e-9 * n * n), MIN_N)
    assert found > THRESHOLD + 0.1


@slowness
def test_n_log_n_passes(slowness):
    found, n = slope(lambda n: slowness * 2e-6 * n * math.log2(n), MIN_N)
    assert found < THRESHOLD - 0.25 and n >= MIN_N


def test_a_slope_that_stays_in_doubt_is_not_followed_for_ever():
    found, n = slope(lambda n: 8e-8 * n**1.4, MIN_N)
    assert found < THRESHOLD and n <= 8 * MIN_N
