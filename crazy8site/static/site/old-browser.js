// Shows a notice in a browser that is too old for the table. No module, and no syntax newer than ES5: it must run there.

// biome-ignore-all lint/complexity/useOptionalChain: old browsers have none

// Of all that the table needs, these came last: :has() to Firefox 121, dvh to Chromium 108, containers to Safari 16.
if (
  !(
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "1dvh") &&
    CSS.supports("container-type", "size")
  )
) {
  /** @type {HTMLElement} */ (document.getElementById("old-browser")).removeAttribute("hidden");
}
