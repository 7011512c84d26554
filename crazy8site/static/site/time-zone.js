// Tells the server this browser's time zone, and reloads a page whose times were written in another.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const cookie = `time_zone=${zone}`;
const isKept = () => document.cookie.split("; ").includes(cookie);

if (zone && !isKept()) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld over plain HTTP
  document.cookie = `${cookie}; path=/; max-age=31536000; samesite=lax`;
  const written = document.documentElement.dataset.timeZone;
  // Only once the cookie holds, or a browser that refuses it would reload for ever.
  if (written !== zone && isKept() && document.querySelector("main time, main [data-dated]"))
    location.reload();
}
