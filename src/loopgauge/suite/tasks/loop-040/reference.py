DEFAULT_QUIET = 300


def channels_for(alert, routes):
    while alert:
        if alert in routes:
            return routes[alert]
        alert = alert.rpartition(".")[0]
    return ["general"]


def route_alerts(events, routes, quiet):
    rule = INTENT["flapping"]
    deliveries, states, sent = [], {}, {}
    for time, alert, state in events:
        changed = states.get(alert) != state
        states[alert] = state
        urgent = rule == "changes_go_through" or (rule == "only_firing" and state == "firing")
        for channel in channels_for(alert, routes):
            last = sent.get((channel, alert, state))
            recent = last is not None and time - last < quiet.get(channel, DEFAULT_QUIET)
            if not recent or (changed and urgent):
                sent[channel, alert, state] = time
                deliveries.append((time, channel, alert, state))
    return deliveries
