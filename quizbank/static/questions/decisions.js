// Keeps the choices about an import's changes while the teacher files, mends or turns a page.

const KEY = `decisions:${location.pathname}`;

const section = /** @type {HTMLElement} */ (document.getElementById("changes"));
const radios = [...section.querySelectorAll("input")];

/** Storage may be switched off, and the form works without it.
 * @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // The choices are then kept only when this form is sent.
  }
}

withStorage((storage) => {
  /** @type {Record<string, string>} */
  const chosen = JSON.parse(storage.getItem(KEY) ?? "{}");
  for (const radio of radios) {
    if (chosen[radio.name] === radio.value) radio.checked = true;
    radio.addEventListener("change", () => {
      chosen[radio.name] = radio.value;
      withStorage(() => storage.setItem(KEY, JSON.stringify(chosen)));
    });
  }
  // From then on the server has them.
  section.closest("form")?.addEventListener("submit", () => storage.removeItem(KEY));
});

export {};
