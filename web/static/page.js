// Conveniences for every page. Each page works without them.
import { sendInPlace } from "./forms.js";

document.addEventListener("submit", sendInPlace);

for (const time of document.querySelectorAll("time[datetime]")) {
  time.title = time.textContent;
  time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

// The history page counts days in the browser's time zone, which this cookie tells the server. It reloads if that changed.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
const cookiesBefore = document.cookie;
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API exists only on HTTPS.
document.cookie = `rootline_zone=${timeZone}; Path=/history; SameSite=Lax`;
const zoneShown = document.querySelector("[data-zone].history-filters")?.dataset.zone ?? timeZone;
if (zoneShown !== timeZone && document.cookie !== cookiesBefore) location.reload();

for (const button of document.querySelectorAll("button[data-copy]")) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    const outcome = (await copy(button.dataset.copy)) ? "Copied" : "Could not copy";
    button.style.minWidth = `${button.offsetWidth}px`;
    button.textContent = outcome;
    document.getElementById("announcer").textContent = outcome;
    setTimeout(() => {
      button.textContent = label;
      document.getElementById("announcer").textContent = "";
    }, 1600);
  });
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers offer the clipboard API only on HTTPS and localhost.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }
}
