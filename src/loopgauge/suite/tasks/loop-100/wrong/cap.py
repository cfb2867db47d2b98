def retry_delays(first, cap, timeout, deadline):
    if min(first, cap, timeout, deadline) < 1:
        raise ValueError("every argument must be at least 1")
    waits, wait, now = [], first, timeout
    while (spare := deadline - now - timeout) >= 1:
        waits.append(min(wait, spare))
        now += waits[-1] + timeout
        wait = min(2 * wait, cap)
    return waits
