import gzip
import os
from datetime import datetime, timedelta, timezone
from pathlib import Path
from types import SimpleNamespace

# Only what a visitor gets is compared. A page says "old" until the scenario changes it, so a
# visitor who still reads "old" was answered from the cache.


def site(view, **options):
    from webob.cache import CacheMiddleware
    from webob.dec import wsgify

    world = SimpleNamespace(now=1_700_000_000.0, text="old", calls=0, trouble=None)

    @wsgify
    def app(req):
        world.calls += 1
        if world.trouble is not None:
            raise world.trouble
        return view(req, world.text)

    return CacheMiddleware(app, clock=lambda: world.now, **options), world


def page(req, text, control="max-age=60", **more):
    from webob import Response

    return Response(text, cache_control=control, **more)


def visit(app, path="/a", method="GET", **headers):
    from webob import Request

    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return Request.blank(path, method=method, headers=headers).get_response(app)


def reads(app, path="/a", **headers):
    """A failure may come as a status or as an exception."""
    try:
        resp = visit(app, path, **headers)
        return "fails" if resp.status_code >= 500 else resp.text
    except RuntimeError:
        return "fails"


def warmed(view, **options):
    cache, world = site(view, **options)
    reads(cache)
    world.text = "new"
    return cache, world


def repeated_visits():
    cache, world = warmed(lambda req, text: page(req, text, content_type="text/plain"))
    world.now += 45
    again = visit(cache)
    found = [again.status_code, again.content_type, again.text, again.age, world.calls]
    found += [reads(cache, "/b"), reads(cache, "/a?route=3")]
    world.now += 20
    found.append(reads(cache))
    world.text = "newer"
    found += [reads(cache), visit(cache, method="POST").text]
    return found


def check_keeps_pages(t):
    t.agree(repeated_visits)


def personal_pages():
    from webob import Response

    found = []
    for control in ("max-age=60, private", "max-age=60, no-store"):
        found.append(reads(warmed(lambda req, text, c=control: page(req, text, c))[0]))
    found.append(reads(warmed(lambda req, text: Response(text, cache_expires=0))[0]))
    cache, _ = site(lambda req, text: page(req, "crew" if req.authorization else "public"))
    crew = {"Authorization": "Basic Y3Jldzp4"}
    return found, reads(cache, **crew), reads(cache), reads(cache, **crew)


def check_personal_pages(t):
    t.agree(personal_pages)


def variants():
    def view(req, text):
        words = [text, req.path_info_pop(), req.domain, req.headers.get("Accept-Language", "en")]
        resp = page(req, " ".join(words), vary=["Accept-Language"])
        resp.headers.add("Vary", "Accept-Encoding")
        if "gzip" in req.headers.get("Accept-Encoding", ""):
            resp.encode_content("gzip")
        return resp

    cache, world = site(view)
    found = []
    for world.text in ("old", "new"):
        for path, headers in (
            ("/a", {"Accept_Encoding": "gzip"}),
            ("/a", {}),
            ("/a", {"Accept_Language": "fr"}),
            ("/b", {}),
            ("http://freight.ferry.example/a", {}),
        ):
            resp = visit(cache, path, **headers)
            body = gzip.decompress(resp.body) if resp.content_encoding else resp.body
            found.append((resp.content_encoding, body))
    return found


def check_right_variant(t):
    t.agree(variants)


def partial_answers():
    def view(req, text):
        return page(req, "07:20 09:50", etag="x", conditional_response=True)

    found = []
    for how in ({"If_None_Match": '"x"'}, {"Range": "bytes=0-4"}, {"method": "HEAD"}):
        cache, _ = site(view)
        answers = (visit(cache, **each) for each in (how, {}, how, {}))
        found.append([(resp.status_code, resp.body) for resp in answers])
    return found


def check_partial_answers(t):
    t.agree(partial_answers)


def error_formats():
    from webob import exc

    cache, _ = site(lambda req, text: exc.HTTPNotFound("No route.", cache_control="max-age=60"))
    answers = (visit(cache, Accept=kind) for kind in ("application/json", "text/html") * 2)
    return [(resp.status_code, resp.content_type) for resp in answers]


def check_error_formats(t):
    t.agree(error_formats)


def in_trouble(*waits, control="max-age=60"):
    from webob import exc

    found = []
    for trouble in (exc.HTTPInternalServerError(), exc.HTTPBadGateway(), RuntimeError("down")):
        cache, world = warmed(lambda req, text: page(req, text, control))
        world.trouble = trouble
        for wait in waits:
            world.now += wait
            found.append(reads(cache))
        world.trouble = None
        found.append(reads(cache))
    return found


def check_never_out_of_date(t):
    t.agree(in_trouble, 30, 40)


def with_a_cookie():
    def view(req, text):
        resp = page(req, text)
        resp.set_cookie("last_stop", text)
        return resp

    cache, world = site(view)
    answers = [visit(cache) for world.text in ("old", "new")]
    return [(resp.text, resp.headers.getall("Set-Cookie")) for resp in answers]


def check_set_cookie(t):
    t.agree(with_a_cookie)


def other_statuses():
    found = []
    for more in ({"status": 404}, {"status": 301, "location": "/b"}, {"status": 500}):
        cache, _ = warmed(lambda req, text, more=more: page(req, text, **more))
        resp = visit(cache)
        found.append((resp.status_code, resp.text))
    return found


def check_other_statuses(t):
    t.agree(other_statuses)


def queries():
    cache, world = site(page)
    reads(cache, "/a?route=3&via=x&via=y")
    world.text = "new"
    others = ("via=x&via=y&route=3", "route=3&via=x&via=y&utm_source=mail", "route=3&via=y&via=x")
    return [reads(cache, f"/a?{query}") for query in others]


