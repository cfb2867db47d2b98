from pathlib import Path


def holds_dataset(path):
    return False
