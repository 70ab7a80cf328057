// A form that signs someone in replaces their cookies, so sending it again at once would be refused.

const RETRY_AFTER_MS = 8000;

let sentAt = -Infinity;

document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < RETRY_AFTER_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
// Back can bring the page up again just as it was left.
window.addEventListener("pageshow", () => (sentAt = -Infinity));

export {};
