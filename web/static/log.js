// Scrolls through a log of any length with only a few ranges in the page. Without it, the links page through the log.

const MAX_RANGES = 4;
const viewer = document.getElementById("viewer");
const log = document.getElementById("log");
const ranges = () => [...log.querySelectorAll(".log-range")];

async function load(url) {
  const response = await fetch(url, { headers: { accept: "text/html" } });
  if (!response.ok || response.redirected) throw new Error(`Status ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** Makes a change without moving the line that the reader is looking at. */
function inPlace(change) {
  const seen = [...log.querySelectorAll(".line")].find((line) => line.getBoundingClientRect().bottom > 0);
  const top = seen?.getBoundingClientRect().top;
  change();
  const same = seen && document.getElementById(seen.id);
  if (same) scrollBy(0, same.getBoundingClientRect().top - top);
}

function updateEnds() {
  for (const link of log.querySelectorAll(".log-more")) {
    const url = ranges().at(link.rel === "next" ? -1 : 0).dataset[link.rel];
    link.hidden = !url;
    if (url) link.href = url;
  }
  const none = log.querySelector(".log-none");
  none.hidden = log.querySelector(".line") !== null;
  if (!log.querySelector(".log-more:not([hidden])")) none.firstChild.textContent = "No line matches. ";
}

function watchEnd(link) {
  const isNext = link.rel === "next";
  const watcher = new IntersectionObserver((entries) => entries.at(-1).isIntersecting && extend(), {
    rootMargin: "1500px",
  });
  async function extend() {
    watcher.disconnect();
    const edge = ranges().at(isNext ? -1 : 0);
    // After a failure the link stays, and following it shows the reason.
    const range = (await load(link.href).catch(() => {}))?.querySelector(".log-range");
    if (!range) return;
    if (edge.isConnected) inPlace(() => add(edge, range));
    watcher.observe(link);
  }
  function add(edge, range) {
    // A search may cross a long stretch with no match.
    if (!range.querySelector(".line")) edge.dataset[link.rel] = range.dataset[link.rel] ?? "";
    else edge[isNext ? "after" : "before"](range);
    const far = ranges().at(isNext ? 0 : -1);
    const { top, bottom } = far.getBoundingClientRect();
    if (ranges().length > MAX_RANGES && (bottom < -3000 || top > innerHeight + 3000)) far.remove();
    updateEnds();
  }
  watcher.observe(link);
}

async function unfold(link) {
  const count = Number(link.dataset.count);
  const url = new URL(link.href);
  url.searchParams.set("limit", count + 1);
  const lines = (await load(url)).querySelectorAll(".log .line");
  if (lines.length !== count + 1) throw new Error("The run is longer than one range");
  link.closest(".line").replaceWith(...lines);
}

function choose(link) {
  log.querySelector(".chosen")?.classList.remove("chosen");
  link.parentElement.classList.add("chosen");
  history.replaceState(null, "", link.href);
}

/** A large upload is indexed after its first lines are shown. */
async function awaitIndex(outline) {
  await fetch(outline);
  const page = await load(location.href);
  const tools = document.getElementById("tools");
  if (tools.contains(document.activeElement)) tools.querySelector(".indexing").textContent = "Reload for the sections.";
  else inPlace(() => tools.replaceWith(page.getElementById("tools")));
  for (const line of page.querySelectorAll(".log .line")) {
    const shown = document.getElementById(line.id);
    if (shown) shown.className = line.className;
  }
}

if (log) {
  if (location.hash === "#end") scrollTo(0, document.documentElement.scrollHeight);
  else if (!location.hash) log.querySelector(".chosen")?.scrollIntoView();
  for (const link of log.querySelectorAll(".log-more")) watchEnd(link);
  if (viewer.dataset.outline) awaitIndex(viewer.dataset.outline).catch(() => {});

  log.addEventListener("click", (event) => {
    const link = event.target.closest("a.number, a.fold");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // In a filtered view, a line's number leads to that line among its neighbours.
    if (link.matches(".number") && viewer.querySelector(".filters > a")) return;
    event.preventDefault();
    if (link.matches(".number")) choose(link);
    else unfold(link).catch(() => location.assign(link.href));
  });
}

function closeMenus(except) {
  for (const menu of viewer.querySelectorAll(".menu[open]")) menu.open = menu === except;
}
addEventListener("click", ({ target }) => closeMenus(!target.closest("a") && target.closest(".menu")));
addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
