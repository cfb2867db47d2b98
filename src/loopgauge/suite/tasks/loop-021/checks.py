"""Only their own checks see a 3xx or 4xx status, or replay into a queue that is not empty."""

from copy import deepcopy


class Rig:
    """An adapter with scripted endpoints. A subscription is named after its endpoint's host."""

    def __init__(self, module, delays, replies):
        self.replies, self.sent, self.subs = deepcopy(replies), {}, {}
        self.api = module.WebhookAdapter(self.send, list(delays))

    def send(self, url, payload):
        host = url.removeprefix("https://").removesuffix(".example")
        self.sent.setdefault(host, []).append(deepcopy(payload))
        reply = (self.replies.get(host) or [200]).pop(0)
        if reply == "timeout":
            raise TimeoutError("no answer")
        return reply

    def do(self, method, *args):
        """What can be seen of one step: its result, and what each endpoint was sent."""
        self.sent, result = {}, None
        if method == "subscribe":
            name, pattern = args
            self.subs[name] = self.api.subscribe(f"https://{name[0]}.example", pattern)
        elif method == "publish":
            self.api.publish(args[0], {"n": args[1]})
        elif method == "run":
            result = self.api.run(*args)
        else:
            try:
                answer = getattr(self.api, method)(self.subs[args[0]])
                result = deepcopy(list(answer)) if method in ("pending", "failed") else None
            except KeyError:
                result = "KeyError"
        return {"result": result, "sent": self.sent}


def compare(t, delays, replies, script):
    """A script is steps such as `publish order.paid 1`, with semicolons between them."""
    rigs = [Rig(module, delays, replies) for module in (t.reference, t.solution)]
    steps = [step.strip() for step in script.split(";")]
    for at, step in enumerate(steps, 1):
        words = [int(word) if word.isdigit() else word for word in step.split()]
        expected, actual = (rig.do(*words) for rig in rigs)
        assert actual == expected, (
            f"expected {expected}, got {actual} with delays {delays} and replies {replies}, "
            f"after {'; '.join(steps[:at])}"
        )


def check_subscriptions(t):
    types = ["order.paid", "order", "orders.new", "order.item.added", "order.paid.late", "x.order."]
    published = "; ".join(f"publish {name} {n}" for n, name in enumerate(types))
    compare(
        t,
        [5],
        {},
        "publish order.paid 9; subscribe a order.*; subscribe b order.paid; subscribe c *; "
        f"subscribe d order*; {published}; pending a; pending b; run 0; run 0; pending c",
    )
    compare(
        t,
        [5],
        {"b": [503]},
        "subscribe a1 e; subscribe a2 e; subscribe b e; publish e 1; publish e 1; run 0; "
        "unsubscribe b; unsubscribe a1; subscribe b2 e; pending b; failed b; replay b; "
        "unsubscribe b; publish e 2; run 5",
    )


def check_ordering(t):
    compare(
        t,
        [10, 30],
        {"a": [202, "timeout", 204, 500]},
        "subscribe a *; subscribe b *; publish x 1; publish y 2; publish x 3; run 0; "
        "publish y 4; run 5; pending a; run 10; pending a; run 20; pending a",
    )


def check_backoff(t):
    start = "subscribe a e; publish e 1; publish e 2; "
    for delays, times in [
        ([10, 30], [0, 0, 9, 10, 39, 40, 49, 50]),
        ([10, 30, 5], [7, 100, 101, 129, 130, 1000, 1009, 1010]),
        ([], [0, 1]),
    ]:
        runs = "; ".join(f"run {now}; failed a" for now in times)
        compare(t, delays, {"a": [503, "timeout", 500, 502, 504]}, f"{start}{runs}; pending a")


def check_fresh_start(t):
    compare(
        t,
        [10],
        {"a": [503] * 7, "b": [503] * 2},
        "subscribe a e; subscribe b e; replay a; publish e 1; publish e 2; run 0; run 10; run 20; "
        "failed a; replay a; replay a; failed a; pending a; failed b; run 20; run 29; run 30; "
        "run 40; failed a; pending a",
    )


def check_snapshots(t):
    rig = Rig(t.solution, [5], {"a": [503]})
    rig.do("subscribe", "a", "e")
    payload = {"total": 5, "items": [{"sku": "mug"}]}
    rig.api.publish("e", payload)
    for now in (0, 5):
        payload["total"] += 1
        payload["items"][0]["sku"] = f"changed at {now}"
        sent = rig.do("run", now)["sent"]
        assert sent == {"a": [{"total": 5, "items": [{"sku": "mug"}]}]}, (
            f"the publisher changed its payload afterwards, and {sent} was sent"
        )


def check_client_errors(t):
    script = "subscribe a e; publish e 1; publish e 2; run 0; failed a; run 10; failed a"
    for status in (302, 400, 401, 404, 408, 410, 422, 429, 500, 501):
        compare(t, [10], {"a": [status]}, script)


def check_replay_position(t):
    start = "subscribe a e; publish e 1; publish e 2; run 0; run 10; run 20; run 30; run 50; "
    start += "run 60; failed a; publish e 3; publish e 4; "
    compare(t, [10, 20], {"a": [503] * 6}, start + "replay a; pending a; run 60")
    for later in ([], [200, 200, 503]):
        end = "run 60; replay a; pending a; run 61; run 70; pending a; run 80; run 90; pending a"
        compare(t, [10, 20], {"a": [503] * 7 + later}, start + end)


def check_mixed_use(t):
    replies = {host: t.random.choices([200, 201, 500, 503, "timeout"], k=30) for host in "abc"}
    steps, now = ["subscribe a *", "subscribe b order.*", "subscribe c user.new"], 0
    for n in range(30):
        if t.random.random() < 0.45:
            steps.append(f"publish {t.random.choice(['order.paid', 'user.new'])} {n}")
        else:
            now += t.random.choice([0, 2, 3, 8])
            steps.append(f"run {now}")
    steps += [f"{method} {host}" for method in ("pending", "failed") for host in "abc"]
    compare(t, [3, 8], replies, "; ".join(steps))
