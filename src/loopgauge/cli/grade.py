def grade() -> None:
    pass
