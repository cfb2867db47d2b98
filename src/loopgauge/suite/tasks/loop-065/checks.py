from datetime import date, timedelta

TODAY = date(2025, 3, 20)


def compare(t, current, *others, yanked=(), ages=None):
    """A release is months old unless `ages` gives its age in days."""
    releases = [
        {
            "version": version,
            "published": TODAY - timedelta((ages or {}).get(version, t.random.randint(100, 300))),
            "yanked": version in yanked,
        }
        for version in (current, *others)
    ]
    t.random.shuffle(releases)
    t.same(current, releases, TODAY)


def check_highest_version(t):
    compare(t, "1.2.3")
    compare(t, "1.2.3", "1.2.2", "0.9.9")
    compare(t, "1.2.3", "1.2.4", yanked=["1.2.4"])
    compare(t, "1.2.9", "1.2.10")
    compare(t, "1.3.0-rc.2", "1.3.0", "1.2.0")
    compare(t, "1.3.0", "1.3.0-rc.2")
    compare(t, "1.2.3", "1.2.4", "1.2.2", yanked=["1.2.3"])
    versions = [f"3.{minor}.{patch}" for minor in (0, 2, 9, 10, 21) for patch in (0, 3, 11)]
    for _ in range(8):
        current, *others = t.random.sample(versions, 6)
        compare(t, current, *others, yanked=t.random.sample(others, 2))


def check_major_versions(t):
    compare(t, "2.4.1", "2.5.0", "3.0.0", "4.1.0")
    compare(t, "2.4.1", "3.0.0", "3.2.0", "10.0.0")
    compare(t, "2.4.1", "2.4.2", "3.0.0", "4.0.1", "5.0.0", yanked=["2.4.2", "3.0.0"])
    versions = [f"{major}.{minor}.0" for major in (1, 2, 3, 11) for minor in (0, 4, 12)]
    for _ in range(6):
        compare(t, *t.random.sample(versions, 5))


def check_prereleases(t):
    compare(t, "2.4.1", "2.4.2", "2.5.0-rc.1", "2.6.0-beta.1")
    compare(t, "2.4.1", "2.5.0-alpha.3")
    compare(t, "2.5.0-beta.2", "2.5.0-beta.10", "2.5.0-alpha.11", "2.4.1")
    compare(t, "2.5.0-beta.2", "2.5.0-rc.9", "2.5.0-rc.10")
    compare(t, "2.5.0-rc.1", "2.5.0", "2.6.0-alpha.1")


def check_release_age(t):
    for age in (0, 2, 3, 13, 14, t.random.randint(4, 12)):
        compare(t, "2.4.1", "2.4.2", "2.5.0", ages={"2.5.0": age})
    compare(t, "2.4.1", "2.4.2", ages={"2.4.2": 1})


def check_yanked_pin(t):
    compare(t, "2.4.1", "2.4.0", "2.3.9", yanked=["2.4.1"])
    compare(
        t, "2.11.0", "2.12.0", "2.10.1", "2.10.0", "2.9.0", yanked=["2.11.0", "2.12.0", "2.10.1"]
    )
    compare(t, "2.0.0", "1.9.0", yanked=["2.0.0"])
    compare(t, "2.4.1", "2.4.0", "2.4.2", yanked=["2.4.1"])
