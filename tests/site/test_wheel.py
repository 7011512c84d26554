import re
import subprocess
import sys
import tomllib

import httpx

from tests.harness.site import CHECKOUT


def test_the_installed_wheel_runs_the_whole_site(tmp_path, new_site):
    def pip(*args):
        subprocess.run([sys.executable, "-m", "pip", *args, "-q", "--no-deps", "--no-index"], check=True)

    installed = tmp_path / "installed"
    pip("wheel", "--no-build-isolation", "--wheel-dir", tmp_path, CHECKOUT)
    pip("install", "--target", installed, *tmp_path.glob("*.whl"))
    program = [sys.executable, installed / "bin" / "crazy8"]
    # With no template, it must collect its own files and run its own migrations.
    site = new_site({"PYTHONPATH": installed}, program=program, template=None)

    where = (
        "import accounts, crazy8site, games; print(accounts.__file__, crazy8site.__file__, games.__file__)"
    )
    assert site.manage("shell", "--no-imports", "-c", where).count(str(installed)) == 3
    home = httpx.get(site.url)
    assert "Play now" in home.text
    paths = re.findall(r'"(/static/[^"]+)"', home.text)
    assert {httpx.get(site.url + path).status_code for path in paths} == {200}
    german = httpx.get(site.url, headers={"Accept-Language": "de"}).text
    assert '<html lang="de"' in german
    assert "Play now" not in german
    catalogue = httpx.get(site.url + re.search(r'"(/languages/[^"]+)"', german)[1])
    assert '"Bube"' in catalogue.text


def test_the_image_is_built_from_all_that_the_wheel_holds():
    wheel = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"][
        "wheel"
    ]
    let_in = (CHECKOUT / ".dockerignore").read_text().splitlines()
    assert {f"!{folder}" for folder in (*wheel["packages"], *wheel["force-include"])} <= set(let_in)
