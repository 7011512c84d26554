"""`crazy8 serve --lan`. The home network's name leads to loopback, so nothing leaves the machine."""

from contextlib import closing

import httpx
import pytest
from ifaddr import IP, Adapter
from playwright.sync_api import expect

from crazy8site.lan import home_address
from tests.browser.people import button, hand, host, play_to_the_end
from tests.harness.process import find_program, free_port, wait_until
from tests.harness.site import crazy8


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"virbr0": "192.168.122.1", "utun3": "10.0.0.2", "en0": "10.0.0.7"}, "10.0.0.7"),
        ({"lo": "127.0.0.1", "eth0": "8.8.8.8", "eth1": "169.254.3.4", "eth2": ("fd00::2", 0, 0)}, None),
    ],
)
def test_the_address_given_out_is_one_that_phones_at_home_can_reach(addresses, chosen):
    assert home_address(Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()) == chosen


@pytest.mark.parametrize(
    ("given", "env", "said"),
    [("http://laptop/", {}, "IPv4 address or a name"), ("laptop", {"CRAZY8_DOMAIN": "a.test"}, "plain HTTP")],
)
def test_a_home_network_that_cannot_work_is_refused_in_plain_words(tmp_path, given, env, said):
    result = crazy8("serve", "--port", free_port(), "--lan", given, env={"CRAZY8_DATA_DIR": tmp_path} | env)
    assert result.returncode == 1
    assert said in result.stderr


def test_a_phone_follows_the_laptops_link_and_plays_over_plain_http(new_site, new_page, browser):
    site = new_site(args=["--lan", "Laptop.test"])
    address = f"http://laptop.test:{site.port}/"
    wait_until(lambda: address in site.log and "█" in site.log, "the address and its QR code")
    assert httpx.get(site.url, headers={"host": "other.test"}).status_code == 400

    laptop = new_page()
    link = f"{address}t/{host(laptop, site, 'Party', name='Ann')}/"
    expect(laptop.locator("#table")).to_have_attribute("data-link", link)
    phones_browser = browser.browser_type.launch(
        executable_path=find_program("chromium", "chromium-browser", "google-chrome", install="chromium"),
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
