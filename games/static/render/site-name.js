/** What the operator calls the site. Every page has it in its head. */
export const siteName = () =>
  document.querySelector('meta[property="og:site_name"]')?.getAttribute("content") ?? "";
