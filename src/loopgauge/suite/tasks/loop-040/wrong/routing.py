def route_alerts(events, routes, quiet):
    deliveries, sent = [], {}
    for time, alert, state in events:
        matching = [prefix for prefix in routes if f"{alert}.".startswith(f"{prefix}.")]
        channels = routes.get(max(matching, key=len, default=None)) or ["general"]
        for channel in channels:
            last, was = sent.get((channel, alert), (None, None))
            if was != state or time - last >= quiet.get(channel, 300):
                sent[channel, alert] = time, state
                deliveries.append((time, channel, alert, state))
    return deliveries
