def propose_version(current, releases, today):
    """Drops the suffix, so a release candidate never moves to its final release."""

    def rank(version):
        return [int(part) for part in version.split("-")[0].split(".")]

    versions = [
        release["version"]
        for release in releases
        if not release["yanked"] and (today - release["published"]).days >= 3
    ]
    higher = [
        version
        for version in versions
        if "-" not in version
        and rank(version) > rank(current)
        and rank(version)[0] == rank(current)[0]
    ]
    return max(higher, key=rank, default=None)
