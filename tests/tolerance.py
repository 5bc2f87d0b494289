"""Comparing numbers with an absolute tolerance, and no relative one to hide behind."""

from numpy.testing import assert_allclose


def assert_close(actual, expected, within=1e-10):
    assert_allclose(actual, expected, rtol=0, atol=within, equal_nan=False)
