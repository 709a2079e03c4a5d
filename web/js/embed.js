// <sse-lab>: a lesson or the playground of SSE Lab in a frame that sizes itself and raises DOM events.
(() => {
  "use strict";
  if (customElements.get("sse-lab")) return;
  const VERSION = 1;
  const QUERY = ["lang", "theme", "controls", "panels", "settings", "count"];
  const MAX_WAITING = 64;
  const site = new URL(".", document.currentScript.src);

  // Any rule of the page's outranks a :host rule, and a constructed sheet passes the page's security policy.
  const styles = new CSSStyleSheet();
  styles.replaceSync(":host { display: block } :host([hidden]) { display: none }");

  customElements.define("sse-lab", class extends HTMLElement {
    static observedAttributes = ["lesson", "run", "title", "class-code", ...QUERY];

    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    #ready = false;
    /** @type {object[]} actions that were asked for before the frame was ready */
    #waiting = [];
    /** @type {string | undefined} kept, so that a frame that loads again resumes */
    #saved;
    /** @type {string | undefined} the title of the frame's own page */
    #pageTitle;

    // The frame stays in the light DOM, where the page's styles and its sibling frames can reach it.
    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [styles];
      shadow.append(document.createElement("slot"));
    }

    connectedCallback() {
      addEventListener("message", this.#hear);
      this.#load();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#frame.remove();
      this.#frame = undefined;
      this.#ready = false;
    }

    attributeChangedCallback() {
      if (!this.#frame) return;
      if (this.#frame.src === this.#address()) this.#nameFrame();
      else this.#load();
    }

    /** @param {{do: string}} action */
    act(action) {
      if (this.#ready) this.#post({ type: "action", action });
      else if (this.#waiting.length < MAX_WAITING) this.#waiting.push(action);
      else throw new Error(`${MAX_WAITING} actions are waiting for the lab already`);
    }

    /** @param {string} saved from a progress event, or "" for a learner who has none */
    restore(saved) {
      this.#saved = saved;
      if (this.#ready) this.#post({ type: "restore", saved });
    }

    #address() {
      const lesson = this.getAttribute("lesson");
      const url = new URL(lesson ? `embed/lessons/${encodeURIComponent(lesson)}` : "embed/playground", site);
      for (const name of QUERY) {
        const from = name === "lang" ? this.closest("[lang]") : this;
        if (from?.hasAttribute(name)) url.searchParams.set(name, from.getAttribute(name));
      }
      // The attribute `class` is taken by CSS.
      if (this.hasAttribute("class-code")) url.searchParams.set("class", this.getAttribute("class-code"));
      if (this.hasAttribute("run")) url.hash = `run=${this.getAttribute("run")}`;
      return url.href;
    }

    // Always a new frame: giving an old one a new address would add to the page's history.
    #load() {
      const frame = Object.assign(document.createElement("iframe"), { loading: "lazy", src: this.#address() });
      frame.style.cssText = "display: block; width: 100%; height: 20rem; border: 0";
      this.#ready = false;
      this.#frame = frame;
      this.#pageTitle = undefined;
      this.#nameFrame();
      this.replaceChildren(frame);
    }

    #nameFrame() {
      this.#frame.title = this.title || this.#pageTitle || `${this.getAttribute("lesson") || "playground"} · SSE Lab`;
    }

    /** @param {object} message */
    #post(message) {
      // A sandboxed page makes its frames' origin "null", which only "*" reaches.
      this.#frame.contentWindow.postMessage({ sselab: VERSION, ...message }, origin === "null" ? "*" : site.origin);
    }

    #hear = (/** @type {MessageEvent} */ { source, data }) => {
      if (source !== this.#frame.contentWindow || data?.sselab !== VERSION) return;
      if (data.type === "height") this.#frame.style.height = `${data.height}px`;
      if (data.type === "progress" && this.#saved !== undefined) this.#saved = data.saved;
      if (data.type === "ready") {
        this.#ready = true;
        this.#pageTitle = data.title;
        this.#nameFrame();
        if (this.#saved !== undefined) this.restore(this.#saved);
        for (const action of this.#waiting.splice(0)) this.act(action);
      }
      this.dispatchEvent(new CustomEvent(`sse-lab:${data.type}`, { detail: data, bubbles: true, composed: true }));
    };
  });
})();
