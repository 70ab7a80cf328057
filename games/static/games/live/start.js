/** Connects a live page. It is loaded last, once every screen has been defined. */

import "./controls.js";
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

finishLoading();
const path = document.body.dataset.live;
if (path) live.connect(path);
