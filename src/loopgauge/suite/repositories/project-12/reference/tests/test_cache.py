from webob import Request, Response
from webob.cache import CacheMiddleware


def page(text, **more):
    return Response(text, cache_control="max-age=60", **more)


def get(cache):
    return Request.blank("/").get_response(cache).text


def test_a_page_is_kept_until_it_expires():
    cache = CacheMiddleware(page("old"), clock=lambda: 0)
    get(cache)
    cache.app = page("new")
    assert get(cache) == "old"
    cache.clock = lambda: 61
    assert get(cache) == "new"
