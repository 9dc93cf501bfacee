// Adds dropping, a list of the chosen files and progress to the upload form, which also works as a plain form.
import { element, wordsFor } from "./forms.js";

const byId = (id) => document.getElementById(id);
const [form, text, picker, error, progress] = ["upload", "text", "files", "upload-error", "upload-progress"].map(byId);
const submit = form.querySelector("[type=submit]");
let files = [];

form.classList.add("scripted");
takePicked();
picker.addEventListener("change", takePicked);

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("dropping");
});
document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) form.classList.remove("dropping");
});
document.addEventListener("drop", async (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  form.classList.remove("dropping");
  const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file").map(filesOfItem);
  try {
    setFiles([...files, ...(await Promise.all(dropped)).flat()]);
  } catch (failure) {
    showError(`What you dropped cannot be read: ${failure.message}`);
  }
});

text.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !submit.disabled) form.requestSubmit();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  // As a blob, because a browser turns the line feeds of a text field into CRLF.
  const pasted = text.value.trim() ? [{ name: "pasted.log", blob: new Blob([text.value]) }] : [];
  const parts = [...pasted, ...files];
  const bytes = parts.reduce((sum, { blob }) => sum + blob.size, 0);
  if (parts.length === 0) {
    showError("Paste a log or choose a file first.");
    text.focus();
  } else if (bytes > Number(form.dataset.limit)) {
    showError(`That is ${size(bytes)}, and the limit is ${form.dataset.limitText}. Compress it with gzip or zip.`);
  } else {
    send(parts);
  }
});

// The Back button may bring the page back as it was left.
window.addEventListener("pageshow", () => showProgress());

function takePicked() {
  setFiles([...files, ...[...picker.files].map((blob) => ({ name: blob.name, blob }))]);
  picker.value = "";
}

function filesOfItem(item) {
  const entry = item.webkitGetAsEntry();
  const blob = item.getAsFile();
  return entry?.isDirectory ? filesOfEntry(entry) : [{ name: blob.name, blob }];
}

async function filesOfEntry(entry) {
  if (entry.isFile) return [{ name: entry.fullPath.slice(1), blob: await new Promise(entry.file.bind(entry)) }];
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    const batch = await new Promise(reader.readEntries.bind(reader));
    if (batch.length === 0) return found;
    for (const child of batch) found.push(...(await filesOfEntry(child)));
  }
}

function setFiles(chosen) {
  files = chosen;
  showError("");
  byId("chosen").replaceChildren(...files.map(listItem));
}

function listItem(file) {
  const remove = element("button", { type: "button", className: "button small", textContent: "Remove" });
  remove.setAttribute("aria-label", `Remove ${file.name}`);
  remove.addEventListener("click", () => {
    setFiles(files.filter((other) => other !== file));
    picker.focus();
  });
  const bytes = element("span", { className: "muted small-text" }, size(file.blob.size));
  return element("li", {}, element("samp", {}, file.name), bytes, remove);
}

/** With XMLHttpRequest, because fetch reports no upload progress. */
function send(parts) {
  const body = new FormData();
  for (const { name, blob } of parts) body.append("files", blob, name);
  const request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.setRequestHeader("Accept", "application/json");
  request.responseType = "json";
  request.upload.addEventListener("progress", ({ loaded, total }) => showProgress("Uploading…", loaded / total));
  request.upload.addEventListener("load", () => showProgress("Diagnosing…"));
  request.addEventListener("loadend", () => {
    if (request.response?.path) return location.assign(request.response.path);
    showProgress();
    showError(...wordsFor({ ...request.response, status: request.status }, form));
  });
  showError("");
  showProgress("Uploading…", 0);
  request.send(body);
}

function showProgress(status = "", fraction = Number.NaN) {
  const bar = progress.querySelector("progress");
  if (Number.isFinite(fraction)) bar.value = fraction;
  else bar.removeAttribute("value");
  if (byId("upload-status").textContent !== status) byId("upload-status").textContent = status;
  progress.hidden = !status;
  submit.disabled = Boolean(status);
}

function showError(...words) {
  error.replaceChildren(...words);
  error.hidden = !error.textContent;
}

function size(bytes) {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
