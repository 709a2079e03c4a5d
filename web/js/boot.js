
// What must happen before the WebAssembly runs.
(() => {
  "use strict";
  const root = document.documentElement;
  const EARLY_ANSWERS = ".answers.early [data-answer]";
  /** @type {{wasm: string, catalog: string, base: string}} */
  const site = document.currentScript.dataset;

  // go-app reads localStorage as it starts, and dies where a browser blocks it.
  try {
    void localStorage.length;
  } catch (blocked) {
    const refuse = () => { throw blocked; };
    Object.defineProperty(window, "localStorage", { value: { length: 0, getItem: () => null, setItem: refuse } });
  }

  /**
   * @param {string} url
   * @returns {Promise<Response>}
   */
  async function get(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response;
  }

  /**
   * Moves the bar as the bytes come. It reads a copy, and leaves the fetched response for the browser to compile.
   * @param {Response} response
   * @returns {Response}
   */
  function showDownload(response) {
    const bar = document.querySelector("progress.download");
    const counter = new WritableStream({ write: (chunk) => void (bar.value += chunk.length) });
    response.clone().body.pipeTo(counter).catch(() => {}); // the original reports a failure
    return response;
  }

  /**
   * Marks an answer that is given before the frontend runs, and keeps it where a reload does not lose it.
   * app/ui/course/early.go takes it from there.
   * @param {string | undefined} answer
   */
  function answerEarly(answer) {
    if (!answer) return;
    history.replaceState({ answer }, "");
    for (const button of document.querySelectorAll(EARLY_ANSWERS)) {
      button.setAttribute("aria-pressed", String(button.dataset.answer === answer));
    }
  }

  // data-frontend goes from "waiting" (for Start) through "loading" to "running" or "failed".
  async function start() {
    root.dataset.frontend = "loading";
    try {
      const go = new Go();
      const [{ instance }, catalog] = await Promise.all([
        WebAssembly.instantiateStreaming(get(site.wasm).then(showDownload), go.importObject),
        get(site.catalog).then((response) => response.text()),
      ]);
      window.sselabCatalog = catalog;
      await go.run(instance);
    } catch (error) {
      console.error(error);
    }
    root.dataset.frontend = "failed"; // the program never ends by itself
  }

  addEventListener("click", (/** @type {MouseEvent} */ event) => {
    if (root.dataset.frontend === "waiting" && event.target.closest('[data-control="start"]')) start();
    answerEarly(event.target.closest(EARLY_ANSWERS)?.dataset.answer);
    // A cookie, so that the server prerenders the next visit in the chosen language.
    const lang = event.target.closest("[data-lang]")?.dataset.lang;
    if (lang) document.cookie = `sselab-lang=${lang}; path=${site.base || "/"}; max-age=31536000; samesite=lax`;
  }, true);

  answerEarly(history.state?.answer);
  if (root.dataset.frontend !== "waiting") start();
})();
