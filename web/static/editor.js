// Checks the pattern as it is typed. Without this, the form's buttons do the same with a page load.
import { post, showFailure } from "./forms.js";

const [form, yaml, report, status, announcer] = ["editor", "yaml", "report", "editor-status", "announcer"].map((id) =>
  document.getElementById(id),
);
const PAUSE_MS = 400;
let timer;
let isAsking = false;
let waiting;
let isLeaving = false;
let isFailing = false;

yaml.addEventListener("input", () => {
  clearTimeout(timer);
  report.setAttribute("aria-busy", "true");
  timer = setTimeout(() => ask("check"), PAUSE_MS);
});

form.addEventListener("submit", (event) => {
  if (event.submitter?.value !== "preview") return;
  clearTimeout(timer);
  event.preventDefault();
  ask("preview");
});

form.addEventListener("sent", () => {
  isLeaving = true;
});

window.addEventListener("beforeunload", (event) => {
  if (!isLeaving && yaml.value !== yaml.defaultValue) event.preventDefault();
});

report.addEventListener("click", ({ target }) => {
  if (!target.dataset.line) return;
  const lines = yaml.value.split("\n").slice(0, Number(target.dataset.line));
  const [last, end] = [lines.at(-1), lines.join("\n").length];
  const value = Math.max(0, last.search(/TODO|https:\/\/example\.com/));
  yaml.focus();
  yaml.setSelectionRange(end - last.length + value, end - Number(value > 0 && last.endsWith("'")));
});

/** One request at a time, and then one for the newest text, so that answers cannot overtake each other. */
async function ask(action) {
  waiting = action;
  if (isAsking) return;
  isAsking = true;
  report.setAttribute("aria-busy", "true");
  while (waiting) {
    const body = new URLSearchParams([...new FormData(form), ["action", waiting]]);
    status.textContent = waiting === "preview" ? "Diagnosing the stored logs…" : "Checking…";
    waiting = undefined;
    status.textContent = await show(body).catch(() => "The answer broke off. Your text is still here.");
  }
  isAsking = false;
  report.removeAttribute("aria-busy");
  announcer.textContent = status.textContent || report.querySelector("#changes h2, [data-summary]").textContent;
}

/** Runs the check and shows its report. Returns the status text for beside the buttons. */
async function show(body) {
  const response = await post("/editor/check", body);
  if (!response?.ok) {
    showFailure(form, { ...(await response?.json().catch(() => undefined)), status: response?.status ?? 0 });
    isFailing = true;
    return "Not checked.";
  }
  // Clears only a failed check. A refused save stays, since the person may be merging from the text that it shows.
  if (isFailing) showFailure(form);
  isFailing = false;
  // The server's own markup, in which it has escaped every value.
  report.innerHTML = await response.text();
  if (body.get("action") !== "preview") return "";
  const changes = document.getElementById("changes");
  changes?.scrollIntoView({ block: "nearest" });
  return changes ? "" : "There is no preview until the pattern can run.";
}
