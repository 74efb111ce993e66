"""The few WebDriver commands that window.ts sends, for the Chromium inside Qt 5."""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

from PyQt5.QtCore import QBuffer, QEventLoop, QPoint, Qt, QTimer, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

app = QApplication(sys.argv[:1])
private_profile = QWebEngineProfile()
view = QWebEngineView()
view.setPage(QWebEnginePage(private_profile, view))
view.show()


def wait_for(start):
    """Calls `start` with a callback, and returns what that is called with."""
    loop, results = QEventLoop(), []
    start(lambda result: (results.append(result), loop.quit()))
    if not results:
        loop.exec()
    return results[0]


def go_to(body):
    def start(done):
        view.loadFinished.connect(done)
        view.load(QUrl(body["url"]))

    wait_for(start)
    view.loadFinished.disconnect()


def execute(body):
    call = f"(function () {{ {body['script']} }})(...{json.dumps(body['args'])})"
    text = wait_for(lambda done: view.page().runJavaScript(f"JSON.stringify({call} ?? null)", done))
    if text is None:
        return {"error": "javascript error", "message": "The script threw."}
    return json.loads(text)


def click(body):
    move = body["actions"][0]["actions"][0]
    QTest.mouseClick(view.focusProxy(), Qt.LeftButton, pos=QPoint(move["x"], move["y"]))


def screenshot(_body):
    # What the page has drawn takes a moment to reach the widget.
    QTest.qWait(300)
    png = QBuffer()
    view.grab().save(png, "PNG")
    return bytes(png.data().toBase64()).decode()


COMMANDS = {
    "/session": lambda _body: {"sessionId": "only"},
    "/session/only/url": go_to,
    "/session/only/execute/sync": execute,
    "/session/only/actions": click,
    "/session/only/window/rect": lambda body: view.resize(body["width"], body["height"]),
    "/session/only/screenshot": screenshot,
}


class Driver(BaseHTTPRequestHandler):
    def answer(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        command = COMMANDS.get(self.path)
        reply = json.dumps({"value": command and command(body)})
        self.send_response(200)
        self.end_headers()
        self.wfile.write(reply.encode())

    do_GET = do_POST = do_DELETE = answer


server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Driver)
server.timeout = 0


def serve():
    # Qt may only be used from its own thread, so requests are taken between its events.
    server.handle_request()
    QTimer.singleShot(10, serve)


serve()
app.exec()
