// The page of a SCORM 1.2 package. It shows hosted lessons in a frame, and keeps their progress in the LMS.
(() => {
  "use strict";
  const VERSION = 1; // of the lab's messages
  const [DONE, PREDICTION_SENT] = [1, 2]; // a lesson's flags in cmi.suspend_data
  const RETRY_MS = 15000; // between attempts to record what a failed commit held
  const LOAD_MS = 15000; // for the lab's page to load
  const GREETING_MS = 1000; // for a page that has loaded to send its first message

  /**
   * @typedef {object} Lesson
   * @property {string} id
   * @property {string} title
   * @property {string} url
   * @property {string} [saved]
   * @property {number} [flags]
   * @property {number} [own] the percentage of its goals that were met without Show me, if only those count
   */
  /** @typedef {{number: number, correctNumber?: number, right: boolean, at?: string}} Prediction */
  /** @type {Lesson[]} */
  const lessons = JSON.parse(document.getElementById("lessons").textContent);
  const [menu, next, count] = document.querySelector("nav").children;
  const countsOwnGoals = document.body.dataset.count === "own";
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

  // cmi.suspend_data is a format's number, and then a record for each lesson begun, with spaces between them.
  //   Format 1: id:done:saved
  //   Format 2: id:flags:saved[:own], where a saved string with details leaves out its head and its end.
  // Data of another format is left as it is.
  const [format, ...records] = (get("cmi.suspend_data") || "1").split(" ");
  const readable = ["1", "2"].includes(format) && records.every((record) => record.split(":").length >= 3);
  const headOf = (/** @type {string} */ id) => `sselab2~${id}.`;
  for (const [id, flags, kept, own] of readable ? records.map((record) => record.split(":")) : []) {
    const saved = /^\d/.test(kept) ? `${headOf(id)}${kept}~~` : kept;
    Object.assign(lessons.find((lesson) => lesson.id === id) ?? {}, { flags: Number(flags), saved, own: Number(own) });
  }

  // It stays in format 1 until it needs more, so a learner who only looks in changes nothing.
  function suspendData() {
    const begun = lessons.filter((lesson) => lesson.saved);
    const written = begun.map(({ id, flags = 0, saved, own }) => {
      const kept = saved.startsWith(headOf(id)) ? saved.slice(headOf(id).length, -"~~".length) : saved;
      return [id, flags, kept, ...(own ? [own] : [])].join(":");
    });
    return [written.every((record) => /^[^:]+:[01]:sselab[^:]+$/.test(record)) ? "1" : "2", ...written].join(" ");
  }

  document.getElementById("unreadable").hidden = readable;
  document.getElementById("unreported").hidden = Boolean(lms);

  const current = () => lessons[menu.selectedIndex];
  const percentOf = (/** @type {Lesson} */ { flags, own }) => (countsOwnGoals ? own || 0 : flags & DONE ? 100 : 0);
  const finished = () => lessons.filter((lesson) => percentOf(lesson) === 100).length;
  const isInteraction = (/** @type {string} */ name) => name.startsWith("cmi.interactions.");

  /**
   * @param {Record<string, string>} values
   * @returns {boolean} whether the LMS took them all
   */
  function send(values) {
    try {
      // Interactions are optional in SCORM 1.2, so an LMS may refuse any part of one.
      const taken = Object.entries(values).map(([name, value]) => succeeded(lms.LMSSetValue(name, value)) || isInteraction(name));
      return succeeded(lms.LMSCommit("")) && taken.every(Boolean);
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

  // An interaction cannot be read back, so a flag of the lesson's says that it was sent. Both go in one commit.
  /**
   * @param {Lesson} lesson
   * @param {Prediction | undefined} prediction the learner's first
   * @returns {Record<string, string>} the values of a new interaction, or none
   */
  function newInteraction(lesson, prediction) {
    if (!prediction || !readable || lesson.flags & PREDICTION_SENT) return {};
    const index = get("cmi.interactions._count");
    if (!/^\d+$/.test(index)) return {};
    lesson.flags |= PREDICTION_SENT;
    const { number, correctNumber, right, at } = prediction;
    // Each part has its value, and a valid one that differs, for commit to go back to. A choice is one character.
    const parts = {
      id: [lesson.id, `${lesson.id}_`],
      type: ["choice", "likert"],
      student_response: [number.toString(36), "0"],
      ...correctNumber && {
        "correct_responses.0.pattern": [correctNumber.toString(36), "0"],
        result: [right ? "correct" : "wrong", "neutral"],
      },
      ...at && { time: [new Date(at).toTimeString().slice(0, "hh:mm:ss".length), "00:00:00.0"] },
    };
    const values = {};
    for (const [part, [value, standIn]] of Object.entries(parts)) {
      values[`cmi.interactions.${index}.${part}`] = value;
      recorded[`cmi.interactions.${index}.${part}`] = standIn;
    }
    return values;
  }

  // A status or a score, once earned, is never lowered.
  /** @param {Prediction} [prediction] */
  function report(prediction) {
    const values = { ...newInteraction(current(), prediction), "cmi.core.exit": "suspend", "cmi.core.lesson_location": current().id };
    if (readable) values["cmi.suspend_data"] = suspendData();
    const score = Math.floor(lessons.reduce((sum, lesson) => sum + percentOf(lesson), 0) / lessons.length);
    if (score > Number(get("cmi.core.score.raw"))) {
      Object.assign(values, { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(score) });
    }
    if (!["completed", "passed"].includes(get("cmi.core.lesson_status"))) {
      values["cmi.core.lesson_status"] = score === 100 ? "completed" : "incomplete";
    }
    commit(values);
  }

  /** @param {Prediction} [prediction] the first one in the lesson that is open */
  function update(prediction) {
    lessons.forEach((lesson, i) => {
      const percent = percentOf(lesson);
      const mark = percent === 100 ? " ✓" : percent || lesson.flags & DONE ? ` (${percent}%)` : "";
      menu.options[i].text = `${i + 1}. ${lesson.title}${mark}`;
    });
    next.disabled = current() === lessons.at(-1);
    count.value = count.dataset.text.replace("{n}", finished()).replace("{of}", lessons.length);
    if (lms) report(prediction);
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
    if (data.type === "complete") lesson.flags |= DONE;
    const goals = data.details?.goals;
    if (countsOwnGoals && goals) lesson.own = Math.floor((100 * goals.filter(({ own }) => own).length) / goals.length);
    if (data.type === "progress" || data.type === "complete") update(data.details?.prediction);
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
