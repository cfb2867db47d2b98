"""A cache in plain WSGI over one SQLite table. It leaves all but plain GETs to the application."""

import json
import re
import sqlite3
import threading
import time
from urllib.parse import parse_qs

from webob.request import BaseRequest

SET_COOKIE = INTENT["set_cookie"]
OTHER_STATUSES = INTENT["other_statuses"]
QUERY_STRING = INTENT["query_string"]
RELOADS = INTENT["reloads"]
STATIC_FILES = INTENT["static_files"]
AFTER_A_POST = INTENT["after_a_post"]

NOT_PLAIN = {"HTTP_AUTHORIZATION", "HTTP_RANGE", "HTTP_IF_NONE_MATCH", "HTTP_IF_MODIFIED_SINCE"}


def header(headers, name):
    return ",".join(value for key, value in headers if key.lower() == name)


def items(headers, name):
    return [item.strip() for item in header(headers, name).split(",") if item.strip()]


def seconds(headers, directive, default):
    found = re.search(rf"{directive}=(\d+)", header(headers, "cache-control"))
    return int(found[1]) if found else default


def url_of(environ):
    query = environ.get("QUERY_STRING", "")
    if QUERY_STRING != "exact":
        query = {
            name: values
            for name, values in parse_qs(query, keep_blank_values=True).items()
            if QUERY_STRING == "any_order" or not name.startswith("utm_")
        }
    place = [environ.get(n) for n in ("wsgi.url_scheme", "HTTP_HOST", "SCRIPT_NAME", "PATH_INFO")]
    return json.dumps([place, query], sort_keys=True)


def time_to_live(code, headers):
    if (
        re.search("private|no-store|no-cache", header(headers, "cache-control"))
        or "*" in items(headers, "vary")
        or (header(headers, "set-cookie") and SET_COOKIE == "not_kept")
        or code not in ((200,) if OTHER_STATUSES == "only_200" else (200, 301, 302, 404, 410))
    ):
        return 0
    is_file = STATIC_FILES == "five_minutes" and header(headers, "last-modified")
    return seconds(headers, "max-age", 300 if is_file else 0)


class CacheMiddleware:
    def __init__(self, app, clock=time.time):
        path = ":memory:"
        self._app, self._clock, self._lock = app, clock, threading.Lock()
        self._db = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
        self._sql(
            "CREATE TABLE IF NOT EXISTS pages"
            " (url, needs, status, headers, body, born, dies, tags, PRIMARY KEY (url, needs))"
        )

    def _sql(self, statement, *values):
        with self._lock:
            return self._db.execute(statement, values).fetchall()

    def _forget(self, condition, value):
        self._sql(f"DELETE FROM pages WHERE {condition}", value)

    def __call__(self, environ, start_response):
        status, headers, body = self._respond(environ)
        start_response(status, headers)
        return [body]

    def _call_app(self, environ):
        status, headers, chunks = BaseRequest(dict(environ)).call_application(self._app)
        try:
            return status, list(headers), b"".join(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()

    def _find(self, url, environ):
        rows = self._sql(
            "SELECT needs, status, headers, body, born, dies FROM pages WHERE url = ?", url
        )
        for needs, status, headers, body, born, dies in rows:
            if all(environ.get(key) == value for key, value in json.loads(needs).items()):
                age = ("Age", str(int(self._clock() - born)))
                return (status, [*map(tuple, json.loads(headers)), age], body), self._clock() - dies
        return None, 0

    def _respond(self, environ):
        url, method = url_of(environ), environ["REQUEST_METHOD"]
        if method != "GET" or NOT_PLAIN & environ.keys():
            answer = self._call_app(environ)
            is_write = method not in ("GET", "HEAD", "OPTIONS") and answer[0] < "400"
            if is_write and AFTER_A_POST == "refreshed":
                self._forget("url = ?", url)
            return answer
        old, overdue = self._find(url, environ)
        is_reload = re.search(r"no-cache|max-age=0\b", environ.get("HTTP_CACHE_CONTROL", ""))
        if old and overdue < 0 and not (is_reload and RELOADS == "fresh_page"):
            return old
        answer = self._call_app(environ)
        self._keep(url, environ, *answer)
        return answer

    def _keep(self, url, environ, status, headers, body):
        code, now = int(status[:3]), self._clock()
        if life := time_to_live(code, headers):
            names = items(headers, "vary") + ["accept"] * (code != 200)
            keys = ["HTTP_" + name.upper().replace("-", "_") for name in names]
            needs = json.dumps({key: environ.get(key) for key in keys}, sort_keys=True)
            shared = json.dumps([each for each in headers if each[0].lower() != "set-cookie"])
            tags = ",".join(["", *items(headers, "cache-tag"), ""])
            row = (url, needs, status, shared, body, now, now + life, tags)
            self._sql("REPLACE INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)
