/** Keeps each game's estimated duration in step with its options. */

/** @param {HTMLOutputElement} output */
function follow(output) {
  const form = /** @type {HTMLFormElement} */ (output.form);
  let latest = 0;
  async function update() {
    const asked = ++latest;
    let text = "";
    const body = new FormData(form);
    body.delete("once");
    try {
      const response = await fetch(output.dataset.url ?? "", { method: "POST", body });
      text = (await response.json()).text;
    } catch {
      // Launching doesn't depend on it, so the line is simply left out.
    }
    if (asked === latest) output.textContent = text;
  }
  form.addEventListener("change", update);
  update();
}

document.querySelectorAll("output").forEach(follow);
