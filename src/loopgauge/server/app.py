"""The server as a whole: the API for agents, and the page for people."""

import functools
from importlib.util import find_spec
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from loopgauge.protocol.base import printable
from loopgauge.protocol.errors import (
    InputError,
    LoopgaugeError,
    NotFound,
    WrongMoment,
)
from loopgauge.protocol.trajectory import Language
from loopgauge.report.page import page
from loopgauge.runs.served import ServedEpisodes
from loopgauge.server import api, browsing, play_routes
from loopgauge.server.guard import Guard
from loopgauge.server.play import Play
from loopgauge.server.run_cache import RunCache
from loopgauge.server.workbench import routes as workbench_routes
from loopgauge.server.workbench.bench import Workbench
from loopgauge.support.phrases import say

_PAGE_API = "/api/page"
_STATUSES = {
    NotFound: 404,
    InputError: 400,
    WrongMoment: 409,
    LoopgaugeError: 500,
}
_PAGE_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def make_app(
    served: ServedEpisodes, runs: RunCache, bench: Workbench, play: Play, token: str
) -> FastAPI:
    # FastAPI's own pages for the API load their scripts from the network.
    app = FastAPI(title="Loopgauge", version="1", docs_url=None, redoc_url=None)
    app.include_router(api.routes(served))
    for routes in (
        browsing.routes(runs, bench.lang),
        workbench_routes.routes(bench),
        play_routes.routes(play),
    ):
        app.include_router(routes, prefix=_PAGE_API, include_in_schema=False)
    app.add_middleware(Guard, token=token)
    html = "".join(page(sorted(Path(__file__).with_name("web").iterdir()), bench.lang, served=True))
    app.mount("/editor", StaticFiles(directory=_editor_folder()))

    @app.get("/", include_in_schema=False)
    def home() -> HTMLResponse:
        return HTMLResponse(html, headers=_PAGE_HEADERS)

    @app.get("/docs", include_in_schema=False)
    def docs() -> RedirectResponse:
        return RedirectResponse("/#/api")

    for kind in _STATUSES:
        app.add_exception_handler(kind, functools.partial(_explain, bench.lang))
    app.add_exception_handler(RequestValidationError, _explain_request)
    return app


def _editor_folder() -> Path:
    """Found without importing its package, which would import Django."""
    package = find_spec("django_ace")
    if not (package and package.origin):
        raise InputError("The page's editor is missing. Install it with `pip install django-ace`.")
    return Path(package.origin).with_name("static") / "django_ace" / "ace"


async def _explain(language: Language, request: Request, error: Exception) -> JSONResponse:
    """The API for agents answers in English, whatever the page's language."""
    text = say(str(error), language if request.url.path.startswith(_PAGE_API) else "en")
    status = next(code for kind, code in _STATUSES.items() if isinstance(error, kind))
    return JSONResponse({"detail": printable(text)}, status)


async def _explain_request(request: Request, error: Exception) -> JSONResponse:
    """A sentence, as for every other refusal, and without the input, which may be huge."""
    assert isinstance(error, RequestValidationError)
    faults = (f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors()[:5])
    return JSONResponse({"detail": printable(" ".join(faults))}, 422)
