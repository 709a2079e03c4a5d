// The page of a SCORM 1.2 package. It shows hosted lessons in a frame, and keeps their progress in the LMS.
(() => {
  "use strict";
  const VERSION = 1; // of the lab's messages
  const FORMAT = "1"; // of cmi.suspend_data: this, then " id:done:saved" for each lesson begun
  const RETRY_MS = 15000; // between attempts to record what a failed commit held
  const LOAD_MS = 15000; // for the lab's page to load
  const GREETING_MS = 1000; // for a page that has loaded to send its first message

  /** @typedef {{id: string, title: string, url: string, done?: boolean, saved?: string}} Lesson */
  /** @type {Lesson[]} */
  const lessons = JSON.parse(document.getElementById("lessons").textContent);
  const [menu, next, count] = document.querySelector("nav").children;
  let frame = document.querySelector("iframe");

  /**
   * @typedef {object} Runtime
   * @property {(none: "") => string} LMSInitialize
   * @property {(name: string) => string} LMSGetValue
   * @property {(name: string, value: string) => string} LMSSetValue
   * @property {(none: "") => string} LMSCommit
   * @property {(none: "") => string} LMSFinish
   */

  /**
   * @param {Window | null} from
   * @returns {Runtime | undefined} the API of that window or of the nearest one around it
   */
  function findRuntime(from) {
    for (let at = from; at; at = at === at.parent ? null : at.parent) {
      try {
        if (at.API) return at.API;
      } catch {
        // a window of another origin
      }
    }
  }

  const succeeded = (/** @type {string} */ answer) => String(answer) === "true";
  const found = findRuntime(window) ?? findRuntime(top.opener);
  const lms = found && succeeded(found.LMSInitialize("")) ? found : undefined;
  const get = (/** @type {string} */ name) => String(lms?.LMSGetValue(name) ?? "");

  // Data of another format is left as it is.
  const [format, ...records] = (get("cmi.suspend_data") || FORMAT).split(" ");
  const readable = format === FORMAT;
  for (const [id, done, saved] of readable ? records.map((record) => record.split(":")) : []) {
    Object.assign(lessons.find((lesson) => lesson.id === id) ?? {}, { done: done === "1", saved });
  }
  document.getElementById("unreadable").hidden = readable;
  document.getElementById("unreported").hidden = Boolean(lms);

  const current = () => lessons[menu.selectedIndex];
  const finished = () => lessons.filter((lesson) => lesson.done).length;

  /**
   * @param {Record<string, string>} values
   * @returns {boolean} whether the LMS took them all
   */
  function send(values) {
    try {
      const answers = Object.entries(values).map(([name, value]) => lms.LMSSetValue(name, value));
      return [...answers, lms.LMSCommit("")].every(succeeded);
    } catch {
      return false; // a runtime may let its request's network error through
    }
  }

  // What the LMS is known to hold. A new learner's score and status cannot be written back, so the lowest stand in.
  const status = get("cmi.core.lesson_status");
  const recorded = {
    "cmi.core.exit": "",
    "cmi.core.lesson_location": get("cmi.core.lesson_location"),
    "cmi.suspend_data": get("cmi.suspend_data"),
    "cmi.core.score.raw": get("cmi.core.score.raw") || "0",
    "cmi.core.lesson_status": ["", "not attempted"].includes(status) ? "incomplete" : status,
  };
  /** @type {Record<string, string> | undefined} the values of the commits that have failed since the last good one */
  let unsaved;
  let retry = 0;

  // Moodle sends a value only when it has changed, and counts it as sent even if the request fails. Its next commit
  // then succeeds without it. Committing the recorded values first makes the unsaved ones count as changed again.
  /** @param {Record<string, string>} changes */
  function commit(changes) {
    const values = { ...unsaved, ...changes };
    const before = Object.fromEntries(Object.entries(recorded).filter(([name]) => name in (unsaved ?? {})));
    const rewound = !unsaved || send(before);
    const saved = send(values) && rewound;
    if (saved) Object.assign(recorded, values);
    unsaved = saved ? undefined : values;
    document.getElementById("unsaved").hidden = saved;
    clearTimeout(retry);
    if (!saved) retry = setTimeout(commitUnsaved, RETRY_MS);
  }

  function commitUnsaved() {
    if (unsaved) commit({});
  }
  addEventListener("online", commitUnsaved);

  // A status or a score, once earned, is never lowered.
  function report() {
    const values = { "cmi.core.exit": "suspend", "cmi.core.lesson_location": current().id };
    if (readable) {
      const begun = lessons.filter((lesson) => lesson.saved);
      values["cmi.suspend_data"] = [FORMAT, ...begun.map(({ id, done, saved }) => `${id}:${done ? 1 : 0}:${saved}`)].join(" ");
    }
    const score = Math.floor((100 * finished()) / lessons.length);
    if (score > Number(get("cmi.core.score.raw"))) {
      Object.assign(values, { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(score) });
    }
    if (!["completed", "passed"].includes(get("cmi.core.lesson_status"))) {
      values["cmi.core.lesson_status"] = score === 100 ? "completed" : "incomplete";
    }
    commit(values);
  }

  function update() {
    lessons.forEach(({ title, done }, i) => { menu.options[i].text = `${i + 1}. ${title}${done ? " ✓" : ""}`; });
    next.disabled = current() === lessons.at(-1);
    count.value = count.dataset.text.replace("{n}", finished()).replace("{of}", lessons.length);
    if (lms) report();
  }

  // A page cannot see into another site's frame, so only silence shows that the lab is down.
  const unreachable = document.getElementById("unreachable");
  let silence = 0;

  /** @param {number} ms */
  function expectLabWithin(ms) {
    clearTimeout(silence);
    silence = setTimeout(() => { unreachable.hidden = false; }, ms);
  }

  function stopExpectingLab() {
    clearTimeout(silence);
    unreachable.hidden = true;
    frame.onload = null;
  }

  /** @param {number} index Each lesson gets a new frame, which adds nothing to the LMS's history. */
  function open(index) {
    menu.selectedIndex = index;
    stopExpectingLab();
    const old = frame;
    frame = Object.assign(document.createElement("iframe"), { title: current().title, src: current().url });
    frame.onload = () => expectLabWithin(GREETING_MS);
    expectLabWithin(LOAD_MS);
    unreachable.querySelector("code").textContent = current().url;
    old.replaceWith(frame);
    update();
  }

  addEventListener("message", (/** @type {MessageEvent} */ event) => {
    const { data } = event;
    const lesson = current();
    // A sandboxed page makes its frames' origin "null", which only "*" reaches.
    const site = origin === "null" ? "*" : new URL(lesson.url).origin;
    if (event.source !== frame.contentWindow || (site !== "*" && event.origin !== site) || data?.sselab !== VERSION) return;
    stopExpectingLab();
    if (data.type === "ready" && lms) frame.contentWindow.postMessage({ sselab: VERSION, type: "restore", saved: lesson.saved ?? "" }, site);
    if (data.type === "progress") lesson.saved = data.saved;
    if (data.type === "complete") lesson.done = true;
    if (data.type === "progress" || data.type === "complete") update();
  });

  addEventListener("pagehide", () => {
    commitUnsaved();
    clearTimeout(retry);
    const seconds = Math.round(performance.now() / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    lms?.LMSSetValue("cmi.core.session_time", parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"));
    lms?.LMSCommit("");
    lms?.LMSFinish("");
  }, { once: true });

  menu.append(...lessons.map(({ id }) => new Option("", id)));
  menu.onchange = () => open(menu.selectedIndex);
  unreachable.querySelector("button").onclick = () => open(menu.selectedIndex);
  next.onclick = () => open(menu.selectedIndex + 1);
  open(Math.max(0, lessons.findIndex(({ id }) => id === get("cmi.core.lesson_location"))));
})();
