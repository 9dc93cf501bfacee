// Sends a form without leaving the page, so that what was typed survives an error, and a double click sends it once.

export async function sendInPlace(event) {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.method !== "post" || "plain" in form.dataset) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";

  const fields = new FormData(form, submitter);
  // As attributes, because a field named `action` hides the form's property.
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  // Cleared only after reading the form, because the button that was pressed may be inside the last failure message.
  showFailure(form);
  const response = await post(action, body);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer?.path) return leave(form, answer.path);
  form.ariaBusy = null;
  showFailure(form, { ...answer, status: response?.status ?? 0 });
}

/** Undefined when the server cannot be reached. */
export function post(path, body) {
  return fetch(path, { method: "POST", body, headers: { Accept: "application/json" } }).catch(() => undefined);
}

function leave(form, path) {
  form.dispatchEvent(new Event("sent"));
  // The Back button may bring the page back as it was left.
  window.addEventListener("pageshow", () => form.removeAttribute("aria-busy"));
  const { pathname, search, hash } = new URL(path, location.href);
  const onlyScrolls = hash && pathname + search === location.pathname + location.search;
  location.assign(path);
  if (onlyScrolls) location.reload();
}

/** Shows a problem document in the form. With none, takes the last one away. */
export function showFailure(form, problem) {
  const place = form.querySelector(".failure") ?? form.appendChild(element("div", { className: "failure" }));
  if (!problem) return place.replaceChildren();
  // The server's own markup, in which it has escaped every value.
  if (problem.html) place.innerHTML = problem.html;
  else place.replaceChildren(element("p", { className: "notice bad", role: "alert" }, ...wordsFor(problem, form)));
  place.scrollIntoView({ block: "nearest" });
}

/** The text and links that tell of a failed request. Its status is 0 when there was no answer. */
export function wordsFor({ status, detail }, form) {
  const kept = form.querySelector("textarea") ? " What you entered is still here." : "";
  if (status === 401) {
    const href = `/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`;
    const link = element("a", { href, target: "_blank" }, "Sign in in a new tab");
    return ["Your sign-in has ended. ", link, `, then come back and try again.${kept}`];
  }
  const fallback = status ? `The server answered ${status}.` : "The server cannot be reached.";
  const pieces = `${detail ?? `${fallback} Try again.`}${kept}`.split(/`([^`]+)`/);
  return pieces.map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
