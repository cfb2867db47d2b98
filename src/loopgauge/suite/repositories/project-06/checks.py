import io
import json
import tempfile
from pathlib import Path

# Applications are called as WSGI callables, so no socket is opened. Each check looks only at the
# headers that it is about. A list may be sent in one header or several, in any order.

SHOP, TRADE, OTHER = "https://shop.example", "https://trade.example", "https://other.example"


def call(app, path, origin=None, method="GET", **more):
    environ = {
        "REQUEST_METHOD": method,
        "PATH_INFO": path,
        "SCRIPT_NAME": "",
        "QUERY_STRING": "",
        "SERVER_NAME": "depot.example",
        "SERVER_PORT": "443",
        "SERVER_PROTOCOL": "HTTP/1.1",
        "wsgi.url_scheme": "https",
        "wsgi.input": io.BytesIO(),
        "wsgi.errors": io.StringIO(),
        **({"HTTP_ORIGIN": origin} if origin else {}),
        **more,
    }
    got = {}

    def start_response(status, headers, exc_info=None):
        got["status"] = int(status[:3])
        for name, value in headers:
            got.setdefault(name.lower().removeprefix("access-control-"), []).append(value)

    body = app(environ, start_response)
    got["body"] = b"".join(body).decode()
    getattr(body, "close", str)()
    return got


def ask(app, path, origin, method, **more):
    return call(app, path, origin, "OPTIONS", HTTP_ACCESS_CONTROL_REQUEST_METHOD=method, **more)


def items(got, name):
    return sorted(
        {item.strip().lower() for value in got.get(name, ()) for item in value.split(",")}
    )


def methods(got):
    """HEAD and OPTIONS may be listed or not."""
    return [name for name in items(got, "allow-methods") if name not in ("head", "options")]


def allowed(got):
    return got.get("allow-origin")


def ok(**wildcards):
    return "ok"


def depot(**settings):
    import bottle

    app = bottle.Bottle()
    app.install(bottle.CORSPlugin(**settings))
    app.route("/orders/<number:int>", ["GET", "PUT"], ok)
    app.post("/quotes", callback=ok)
    return app


def configure(app, text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "depot.ini").write_text("[cors]\n" + text)
        app.config.load_config(str(Path(folder, "depot.ini")))


def from_each(listed, origins):
    app = depot(origins=listed)
    answers = [call(app, "/orders/1", origin) for origin in origins]
    return [(got["status"], got["body"], allowed(got)) for got in answers]


def check_origins(t):
    near = [SHOP + ".other.example", SHOP + ":8443", "http://shop.example", "https://shop", "null"]
    t.agree(from_each, [SHOP, TRADE], [SHOP, TRADE, OTHER, None, *near])


def preflights(shop, other):
    app = depot(origins=[shop])
    ran = []
    app.delete("/drafts/<name>", callback=lambda name: ran.append(name))
    put = ask(app, "/orders/7", shop, "PUT", HTTP_ACCESS_CONTROL_REQUEST_HEADERS="x-yard, x-van")
    answers = [put, ask(app, "/quotes", shop, "POST"), ask(app, "/drafts/a", shop, "DELETE")]
    return {
        "answers": [(got["status"], allowed(got), methods(got)) for got in answers],
        "headers": items(put, "allow-headers"),
        "handlers run": ran,
        "another site": allowed(ask(app, "/orders/7", other, "PUT")),
        "no preflight": call(app, "/orders/7", None, "OPTIONS")["status"],
    }


def check_preflight(t):
    t.agree(preflights, SHOP, OTHER)


def with_cookies(shop):
    app = depot(origins=[shop])
    answers = call(app, "/orders/1", shop), ask(app, "/orders/1", shop, "PUT")
    return [got.get("allow-credentials") for got in answers]


def check_cookies_everywhere(t):
    t.agree(with_cookies, SHOP)


def unusual_answers(shop):
    import bottle

    app = depot(origins=[shop])

    def late():
        bottle.abort(409)
        yield "never"

    def doorkeeper():
        if bottle.request.path == "/locked":
            bottle.abort(401)

    app.add_hook("before_request", doorkeeper)
    app.error(410)(lambda error: bottle.HTTPResponse("gone", 410))
    routes = {
        "/abort": lambda: bottle.abort(403),
        "/crash": lambda: 1 / 0,
        "/moved": lambda: bottle.redirect("/orders/1"),
        "/object": lambda: bottle.HTTPResponse({"a": 1}, 201),
        "/file": lambda: bottle.static_file("README.rst", root="."),
        "/late": late,
        "/handled": lambda: bottle.abort(410),
        "/locked": ok,
    }
    for path, callback in routes.items():
        app.get(path, callback=callback)
    answers = {path: call(app, path, shop) for path in (*routes, "/nowhere", "/quotes")}
    return {path: (got["status"], allowed(got)) for path, got in answers.items()}


