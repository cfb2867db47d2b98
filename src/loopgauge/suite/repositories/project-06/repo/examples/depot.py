"""A cut-down copy of the timber depot's API."""

from bottle import Bottle, HTTPResponse, abort, request, response

app = Bottle()
CLOSED = HTTPResponse({"error": "closed for stocktaking"}, 503)


@app.hook("before_request")
def doorkeeper():
    if request.remote_addr in app.config.get("depot.banned", ()):
        abort(403, "This address is banned.")
    if request.path.startswith("/orders") and not request.get_cookie("session"):
        abort(401, "Please sign in.")


@app.get("/stock/<code>")
def stock(code):
    response.set_header("Vary", "Accept-Language")
    return {"code": code, "planks": 40}


@app.get("/prices")
def prices():
    response.set_header("Access-Control-Allow-Origin", "*")  # added for a comparison site
    return {"oak": 1850, "larch": 720}


@app.get("/orders/<number:int>")
def order(number):
    return {"number": number}


@app.put("/orders/<number:int>")
def change_order(number):
    return CLOSED if app.config.get("depot.closed") else {"number": number, "now": request.json}


@app.post("/drawings")
def upload_drawing():
    return {"bytes": len(request.body.read())}


@app.route("/drawings", method="OPTIONS")
def upload_limits():
    response.set_header("Upload-Max-Size", "5000000")


@app.get("/health", skip=True)
def health():
    return "ok"


yard = Bottle()  # another team's
yard.get("/vans", callback=lambda: {"vans": 3})
app.mount("/yard/", yard)


def old_invoices(environ, start_response):
    start_response("200 OK", [("Content-Type", "text/plain")])
    return [b"No invoices are due."]


app.mount("/invoices/", old_invoices)
