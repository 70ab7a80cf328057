// Redraws the phone beside the editor as its author types. The server draws it, so the preview
// shows exactly what would be saved.

const TYPING_PAUSE_MS = 200;

const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-preview]"));
const phone = /** @type {HTMLElement} */ (document.querySelector("[data-phone]"));
const removal = /** @type {HTMLElement} */ (form.querySelector("[data-needs-picture]"));
const [upload, picture, remove] = ["upload", "picture", "remove_picture"].map(
  (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name)),
);

/** @type {File | undefined} The file that the server already has. */
let sent;
let timer = 0;
let latest = 0;

async function redraw() {
  const turn = ++latest;
  const body = new FormData(form);
  body.delete("once");
  const file = upload.files?.[0];
  if (file === sent || !upload.validity.valid) body.delete("upload");
  const response = await fetch(form.dataset.preview ?? "", { method: "POST", body });
  const markup = await response.text();
  if (turn !== latest || !response.ok || response.redirected) return;
  phone.innerHTML = markup;
  const digest = phone.querySelector("[data-picture]")?.getAttribute("data-picture");
  if (digest) {
    picture.value = digest;
    removal.hidden = false;
    if (body.has("upload") && !phone.querySelector("[role=alert]")) sent = file;
  }
}

upload.addEventListener("change", () => (remove.checked = false));
for (const type of ["input", "change"]) {
  form.addEventListener(type, () => {
    clearTimeout(timer);
    // Offline, the last preview stays until the next keystroke gets through.
    timer = window.setTimeout(() => redraw().catch(() => {}), TYPING_PAUSE_MS);
  });
}

export {};
