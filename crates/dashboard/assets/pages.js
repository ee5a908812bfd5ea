// What the server can't do for a page: the reader's time zone, copying, asking first, and keeping lists up to date.

const REFRESH_MS = 2000;
const SLOWEST_REFRESH_MS = 30_000;

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  full: { dateStyle: "medium", timeStyle: "medium" },
  short: { month: "short", day: "numeric", hour: "numeric", minute: "2-digit", second: "2-digit" },
  date: { month: "short", day: "numeric" },
  clock: { timeStyle: "short" },
};

// The reader's own variant of the page's language knows how their country writes a time.
const { lang } = document.documentElement;
const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
const formats = new Map(
  Object.entries(TIME_STYLES).map(([style, options]) => [style, new Intl.DateTimeFormat(locale, options)]),
);
const withZone = new Intl.DateTimeFormat(locale, { dateStyle: "full", timeStyle: "long" });

/** @param {ParentNode} root */
function localiseTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    time.textContent = formats.get(time.dataset.style ?? "")?.format(date) ?? time.textContent;
    time.title = withZone.format(date);
  }
}

/** @param {HTMLButtonElement} button */
async function copy(button) {
  const [code, label] = [button.parentElement?.querySelector("code"), button.querySelector("span")];
  if (!code || !label) return;
  try {
    await navigator.clipboard.writeText(code.textContent);
  } catch {
    // Plain HTTP has no clipboard API, nor has a frame unless its host allows it.
    getSelection()?.selectAllChildren(code);
    if (!document.execCommand("copy")) return;
  }
  const usual = (label.dataset.usual ??= label.textContent);
  label.textContent = button.dataset.copy ?? usual;
  setTimeout(() => (label.textContent = usual), 2000);
}

/**
 * @param {ParentNode} root
 * @returns {Map<string | null, Element>}
 */
function liveRegions(root) {
  return new Map([...root.querySelectorAll("[data-live]")].map((it) => [it.getAttribute("data-live"), it]));
}

const regions = liveRegions(document);
/** Each region as the server last sent it, so that one which has not changed is left alone. */
const sent = new Map([...regions].map(([name, region]) => [name, region.innerHTML]));

/**
 * Replaces a region's content, and keeps what the reader had open or focused.
 * @param {Element} region
 * @param {Element} fresh
 */
function replace(region, fresh) {
  const opened = new Set([...region.querySelectorAll("details[open]")].map((details) => details.id));
  const focusable = () => [...region.querySelectorAll("a, button, summary, [tabindex]")];
  const identify = (/** @type {Element} */ it) => it.getAttribute("href") ?? `${it.closest("[id]")?.id} ${it.tagName}`;
  const focused = focusable().find((element) => element === document.activeElement);
  const identity = focused && identify(focused);

  localiseTimes(fresh);
  region.replaceChildren(...fresh.childNodes);
  for (const details of region.querySelectorAll("details")) details.open = details.id !== "" && opened.has(details.id);
  const again = focusable().find((element) => identify(element) === identity);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

let pointerMovedAt = -Infinity;
document.addEventListener("pointermove", (event) => (pointerMovedAt = event.timeStamp));

/** @param {Element} region */
function isInUse(region) {
  // A row must not slip from under someone who is about to click it.
  if (region.matches(":hover") && performance.now() - pointerMovedAt < REFRESH_MS) return true;
  const selection = getSelection();
  const isSelected = selection?.type === "Range" && region.contains(selection.anchorNode);
  return isSelected || region.querySelector("dialog[open], a:active, button:active") !== null;
}

/** Returns whether the server answered with this page. */
async function refresh() {
  const response = await fetch(document.querySelector("[data-refresh]")?.getAttribute("data-refresh") ?? location.href);
  if (!response.ok || response.redirected) return false;
  for (const [name, fresh] of liveRegions(new DOMParser().parseFromString(await response.text(), "text/html"))) {
    const region = regions.get(name);
    if (!region || fresh.innerHTML === sent.get(name) || isInUse(region)) continue;
    sent.set(name, fresh.innerHTML);
    replace(region, fresh);
  }
  return true;
}

async function keepFresh() {
  let wait = REFRESH_MS;
  while (regions.size > 0) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const answered = document.hidden || (await refresh().catch(() => false));
    wait = answered ? REFRESH_MS : Math.min(2 * wait, SLOWEST_REFRESH_MS);
  }
}

/** Leaves an address that is safe to reload or share: no notice again, and no form sent twice. */
function tidyAddress() {
  const address = document.querySelector("[data-address]")?.getAttribute("data-address");
  const url = new URL(address ?? location.href, location.href);
  for (const name of ["done", "lang", "theme"]) url.searchParams.delete(name);
  if (url.href !== location.href) history.replaceState(null, "", url);
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.hasAttribute("data-copy")) {
    copy(button);
  } else if (button?.hasAttribute("data-back")) {
    history.back();
  } else if (button?.hasAttribute("data-asks")) {
    event.preventDefault();
    button.form?.querySelector("dialog")?.showModal();
  }
});

// A second click would add the endpoint twice, and hide the first one's secret.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || event.submitter?.hasAttribute("formmethod")) return;
  if (form.ariaBusy === "true") event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 5000);
});

document.querySelector("[data-back]")?.toggleAttribute("hidden", history.length < 2);
// On a phone the sections are one row that scrolls.
const sections = document.querySelector(".sections");
sections?.scrollTo((sections.querySelector("[aria-current]")?.getBoundingClientRect().left ?? 0) - 48, 0);
localiseTimes(document);
tidyAddress();
keepFresh();
