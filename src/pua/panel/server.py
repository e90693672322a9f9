"""The view on loopback, for one browser that holds this run's token."""

import base64
import hashlib
import secrets
from collections.abc import Mapping

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from pua.engine import Engine
from pua.panel.entrance import Entrance
from pua.panel.query import answer_query
from pua.panel.view import read_asset, render_template
from pua.wording import Text

LOOPBACK = "127.0.0.1"
PAGE_STYLE = ":root { color-scheme: light dark; background: light-dark(#f5f6f9, #0f1115) } body { margin: 0 }"
# The choices are kept in the page's address, so that a reload keeps them.
START = """mountPanel(document.getElementById("panel"), "/view" + location.search,
  (address) => history.replaceState(null, "", address.search));"""
NO_TOKEN = " ".join(Text("Open the full address that `pua panel` printed.", "请打开 `pua panel` 输出的完整地址。"))
NOT_LOCAL = "The panel answers only its own page, at 127.0.0.1 or localhost."


def make_app(engine: Engine, token: str, port: int, entrance: Entrance) -> Starlette:
    script = read_asset("mount.js") + START
    headers = _safety_headers(script, [PAGE_STYLE, read_asset("view.css")])

    def respond(request: Request) -> Response:
        if refusal := _find_refusal(request, token, port):
            return PlainTextResponse(refusal, 403, headers)
        if request.url.path == "/":
            return HTMLResponse(render_template("page.html", "en", script=script, style=PAGE_STYLE), 200, headers)
        answer = answer_query(engine, request.query_params)
        return Response(answer.body, answer.status, headers, answer.media_type)

    async def enter(request: Request) -> Response:  # on the event loop, so that two cannot both be the first
        code, client = request.query_params.get("code", ""), request.client
        if _is_local(request, port) and client and entrance.admit(code, client.port, port):
            return RedirectResponse(f"/?token={token}", 303, headers)
        return PlainTextResponse(NO_TOKEN, 403, headers)

    app = Starlette(routes=[Route("/", respond), Route("/view", respond), Route("/enter", enter)])
    app.router.redirect_slashes = False
    return app


def _is_local(request: Request, port: int) -> bool:
    """Host stops a site whose name was pointed at loopback, and Origin stops a script of another site."""
    host = request.headers.get("host", "")
    own_hosts = [f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")]  # browsers leave out 80
    return host in own_hosts and request.headers.get("origin") in (None, f"http://{host}")


def _find_refusal(request: Request, token: str, port: int) -> str:
    if not _is_local(request, port):
        return NOT_LOCAL
    return "" if secrets.compare_digest(request.query_params.get("token", "").encode(), token.encode()) else NO_TOKEN


def _safety_headers(script: str, styles: list[str]) -> Mapping[str, str]:
    policy = (
        f"default-src 'none'; script-src {_fingerprint(script)}; style-src {' '.join(map(_fingerprint, styles))}; "
        "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return {
        "Content-Security-Policy": policy,
        "Cache-Control": "no-store",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }


def _fingerprint(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
