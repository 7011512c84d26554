"""`crazy8 serve --lan`. The home network's name leads to loopback, so nothing leaves the machine."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.people import button, hand, host, play_to_the_end
from tests.harness.chromium import lightest_chromium
from tests.harness.process import wait_until


def test_a_phone_follows_the_laptops_link_and_plays_over_plain_http(new_site, new_page, browser):
    site = new_site(args=["--lan", "Laptop.test"])
    address = f"http://laptop.test:{site.port}/"
    wait_until(lambda: address in site.log and "█" in site.log, "the address and its QR code")
    assert site.get(headers={"host": "other.test"}).status_code == 400

    laptop = new_page()
    link = f"{address}t/{host(laptop, site, 'Party', name='Ann')}/"
    expect(laptop.locator("#table")).to_have_attribute("data-link", link)
    phones_browser = browser.browser_type.launch(
        executable_path=lightest_chromium(),
        args=["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"],
    )
    with closing(phones_browser):
        phone = phones_browser.new_page()
        phone.goto(link)
        assert not phone.evaluate("isSecureContext")
        phone.get_by_label("Your name").fill("Ben")
        button(phone, "Join").click()
        button(laptop, "Deal").click()
        expect(hand(phone).first).to_be_visible()
        play_to_the_end(laptop, phone)