def check_query_string(t):
    t.agree(queries)


def reloads():
    found = []
    for control in ("no-cache", "max-age=0"):
        cache, _ = warmed(page)
        found.append((reads(cache, Cache_Control=control), reads(cache)))
    return found


def check_reloads(t):
    t.agree(reloads)


def static_files():
    from webob import Response
    from webob.static import FileApp

    def view(req, text):
        Path("plan.txt").write_text(text)
        os.utime("plan.txt", (1_600_000_000, 1_600_000_000 + (text == "new")))
        return FileApp("plan.txt")

    cache, world = warmed(view)
    found = [reads(warmed(lambda req, text: Response(text))[0])]
    for wait in (1, 280, 40):
        world.now += wait
        found.append(reads(cache))
    return found


def check_static_files(t):
    t.agree(static_files)


def after_posts():
    from webob import exc

    def view(req, text):
        if req.method == "GET":
            return page(req, text)
        return exc.HTTPSeeOther(location="/a") if req.authorization else exc.HTTPUnauthorized()

    cache, _ = warmed(view)
    found = []
    for headers in ({}, {"Authorization": "Basic Y3Jldzp4"}):
        found.append((visit(cache, method="POST", **headers).status_code, reads(cache)))
    return found


def check_after_a_post(t):
    t.agree(after_posts)


def tagged(req, text):
    tags = {"/a": ["timetable", "route-3"], "/b": ["timetable", "route-30"]}.get(req.path)
    resp = page(req, text, vary=["Accept-Language"])
    if tags:
        resp.cache_tags = tags
    return resp


def purges():
    from webob import Response

    resp = Response(headerlist=[("Cache-Tag", "timetable, route-3")])
    found = [list(resp.cache_tags)]
    resp.cache_tags = ["fares", "route-1"]
    found.append(resp.headers["Cache-Tag"].replace(" ", ""))
    cache, world = site(tagged)
    for world.text, tag in (("old", "unused"), ("new", "route-3"), ("newer", "timetable")):
        cache.purge(tag)
        found += [reads(cache, path) for path in ("/a", "/b", "/c")]
        found.append(reads(cache, "/a", Accept_Language="fr"))
    return found


def check_purges(t):
    t.agree(purges)


def workers(text, purged):
    folder = os.path.abspath("kept-pages")
    os.makedirs(folder, exist_ok=True)
    (one, its_world), (other, _) = site(tagged, directory=folder), site(tagged, directory=folder)
    its_world.text = text
    found = [reads(one, "/a"), reads(one, "/b"), reads(other, "/a")]
    other.purge(purged)
    return found, reads(one, "/a"), reads(one, "/b")


def check_shared_by_workers(t):
    """Each scenario is a process of its own, and the files stay."""
    t.agree(workers, "first", "unused")
    t.agree(workers, "second", "route-3")


def tag_headers():
    cache, _ = site(tagged)
    ways = ({}, {}, {"method": "POST"}, {"Authorization": "Basic Y3Jldzp4"})
    return ["Cache-Tag" in visit(cache, **how).headers for how in ways]


def check_tag_header(t):
    t.agree(tag_headers)


def stand_ins():
    from webob import exc

    cache, world = warmed(page)
    world.now += 70
    world.trouble = RuntimeError("down")
    found = [visit(cache).age, reads(cache, "/b")]
    world.trouble = exc.HTTPNotFound()
    return in_trouble(70, 3560, 60), found, visit(cache).status_code


def check_stands_in(t):
    t.agree(stand_ins)


def own_limits():
    strict = in_trouble(70, control="max-age=60, must-revalidate")
    return strict, in_trouble(600, 100, control="max-age=60, stale-if-error=600")


def check_own_limits(t):
    t.agree(own_limits)


def purged_then_down():
    cache, world = warmed(tagged)
    cache.purge("route-3")
    world.now += 5
    world.trouble = RuntimeError("down")
    during = reads(cache)
    world.trouble = None
    return during, reads(cache)


def check_purged_copies(t):
    t.agree(purged_then_down)


def in_maintenance():
    from webob import exc

    cache, world = warmed(page)
    world.now += 70
    troubles = (exc.HTTPServiceUnavailable(), exc.HTTPServiceUnavailable(retry_after=900))
    return [visit(cache).status_code for world.trouble in troubles]


def check_maintenance(t):
    t.agree(in_maintenance)


def at_the_harbour():
    """13:40 in Greenwich."""
    return datetime(2025, 7, 5, 6, 40, tzinfo=timezone(timedelta(hours=-7)))


def polls():
    from webob import Response

    resp = Response("Cancelled.", conditional_response=True, last_modified=at_the_harbour())
    times = (f"Sat, 05 Jul 2025 13:{minute}:00 GMT" for minute in (39, 41))
    return [visit(resp, If_Modified_Since=since).status_code for since in times]


def check_boards_get_notices(t):
    t.agree(polls)


def response_dates():
    from webob import Response

    moment = at_the_harbour()
    resp = Response(expires=moment, retry_after=moment, date=moment.replace(tzinfo=None))
    return [resp.headers[name] for name in ("Expires", "Retry-After", "Date")]


def check_other_response_dates(t):
    t.agree(response_dates)


def request_dates():
    from webob import Request

    req = Request.blank("/", if_modified_since=at_the_harbour(), if_range=at_the_harbour())
    return req.headers["If-Modified-Since"], req.headers["If-Range"]


def check_request_dates(t):
    t.agree(request_dates)
