/** Connects a live page. The shared bundle is built under this file's name. */

import "./controls.js";
import "./phone.js";
import "./question.js";
import "./sheets.js";
import "./widgets.js";
import { live } from "./live.js";
import { finishLoading } from "./page.js";
import { LiveScreen } from "./screen.js";

/** Says when the page is connecting, offline or turned away. */
class ConnectionStatus extends LiveScreen {
  get ready() {
    return true;
  }

  present() {
    return { offline: live.offline, refused: live.refused, connecting: !live.view && !live.refused };
  }
}

customElements.define("connection-status", ConnectionStatus);

// By then every script of the page has run, so every screen is defined.
document.addEventListener("DOMContentLoaded", () => {
  finishLoading();
  const path = document.body.dataset.live;
  if (path) live.connect(path);
});
