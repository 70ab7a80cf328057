// Shows a background job's progress, and reloads the page when the job's state changes.

const POLL_MS = 500;

/** @typedef {{state: string, progress: number | null, waiting: boolean, problem?: string}} Report */

/** @param {HTMLElement} panel */
async function poll(panel) {
  // After a dropped connection, the next poll tries again.
  const response = await fetch(panel.dataset.progress ?? "").catch(() => null);
  if (response && response.status < 500) {
    /** @type {Report | null} */
    const report = await response.json().catch(() => null);
    if (!report || report.state !== panel.dataset.state) return location.reload();
    show(panel, report);
  }
  setTimeout(poll, POLL_MS, panel);
}

/** @param {HTMLElement} panel @param {Report} report */
function show(panel, { progress, waiting, problem = "" }) {
  const alert = panel.querySelector("[data-problem]");
  if (alert && alert.textContent !== problem) alert.textContent = problem;
  panel.querySelector("[data-waiting]")?.toggleAttribute("hidden", !waiting);
  if (progress === null) return;
  panel.querySelector("[data-count]")?.replaceChildren(progress.toLocaleString());
  panel.querySelector("progress[max]")?.setAttribute("value", String(progress));
}

const panel = document.querySelector("[data-progress]");
if (panel instanceof HTMLElement) setTimeout(poll, POLL_MS, panel);

// The history entry remembers the download, so that Back and reloading don't repeat it.
const link = document.querySelector("[data-download-now]");
if (link instanceof HTMLElement && !history.state?.downloaded) {
  history.replaceState({ downloaded: true }, "");
  link.click();
}

export {};
