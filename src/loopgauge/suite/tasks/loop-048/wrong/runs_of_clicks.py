def group_visits(clicks, timeout):
    """Measures the timeout from the start of the visit."""
    visits, current = [], {}
    for click in sorted(clicks, key=lambda click: click["at"]):
        visitor = click["user"] or click["device"]
        if visitor not in current or click["at"] - current[visitor][0] > timeout:
            current[visitor] = click["at"], []
            visits.append(current[visitor][1])
        current[visitor][1].append(click["id"])
    return visits
