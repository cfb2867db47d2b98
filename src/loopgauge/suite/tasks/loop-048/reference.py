def group_visits(clicks, timeout):
    visits, latest = [], {}
    for click in sorted(clicks, key=lambda click: click["at"]):
        if click["user"] is None and INTENT["signed_out"] == "dropped":
            continue
        visitor = visitor_of(click)
        last_at, visit = latest.get(visitor, (None, None))
        if visit is None or is_over(last_at, click["at"], timeout):
            visit = []
            visits.append(visit)
        visit.append(click["id"])
        latest[visitor] = click["at"], visit
    return visits


def visitor_of(click):
    if click["user"] is None:
        return None, click["device" if INTENT["signed_out"] == "by_device" else "id"]
    return click["user"], click["device"] if INTENT["devices"] == "apart" else None


def is_over(last_at, at, timeout):
    if INTENT["midnight"] == "splits" and at.date() != last_at.date():
        return True
    if INTENT["exact_timeout"] == "new_visit":
        return at - last_at >= timeout
    return at - last_at > timeout
