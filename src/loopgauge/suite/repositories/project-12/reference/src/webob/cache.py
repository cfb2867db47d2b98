"""A shared HTTP cache, as WSGI middleware."""

import time
from operator import itemgetter
from urllib.parse import parse_qsl, urlencode

from webob.cachecontrol import CacheControl
from webob.cachestore import Copy, MemoryStore
from webob.descriptors import parse_list
from webob.request import Request
from webob.response import Response

__all__ = ["CacheMiddleware"]

SET_COOKIE = INTENT["set_cookie"]
OTHER_STATUSES = INTENT["other_statuses"]
QUERY_STRING = INTENT["query_string"]
RELOADS = INTENT["reloads"]
STATIC_FILES = INTENT["static_files"]
AFTER_A_POST = INTENT["after_a_post"]


def address_of(req):
    """From the raw environ, since ``req.url`` raises for a path that is not UTF-8."""
    query = req.query_string
    if QUERY_STRING != "exact":
        pairs = parse_qsl(query, keep_blank_values=True, encoding="latin-1")
        if QUERY_STRING == "without_tracking":
            pairs = [pair for pair in pairs if not pair[0].startswith("utm_")]
        query = urlencode(sorted(pairs, key=itemgetter(0)))
    path = req.environ.get("SCRIPT_NAME", "") + req.environ.get("PATH_INFO", "")
    return repr((req.host_url, path, query))


def listed(resp, name):
    """The items of all the headers of that name. A Response attribute reads only one."""
    return [item for value in resp.headers.getall(name) for item in parse_list(value) or ()]


def directives_of(resp):
    return CacheControl.parse(", ".join(resp.headers.getall("Cache-Control")).lower())


def lifetime_of(resp):
    """In seconds: 0 for what may not be kept."""
    directives, status = directives_of(resp), resp.status_code
    if directives.private or directives.no_store or directives.no_cache:
        return 0
    if "*" in listed(resp, "Vary") or ("Set-Cookie" in resp.headers and SET_COOKIE == "not_kept"):
        return 0
    if status != 200 and (OTHER_STATUSES == "only_200" or status in (206, 304) or status >= 500):
        return 0
    seconds = directives.max_age if directives.s_maxage is None else directives.s_maxage
    if seconds is None and status == 200 and resp.last_modified and STATIC_FILES == "five_minutes":
        return 300
    return max(seconds, 0) if isinstance(seconds, int) else 0


class CacheMiddleware:
    """Answers repeated requests without calling ``app``, for as long as its responses allow.

    ``clock`` gives the time in seconds.
    """

    def __init__(self, app, clock=time.time):
        self.app, self.clock = app, clock
        self.store = MemoryStore()

    def __call__(self, environ, start_response):
        return self._answer(Request(environ))(environ, start_response)

    def _answer(self, req):
        address = address_of(req)  # before the application can move the path about
        if req.method not in ("GET", "HEAD") or "Authorization" in req.headers:
            return self._pass_on(req, address)
        copy = next((each for each in self.store.copies(address) if each.suits(req)), None)
        wanted = req.cache_control
        is_reload = RELOADS == "fresh_page" and (wanted.no_cache or wanted.max_age == 0)
        if copy and self.clock() < copy.expires and not is_reload:
            return self._replay(copy)
        return self._fetch(req, address, copy)

    def _pass_on(self, req, address):
        resp = req.get_response(self.app)
        is_write = req.method in ("POST", "PUT", "PATCH", "DELETE") and resp.status_code < 400
        if is_write and AFTER_A_POST == "refreshed":
            for copy in self.store.copies(address):
                self._withdraw(copy)
        return resp

    def _withdraw(self, copy):
        self.store.remove(copy)

    def _fetch(self, req, address, old):
        """Ask for the whole page, and then see to this visitor's conditions."""
        whole = req.copy_get()
        whole.remove_conditional_headers(remove_encoding=False)
        resp = whole.get_response(self.app)
        if old and resp.status_code < 500:
            self.store.remove(old)
        if lifetime := lifetime_of(resp):
            self.store.put(self._copy_of(req, address, resp, lifetime))
        resp.conditional_response = resp.status_code == 200
        return resp

    def _copy_of(self, req, address, resp, lifetime):
        varies = listed(resp, "Vary")
        if resp.status_code != 200:
            varies.append("Accept")  # webob.exc chooses its format by this, and does not say so
        body, now = resp.body, self.clock()
        return Copy(
            address=address,
            variant={name.lower(): req.headers.get(name) for name in varies},
            status=resp.status,
            headers=[each for each in resp.headerlist if each[0].lower() != "set-cookie"],
            body=body,
            made=now,
            expires=now + lifetime,
        )

    def _replay(self, copy):
        headers = [tuple(each) for each in copy.headers]
        resp = Response(status=copy.status, headerlist=headers, app_iter=[copy.body])
        resp.age = int(self.clock() - copy.made)
        resp.conditional_response = resp.status_code == 200
        return resp
