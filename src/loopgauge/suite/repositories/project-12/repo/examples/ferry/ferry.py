"""The ferry company's site."""

import os
from datetime import datetime, timedelta, timezone

from webob import Response, exc
from webob.dec import wsgify
from webob.static import DirectoryApp

HARBOUR_TIME = timezone(timedelta(hours=-7))
SAILINGS = {"1": ["07:00", "12:30", "18:00"], "3": ["07:20", "09:50", "16:10"]}
NOTICES = [(datetime(2025, 7, 4, 17, 5, tzinfo=HARBOUR_TIME), "The tea bar is closed.")]


def timetable(req):
    route = req.GET.get("route", "1")
    if route not in SAILINGS:
        raise exc.HTTPNotFound(f"There is no route {route}.", cache_control="max-age=600")
    french = req.accept_language.lookup(["en", "fr"], default="en") == "fr"
    lines = ["Départs" if french else "Departures", *SAILINGS[route]]
    if req.domain.startswith("freight."):
        lines.append("Lorries check in 45 minutes before.")
    if req.authorization:
        lines.append("Crew: relief mate on the first sailing.")
    resp = Response("\n".join(lines), conditional_response=True, vary=["Accept-Language"])
    resp.md5_etag()
    resp.cache_expires(300)
    return resp


def fares(req):
    stops = req.GET.getall("via")
    resp = Response(f"{' to '.join(stops)}: {4 + 3 * len(stops)} dollars")
    resp.cache_expires(3600)
    if stops:
        resp.set_cookie("last_stop", stops[-1])
    return resp


def boarding(req):
    resp = Response("Now boarding at berth 2.")
    resp.cache_expires(15, must_revalidate=True)
    return resp


def weather(req):
    resp = Response("Wind 4, sea slight.")
    resp.cache_expires(120, stale_if_error=600)
    return resp


def notices(req):
    if req.method == "POST":
        if not req.authorization:
            raise exc.HTTPUnauthorized()
        NOTICES.append((datetime.now(HARBOUR_TIME), req.POST["text"]))
        raise exc.HTTPSeeOther(location=req.path_url)
    resp = Response("\n".join(text for _, text in NOTICES), conditional_response=True)
    resp.last_modified = NOTICES[-1][0]
    resp.cache_expires(60)
    return resp


def booking(req):
    resp = Response(f"Your booking: {req.cookies.get('booking', 'none')}")
    resp.cache_expires(30, private=True)
    return resp


def pay(req):
    return Response("Enter your card.", cache_expires=0)


def sailings(req):
    resp = exc.HTTPMovedPermanently(location=f"/timetable?{req.query_string}")
    resp.cache_expires(86400)
    return resp


def files(req):
    return DirectoryApp(os.path.join(os.path.dirname(__file__), "files"))


PAGES = (timetable, fares, boarding, weather, notices, booking, pay, sailings, files)


@wsgify.middleware
def compressed(req, app):
    resp = req.get_response(app)
    if resp.status_code == 200 and resp.content_type == "text/html":
        resp.headers.add("Vary", "Accept-Encoding")
        if req.accept_encoding and req.accept_encoding.acceptable_offers(["gzip"]):
            resp.encode_content("gzip")
    return resp


@compressed
@wsgify
def application(req):
    if os.environ.get("FERRY_MAINTENANCE"):
        raise exc.HTTPServiceUnavailable("We are loading the new timetable.", retry_after=900)
    name = req.path_info_pop()
    page = next((page for page in PAGES if page.__name__ == name), None)
    if page is None:
        raise exc.HTTPNotFound()
    return page(req)