def check_every_answer(t):
    t.agree(unusual_answers, SHOP)


def varying(origins):
    import bottle

    app = depot(origins=origins[:1])
    app.get("/stock", callback=lambda: bottle.response.set_header("Vary", "Accept-Language"))
    answers = [call(app, path, origin) for path in ("/orders/1", "/stock") for origin in origins]
    return [
        [name in items(got, "vary") for name in ("origin", "accept-language")] for got in answers
    ]


def check_caches(t):
    t.agree(varying, [SHOP, OTHER, None])


def one_object(origins):
    import bottle

    app, closed = depot(origins=origins[:2]), bottle.HTTPResponse("closed", 503)
    app.get("/closed", callback=lambda: closed)
    return [allowed(call(app, "/closed", origin)) for origin in origins]


def check_shared_response(t):
    t.agree(one_object, [SHOP, TRADE, OTHER, None, SHOP])


def skipping(shop):
    import bottle

    app = bottle.Bottle()
    plugin = app.install(bottle.CORSPlugin(origins=[shop]))
    skips = {"/all": True, "/instance": [plugin], "/class": [bottle.CORSPlugin], "/json": ["json"]}
    for path, skip in skips.items():
        app.put(path, callback=ok, skip=skip)

    def reachable(path):
        return allowed(call(app, path, shop, "PUT")), allowed(ask(app, path, shop, "PUT"))

    installed = {path: reachable(path) for path in skips}
    app.uninstall(plugin)
    return installed, reachable("/json")


def check_plugin_rules(t):
    t.agree(skipping, SHOP)


def mounted(shop):
    import bottle

    app, yard, mill = depot(origins=[shop]), bottle.Bottle(), bottle.Bottle()
    app.install(lambda callback: lambda **wildcards: "wrapped")
    mill.install(bottle.CORSPlugin(origins=[shop]))
    for prefix, child in (("/yard/", yard), ("/mill/", mill)):
        child.put("/vans", callback=ok)
        app.mount(prefix, child)

    def invoices(environ, start_response):
        start_response("200 OK", [("Content-Type", "text/plain")])
        return [b"ok"]

    def is_cleared(path):
        got = ask(app, path, shop, "PUT")
        return got["status"] == 204 and allowed(got) == [shop]

    app.mount("/invoices/", invoices)
    answers = {path: call(app, path, shop, "PUT") for path in ("/yard/vans", "/invoices/1")}
    return (
        {path: (got["body"], allowed(got)) for path, got in answers.items()},
        is_cleared("/yard/vans"),
        is_cleared("/mill/vans"),
        allowed(call(app, "/mill/vans", shop, "PUT")),
    )


def check_mounted_apps(t):
    t.agree(mounted, SHOP)


def with_options_route(shop):
    import bottle

    app = depot(origins=[shop])
    app.route("/quotes", "OPTIONS", lambda: bottle.response.set_header("Upload-Max-Size", "5"))
    answers = ask(app, "/quotes", shop, "POST"), call(app, "/quotes", None, "OPTIONS")
    return [(got["status"], got.get("upload-max-size"), allowed(got)) for got in answers]


def check_own_options(t):
    t.agree(with_options_route, SHOP)


def with_doorkeeper(shop):
    import bottle

    statuses = []
    for hook_first in (True, False):
        app = bottle.Bottle()
        steps = [
            lambda app=app: app.add_hook("before_request", lambda: bottle.abort(403)),
            lambda app=app: app.install(bottle.CORSPlugin(origins=[shop])),
        ]
        for step in steps if hook_first else steps[::-1]:
            step()
        app.put("/orders", callback=ok)
        answers = ask(app, "/orders", shop, "PUT"), call(app, "/orders", shop, "PUT")
        statuses.append([got["status"] for got in answers])
    return statuses


def check_request_hooks(t):
    t.agree(with_doorkeeper, SHOP)


def with_own_header(origins):
    import bottle

    app = depot(origins=origins[:1])
    app.get(
        "/prices", callback=lambda: bottle.response.set_header("Access-Control-Allow-Origin", "*")
    )
    return [allowed(call(app, "/prices", origin)) for origin in origins]


def check_own_header(t):
    t.agree(with_own_header, [SHOP, OTHER])


def asking_in_vain(shop):
    got = ask(depot(origins=[shop]), "/orders/1", shop, "DELETE")
    return got["status"], got["status"] == 204 and methods(got)


def check_unrouted_method(t):
    t.agree(asking_in_vain, SHOP)


