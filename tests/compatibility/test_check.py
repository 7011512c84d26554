"""The check of CSS and JavaScript against the oldest supported browsers can fail, and says where."""

import subprocess

from tests.harness.process import find_program
from tests.harness.site import CHECKOUT

TOO_NEW = {
    "mask.css": ("a { mask: none }", "css.properties.mask is not in chrome 108"),
    "select.css": ("a { user-select: none }", "user-select is not in safari 16.2"),
    "tick.css": ('a::before { content: "x" / "" }', "content.alt_text is not in safari 16.2"),
    "mix.css": ("a { --ink: color-mix(in srgb, red, blue) }", "color-mix is not in chrome 108"),
    "nested.css": ("a { & b { color: red } }", "nesting is not in safari 16.2"),
    "range.css": ("@media (width > 1px) { a { color: red } }", "range_syntax is not in safari 16.2"),
    "unit.css": ("a { height: 1rlh }", "length.rlh is not in safari 16.2"),
    "sorted.js": ("export const a = [1].toSorted();", "Array.toSorted is not in chrome 108"),
    "group.js": ("export const a = Object.groupBy([], String);", "Object.groupBy is not in safari 16.2"),
    "static.js": ("export const a = AbortSignal.any([]);", "AbortSignal.any_static is not in safari 16.2"),
    "mixin.js": ("export const a = document.body.ariaBrailleLabel;", "Element.ariaBrailleLabel is not in"),
    "global.js": ("requestIdleCallback(() => {});", "requestIdleCallback is not in safari 16.2"),
    "behind.js": ("export const a = /(?<=a)b/;", "lookbehind_assertion is not in safari 16.2"),
    "flag.js": ("export const a = /a/v;", "is not in ES2022"),
    "old-browser.js": ("const a = 1;", "is not in ES5"),
}
FINE = {
    "prefixed.css": "a { -webkit-user-select: none; user-select: none }",
    "guarded.css": "@supports (height: 1rlh) { a { height: 1rlh } }",
    "own.js": "export const a = { toSorted: () => [1].at(-1) }.toSorted();",
}


def test_what_is_too_new_is_named_and_nothing_else(tmp_path):
    for name, source in (FINE | {name: source for name, (source, _) in TOO_NEW.items()}).items():
        (tmp_path / name).write_text(source)
    command = [find_program("node", install="npm"), CHECKOUT / "tests/compatibility/check.js", tmp_path]
    result = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)

    assert result.returncode == 1
    said = dict(line.removeprefix(f"{tmp_path}/").split(":1: ") for line in result.stderr.splitlines())
    assert said.keys() == TOO_NEW.keys()
    for name, (_, words) in TOO_NEW.items():
        assert words in said[name]
