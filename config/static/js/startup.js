/**
 * Runs before anything else on every page. It tells a browser that is too old so, and fetches
 * again whatever the network has lost. It keeps to ES5 syntax, which any browser can read.
 */
(function () {
  "use strict";

  var FIRST_RETRY_MS = 400;
  var SLOWEST_RETRY_MS = 10000;
  var STALLED_MS = 12000;
  var MOST_RELOADS = 8;
  var root = document.documentElement;
  var reloadsKey = "reloads:" + location.pathname;

  // A live page asks for this file twice, in case one request is lost.
  if (root.hasAttribute("data-started")) return;
  root.setAttribute("data-started", "");

  /** @param {number} attempt */
  function delay(attempt) {
    return Math.min(FIRST_RETRY_MS * Math.pow(2, attempt), SLOWEST_RETRY_MS) * (0.5 + Math.random());
  }

  /** `dialog` came with iOS 15.4 and `at` with Chrome 92, which are the oldest that we support. */
  function isTooOld() {
    return !("HTMLDialogElement" in window && "at" in Array.prototype);
  }

  function sayTooOld() {
    var notice = document.getElementById("old-browser");
    if (notice) notice.removeAttribute("hidden");
  }

  /** Browsers differ in what a lost style sheet leaves behind. @param {HTMLLinkElement} link */
  function isLost(link) {
    try {
      return !link.sheet || !link.sheet.cssRules.length;
    } catch (unreadable) {
      return true;
    }
  }

  /** The new link takes the old one's place, so the order of rules holds. @param {Element} link @param {number} attempt */
  function retryStyles(link, attempt) {
    setTimeout(function () {
      var again = /** @type {Element} */ (link.cloneNode());
      again.addEventListener("error", function () { retryStyles(again, attempt + 1); });
      link.replaceWith(again);
    }, delay(attempt));
  }

  /** Kept in the tab's history, which works even where storage is refused. */
  function reloadsSoFar() {
    return (history.state && history.state[reloadsKey]) || 0;
  }

  /** @param {number} count */
  function keepReloads(count) {
    history.replaceState(count ? Object.fromEntries([[reloadsKey, count]]) : null, "");
  }

  /**
   * A browser never asks again for a module that has failed, so the page is reloaded. That waits
   * until the server answers, or it would lead to the browser's own error page.
   * @param {string} url @param {number} attempt
   */
  function reloadWhenReachable(url, attempt) {
    var aborter = new AbortController();
    var tryAgain = function () { reloadWhenReachable(url, attempt + 1); };
    setTimeout(function () {
      setTimeout(function () { aborter.abort(); }, STALLED_MS);
      fetch(url, { cache: "no-store", signal: aborter.signal }).then(function (response) {
        if (response.status >= 500) return tryAgain();
        // One reload finds the files of a newer release. More can't bring a file that isn't there.
        if (reloadsSoFar() >= (response.ok ? MOST_RELOADS : 1)) return;
        keepReloads(reloadsSoFar() + 1);
        location.reload();
      }, tryAgain);
    }, delay(attempt));
  }

  /** Only a page with `live/loading.html` may be reloaded: others hold forms. @param {string} url */
  function startAgain(url) {
    if (root.hasAttribute("data-load-failed") || !document.getElementById("loading")) return;
    root.setAttribute("data-load-failed", "");
    reloadWhenReachable(url, reloadsSoFar());
  }

  /** A slow network is left alone for as long as files keep arriving. @param {string} url */
  function watchForStall(url) {
    var arrived = -1;
    return setInterval(function () {
      var before = arrived;
      arrived = performance.getEntriesByType("resource").length;
      if (arrived === before) startAgain(url);
    }, (STALLED_MS / 2) * (1 + reloadsSoFar()));
  }

  if (isTooOld()) {
    root.setAttribute("data-old-browser", "");
    document.addEventListener("readystatechange", sayTooOld);
    return;
  }

  var watch = watchForStall(/** @type {HTMLScriptElement} */ (document.currentScript).src);

  addEventListener("error", function (event) {
    var script = event.target;
    if (script instanceof HTMLScriptElement && script.type === "module") startAgain(script.src);
  }, true);

  // By now every style sheet and module has either arrived or failed.
  document.addEventListener("DOMContentLoaded", function () {
    clearInterval(watch);
    if (reloadsSoFar() && !root.hasAttribute("data-load-failed")) keepReloads(0);
    document.querySelectorAll("link").forEach(function (link) {
      if (link.rel === "stylesheet" && isLost(link)) retryStyles(link, 0);
    });
  });
})();