def by_route(shop, trade):
    app = depot(origins=[shop], max_age=600, expose=["X-Stock"])
    app.get("/rates", callback=ok, cors={"origins": [trade]})
    app.put("/rates", callback=ok, cors={"max_age": 0})
    app.delete("/rates", callback=ok, cors={"origins": [trade]})
    plain = depot(origins=[shop])
    plain.get("/list", callback=ok, cors={"expose": ["X-Page", "X-Pages"]})
    return {
        "trade": [allowed(call(app, "/rates", trade, method)) for method in ("GET", "PUT")],
        "trade asks": [allowed(ask(app, "/rates", trade, method)) for method in ("DELETE", "PUT")],
        "elsewhere": allowed(call(app, "/orders/1", trade)),
        "max age": [
            ask(app, "/orders/1", shop, "PUT").get("max-age"),
            ask(app, "/rates", shop, "PUT").get("max-age"),
            ask(app, "/rates", trade, "DELETE").get("max-age"),
            ask(plain, "/orders/1", shop, "PUT").get("max-age"),
        ],
        "exposed": [
            items(call(app, "/rates", trade), "expose-headers"),
            items(call(plain, "/list", shop), "expose-headers"),
            items(call(plain, "/orders/1", shop), "expose-headers"),
        ],
    }


def check_route_settings(t):
    t.agree(by_route, SHOP, TRADE)


def from_file(shop, trade, other):
    app = depot()

    def who():
        origins = (shop, trade, other, "https://shop")
        return [allowed(call(app, "/orders/1", origin)) for origin in origins]

    configure(app, f"origins = {shop}, {trade}\nmax_age = 600\nexpose = X-Page, X-Pages\n")
    before = who(), items(call(app, "/orders/1", shop), "expose-headers")
    max_age = ask(app, "/orders/1", trade, "PUT").get("max-age")
    configure(app, f"origins = {other}\n")
    return before, max_age, who()


def check_config_file(t):
    t.agree(from_file, SHOP, TRADE, OTHER)


def on_a_route_of_its_own(shop, trade):
    given, filed = depot(origins=[shop]), depot()
    configure(filed, f"origins = {shop}\n")
    for app in (given, filed):
        app.get("/rates", callback=ok, cors={"origins": [trade]})
    return [allowed(call(app, "/rates", shop)) for app in (given, filed)]


def check_route_origins(t):
    t.agree(on_a_route_of_its_own, SHOP, TRADE)


def set_twice(shop, trade):
    app = depot(origins=[shop])
    configure(app, f"origins = {trade}\n")
    return [allowed(call(app, "/orders/1", origin)) for origin in (shop, trade)]


def check_file_or_argument(t):
    t.agree(set_twice, SHOP, TRADE)


def cookies_by_choice(shop):
    def cookies(app, path="/orders/1"):
        answers = call(app, path, shop, "PUT"), ask(app, path, shop, "PUT")
        return [(allowed(got), got.get("allow-credentials") == ["true"]) for got in answers]

    off, on, filed = depot(origins=[shop]), depot(origins=[shop], credentials=True), depot()
    off.put("/basket", callback=ok, cors={"credentials": True})
    on.put("/basket", callback=ok, cors={"credentials": False})
    found = [cookies(app, path) for app in (off, on) for path in ("/orders/1", "/basket")]
    for word in ("true", "false"):
        configure(filed, f"origins = {shop}\ncredentials = {word}\n")
        found.append(cookies(filed))
    return found


def check_cookies_by_choice(t):
    t.agree(cookies_by_choice, SHOP)


def check_subdomains(t):
    hosts = [
        "https://north.branch.example",
        "https://yard-2.branch.example",
        "https://branch.example",
        "https://northbranch.example",
        "https://north.branchxexample",
        "https://north.branch.example.other.example",
        "https://north.branch.example:8443",
        "http://north.branch.example",
    ]
    t.agree(from_each, [SHOP, "https://*.branch.example"], [SHOP, *hosts])


def check_wildcard_depth(t):
    t.agree(from_each, ["https://*.branch.example"], ["https://test.north.branch.example"])


def received(kind, text, piece):
    import bottle

    class Trickle:
        source = io.BytesIO(text.encode() + b"the next request")

        def read(self, size=piece):
            return self.source.read(min(size, piece))

    def echo():
        request = bottle.request
        if "json" in kind:
            return json.dumps(request.json)
        if "form" in kind:
            return json.dumps(dict(request.forms))
        return str(len(request.body.read()))

    app = bottle.Bottle()
    app.post("/", callback=echo)
    more = {"wsgi.input": Trickle(), "CONTENT_TYPE": kind, "CONTENT_LENGTH": str(len(text))}
    got = call(app, "/", None, "POST", **more)
    return got["status"], got["body"][-200:]


def check_slow_json(t):
    t.agree(received, "application/json", json.dumps({"planks": list(range(900))}), 1400)


def check_slow_form(t):
    t.agree(received, "application/x-www-form-urlencoded", "wood=larch&length=4800&count=120", 30)


def check_slow_upload(t):
    t.agree(received, "application/octet-stream", "drawing " * 2000, 1400)
