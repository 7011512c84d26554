"""The site can be put on a phone's home screen."""

from contextlib import closing

from tests.harness.chromium import whole_chromium


def test_chromium_would_install_the_site_with_no_service_worker(site, browser, tmp_path):
    # Chromium installs nothing from a private window, which is what other tests use.
    profile = browser.browser_type.launch_persistent_context(tmp_path, executable_path=whole_chromium())
    with closing(profile):
        page = profile.new_page()
        page.goto(site.url)
        devtools = profile.new_cdp_session(page)
        manifest = devtools.send("Page.getAppManifest")
        assert "Eights Club" in manifest["data"]
        assert manifest["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert profile.service_workers == []
