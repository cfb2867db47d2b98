def pytest_pycollect_makeitem(name):
    """Some test modules import unittest's `TestSuite`, which pytest would take for a test."""
    return [] if name == "TestSuite" else None
