import pytest

from spades.server.config import BadConfig, load_config
from tests.guests import Guest
from tests.servers import Server


def test_the_site_is_served_under_offline_and_only_there_may_webassembly_run(tmp_path):
    site = tmp_path / "site"
    (site / "python").mkdir(parents=True)
    for name in ("python/files.json", "python/numpy.bin", ".secret", "../outside.txt"):
        (site / name).write_text("x" * 2000)
    (site / "index.html").write_text("<title>Spades</title>")
    with Server(tmp_path, arguments=["--offline-site", "site"], site_name="A & B") as server:
        get = Guest(server).get
        assert '<meta name="offline-site" content="/offline/" />' in get("/").text
        assert "wasm" not in get("/").headers["content-security-policy"]
        assert get("/offline").headers["location"] == "/offline/"
        for page in (get("/offline/"), get("/offline/index.html")):
            assert '<title>A &amp; B</title><meta name="server" content="/" />' in page.text
            assert "'wasm-unsafe-eval'" in page.headers["content-security-policy"]
            assert "set-cookie" not in page.headers
        assert get("/offline/python/files.json").headers["content-encoding"] == "gzip"
        assert "content-encoding" not in get("/offline/python/numpy.bin").headers
        for path in ("missing.js", ".secret", "%2e%2e/outside.txt"):
            assert get(f"/offline/{path}").status_code == 404


def test_a_folder_that_is_no_site_is_refused(tmp_path):
    with pytest.raises(BadConfig, match=r"--offline-site cannot be .* `spades site` has built"):
        load_config(offline_site=str(tmp_path))
