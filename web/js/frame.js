// The part of an embed that works before Start: it greets the host page, reports its height,
// and keeps the host's messages for the WebAssembly.
(() => {
  "use strict";
  const VERSION = 1;
  const MAX_WAITING = 256;
  const MAX_MESSAGE = 1 << 18;
  const START = '[data-control="start"]';
  const root = document.documentElement;
  const framed = parent !== window;
  const sandboxed = origin === "null";

  /** @typedef {{message: (json: string) => void}} Frontend */
  /** @type {Frontend | undefined} */
  let frontend;

  /** @param {object} message It holds no secret, so any host may read it. */
  function post(message) {
    if (framed) parent.postMessage(message, "*");
  }

  /**
   * Tells the style sheet how far the learner has come, so that it need not show the first step until Start.
   * @param {unknown} saved in the form that app/progress/compact.go writes
   */
  function showKept(saved) {
    const id = document.querySelector(".lesson")?.dataset.lesson;
    const records = /^sselab[12]~.*~~$/.test(saved) ? String(saved).split("~").map((record) => record.split(".")) : [];
    const [, step, , done] = records.find(([lesson]) => lesson === id) ?? [];
    if (Number(step) > 0) root.dataset.kept = done === "1" ? "done" : "begun";
    else delete root.dataset.kept;
  }
  try {
    showKept(localStorage.getItem("sselab.progress"));
  } catch {
    // The browser blocks storage. The frontend says so.
  }

  /** @type {string[]} */
  const waiting = [];
  addEventListener("message", (/** @type {MessageEvent} */ { source, data }) => {
    if (!framed || source !== parent || data?.sselab === undefined) return;
    try {
      const json = JSON.stringify(data);
      if (json.length > MAX_MESSAGE) throw new Error(`it is longer than ${MAX_MESSAGE} characters`);
      if (data.sselab === VERSION && data.type === "restore") {
        root.dataset.progress = "host";
        showKept(data.saved);
      }
      if (frontend) frontend.message(json);
      else if (waiting.length < MAX_WAITING) waiting.push(json);
      else throw new Error(`${MAX_WAITING} messages are waiting for Start already`);
    } catch (error) {
      console.warn("SSE Lab ignored a message:", error.message);
    }
  });

  // The height at which nothing would scroll. It must not depend on the frame's present height: see 60-embed.css.
  // Panes that stand side by side are cut to fit the frame, so they count at their full length.
  function wantedHeight() {
    const heightOf = (/** @type {Element} */ element) => element.getBoundingClientRect().height;
    const lesson = document.querySelector(".lesson");
    const panes = [...lesson?.children ?? []];
    if (!lesson || panes[0].offsetLeft === panes[1].offsetLeft) return Math.ceil(heightOf(document.body));
    const lengths = panes.map((pane) => pane.scrollHeight + 2 * pane.clientTop);
    return Math.round(heightOf(document.body) - heightOf(lesson)) + Math.max(...lengths);
  }

  let height = 0;
  let measuring = 0;
  function measure() {
    measuring = 0;
    const wanted = wantedHeight();
    if (wanted === height || innerWidth === 0) return;
    height = wanted;
    post({ sselab: VERSION, type: "height", height });
    post({ subject: "lti.frameResize", height });
  }
  function measureSoon() {
    measuring ||= setTimeout(measure, 100);
  }
  new MutationObserver(measureSoon).observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener("resize", measureSoon);

  // The link to a new tab carries the scenario. Where a sandbox forbids new tabs, the page shows the address.
  addEventListener("click", (/** @type {MouseEvent} */ event) => {
    const link = event.target.closest("a.new-tab");
    if (!link) return;
    link.hash = location.hash;
    if (!sandboxed) return;
    event.preventDefault();
    if (open(link.href)) return;
    const notice = document.querySelector(".no-tabs");
    notice.querySelector("code").textContent = link.href;
    notice.hidden = !notice.hidden;
  });

  window.sselabFrame = {
    post: (/** @type {string} */ json) => post(JSON.parse(json)),
    wantedHeight,
    // The frontend replaces the page, and with it the Start button that had the focus.
    restoreFocus() {
      const target = document.getElementById("lesson-step") ?? document.getElementById("main");
      if (document.hasFocus()) target.focus({ preventScroll: true });
    },
    /**
     * @param {Frontend["message"]} message
     * @returns {string[]} the messages that came before
     */
    attach(message) {
      frontend = { message };
      return waiting.splice(0);
    },
  };

  if (document.querySelector(START)) post({ sselab: VERSION, type: "ready", title: document.title });
  measure();
})();
