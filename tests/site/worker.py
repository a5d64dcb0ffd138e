"""A built site on a plain file host, and its Python in a worker of Chromium's."""

import inspect
import json
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

_WORKER = """
import { loadKernel, startPython } from "LOADER";
let pyodide;
const progress = [], note = (...bytes) => progress.push(bytes);
const steps = {
  start: async () => { pyodide = await startPython(note); return progress.splice(0); },
  kernel: async () => { await loadKernel(pyodide, note); return progress.splice(0); },
  run: (code) => pyodide.runPythonAsync(code),
};
onmessage = async ({ data: [step, code] }) => {
  try { postMessage({ answer: await steps[step](code) }); }
  catch (error) { postMessage({ error: String(error) }); }
};
"""
_OPEN = """(code) => {
    const script = new Blob([code], { type: "text/javascript" });
    window.worker = new Worker(URL.createObjectURL(script), { type: "module" });
}"""
_ASK = """(message) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => resolve({ error: event.message ?? "The worker did not load." });
    worker.postMessage(message);
})"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(site):
    """The address of the folder, as `python -m http.server` serves it from the one above."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()


class PythonWorker:
    """`start` and `load_kernel` return the progress that they reported."""

    def __init__(self, page, url):
        self.page = page
        page.goto(f"{url}python/licences.txt")
        page.evaluate(_OPEN, _WORKER.replace("LOADER", f"{url}python.js"))

    def start(self):
        return self._ask("start")

    def load_kernel(self):
        return self._ask("kernel")

    def run(self, code):
        return self._ask("run", code)

    def call(self, function, *arguments):
        """Runs the function's whole module there. The answer comes back through JSON."""
        self.run(inspect.getsource(inspect.getmodule(function)))
        return json.loads(self.run(f"import json; json.dumps({function.__name__}(*{arguments!r}))"))

    def _ask(self, *message):
        reply = self.page.evaluate(_ASK, message)
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply.get("answer")
