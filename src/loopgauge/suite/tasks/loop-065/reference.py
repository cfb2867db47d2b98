STAGES = ["alpha", "beta", "rc", ""]
WAIT_DAYS = {"three_days": 3, "no_wait": 0, "two_weeks": 14}


def propose_version(current, releases, today):
    pinned = rank(current)
    suitable = [release["version"] for release in releases if is_suitable(release, current, today)]
    higher = [version for version in suitable if rank(version) > pinned]
    if INTENT["major_versions"] == "same_major":
        higher = in_major(higher, pinned[0])
    elif INTENT["major_versions"] == "stepwise" and higher:
        higher = in_major(higher, min(map(rank, higher))[0])
    if higher:
        return max(higher, key=rank)

    yanked = any(release["yanked"] for release in releases if release["version"] == current)
    if yanked and INTENT["yanked_pin"] == "downgrade":
        return max(in_major(suitable, pinned[0]), key=rank, default=None)
    return None


def rank(version):
    numbers, _, suffix = version.partition("-")
    stage, _, serial = suffix.partition(".")
    return *map(int, numbers.split(".")), STAGES.index(stage), int(serial or 0)


def in_major(versions, major):
    return [version for version in versions if rank(version)[0] == major]


def is_suitable(release, current, today):
    if release["yanked"] or (today - release["published"]).days < WAIT_DAYS[INTENT["release_age"]]:
        return False
    if "-" not in release["version"]:
        return True
    if INTENT["prereleases"] == "candidates":
        return "-rc." in release["version"]
    return INTENT["prereleases"] == "when_on_one" and "-" in current
