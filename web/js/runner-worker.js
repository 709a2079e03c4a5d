/* exported equipAndRun */

/**
 * Gives a worker what a learner's page has, runs the script, and reports all that it does. runner.js copies this
 * function's text into the worker, so it may use nothing from outside itself. It guards against mistakes only:
 * what keeps a script from other addresses is the frame's policy.
 * @param {() => Promise<void>} script
 * @param {WorkerSetup} setup
 * @param {typeof equipForAnswers} equipAnswers
 */
function equipAndRun(script, setup, equipAnswers) {
  const SITE = 'https://desk.invalid';
  const EVENT_TYPES = ['notification', 'resync', 'cursor', 'message'];
  const MAX_STREAMS = 3; // with Boris's stream and a reread, this stays within a browser's six connections
  const MAX_TEXT = 400;
  const PATIENCE_MS = 10_000; // a timer that is longer cannot fire within a drill
  const native = {
    post: /** @type {(json: string) => void} */ (self.postMessage.bind(self)),
    fetch: self.fetch.bind(self),
    setTimeout: self.setTimeout.bind(self),
    setInterval: self.setInterval.bind(self),
    clearTimeout: self.clearTimeout.bind(self),
  };

  // Reporting. All that one task does goes in one batch, so that the lab never sees the page half-way.

  /** @type {ScriptReport[]} */
  let reports = [];
  /** @type {Map<number, {delay: number, repeats: boolean}>} */
  const timers = new Map();
  /** @type {Map<number, number>} when each open stream last brought an event */
  const streams = new Map();
  let streamsMade = 0;
  let reads = 0;
  let lastWork = '';
  let flushDue = false;
  let stopped = false;

  function flush() {
    flushDue = false;
    const soon = [...timers.values()].filter(({ delay }) => delay <= PATIENCE_MS);
    // Beside a stream, a timer of a heartbeat or more is taken for the watchdog, which is no work in hand.
    const waits = soon.filter(({ delay, repeats }) => !repeats && (delay < setup.heartbeatMs || !streams.size));
    const longestTimerMs = Math.ceil(soon.reduce((longest, { delay }) => Math.max(longest, delay), 0));
    const work = { reads, waits: waits.length, hasTimer: soon.length > 0, longestTimerMs };
    if (stopped || (!reports.length && JSON.stringify(work) === lastWork)) return;
    lastWork = JSON.stringify(work);
    native.post(JSON.stringify({ reports, ...work }));
    reports = [];
  }

  function flushSoon() {
    if (!flushDue) native.setTimeout(flush);
    flushDue = true;
  }

  /**
   * Returns a function that says whether one more is within the limit.
   * @param {number} burst
   * @param {number} perSecond
   */
  function rateLimit(burst, perSecond) {
    let left = burst;
    let at = performance.now();
    return () => {
      const now = performance.now();
      left = Math.min(burst, left + ((now - at) / 1000) * perSecond);
      at = now;
      return left >= 1 && left-- > 0;
    };
  }
  const mayReport = rateLimit(5000, 1000);
  const mayRequest = rateLimit(300, 50);
  const mayLog = rateLimit(100, 5);

  /** @param {ScriptReport} news */
  function report(news) {
    if (stopped) return;
    if (!mayReport()) stop('too-much');
    reports.push(news);
    flushSoon();
  }

  /**
   * Ends the script. The report goes at once, since the script may be in a loop that never yields.
   * @param {string} problem
   * @returns {never}
   */
  function stop(problem) {
    const error = new Error('the script was stopped');
    reports = [...reports.slice(0, 100), { kind: 'problem', problem, line: lineOf(error) }];
    flush();
    stopped = true;
    throw error;
  }

  /**
   * Returns the innermost line of the learner's in an error's stack, or 0.
   * @param {unknown} error
   */
  function lineOf(error) {
    const frames = error instanceof Error ? [...String(error.stack).matchAll(/:(\d+):\d+\)?$/gm)] : [];
    return frames.map((frame) => Number(frame[1]) - setup.linesBefore).find((n) => n > 0 && n <= setup.lines) ?? 0;
  }

  // The console, and exceptions.

  /** @param {unknown} value */
  function describe(value) {
    if (value instanceof Event) return `${value.constructor.name} ${value.type}`;
    if (typeof value !== 'object' || value instanceof Error) return String(value);
    try {
      return JSON.stringify(value);
    } catch {
      return String(value); // it refers to itself
    }
  }

  let flooded = false;
  /** @param {() => ScriptReport} line */
  function log(line) {
    if (mayLog()) return report(line());
    if (!flooded) report({ kind: 'problem', problem: 'console-flood', line: lineOf(new Error()) });
    flooded = true;
  }

  for (const type of /** @type {const} */ (['log', 'info', 'debug', 'warn', 'error'])) {
    console[type] = (...values) =>
      log(() => ({ kind: 'console', type, text: values.map(describe).join(' ').slice(0, MAX_TEXT) }));
  }

  /**
   * @param {unknown} error
   * @param {number} line where it was thrown, if its stack does not say
   */
  function reportException(error, line = 0) {
    const text = describe(error).slice(0, MAX_TEXT);
    log(() => ({ kind: 'problem', problem: 'exception', text, line: lineOf(error) || Math.max(line, 0) }));
  }
  addEventListener('error', (event) => {
    event.preventDefault();
    reportException(event.error ?? event.message, event.lineno - setup.linesBefore);
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    reportException(event.reason);
  });

  // Timers are counted, because a page with none and no request in flight will do nothing more by itself.

  /** @param {boolean} repeats */
  const timerFunction = (repeats) =>
    (/** @type {(...values: unknown[]) => void} */ callback, delay = 0, /** @type {unknown[]} */ ...values) => {
      const id = (repeats ? native.setInterval : native.setTimeout)(() => {
        if (!repeats) timers.delete(id);
        flushSoon();
        callback(...values);
      }, delay);
      timers.set(id, { delay: Number(delay) || 0, repeats });
      flushSoon();
      return id;
    };

  /** @param {number} id */
  function clearTimer(id) {
    native.clearTimeout(id);
    timers.delete(id);
    flushSoon();
  }

  // The network.

  const answers = equipAnswers({ report, reportException, describe, stop, nativeFetch: native.fetch }, setup);

  /**
   * Turns one of the page's addresses into the lab's.
   * @param {string | URL} address
   */
  function labURL(address) {
    const asked = new URL(address, SITE);
    if (!mayRequest()) stop('too-many-requests');
    if (asked.origin !== SITE || !/^\/(events|(tickets|drafts)(\/[^/]+)?)$/.test(asked.pathname)) {
      throw new TypeError(`${address} is out of reach: the page has /events, /tickets[/ROOM] and /drafts[/ID]`);
    }
    const url = new URL(setup.root + asked.pathname + asked.search);
    url.searchParams.set('token', setup.token);
    url.searchParams.set('page', setup.label); // a stream or a draft replaces it with its own
    return { url, path: asked.pathname };
  }

  /**
   * Numbers a new stream, and labels its address.
   * @param {URL} url
   */
  function beginStream(url) {
    if (streams.size >= MAX_STREAMS) stop('too-many-streams');
    const stream = ++streamsMade;
    streams.set(stream, -Infinity);
    url.searchParams.set('page', `${setup.label}-${stream}`);
    report({ kind: 'source', stream, id: url.searchParams.get('lastEventId')?.slice(0, MAX_TEXT) });
    return stream;
  }

  /**
   * @param {number} stream
   * @param {'released' | 'gave-up' | 'ended'} kind
   */
  function endStream(stream, kind) {
    const silentMs = Math.round(Math.min(performance.now() - (streams.get(stream) ?? 0), 1e9));
    if (streams.delete(stream)) report({ kind, stream, silentMs });
  }

  /**
   * @param {number} stream
   * @param {{type: string, data: string, lastEventId: string}} event
   */
  function reportEvent(stream, { type, data, lastEventId }, onlyOnMessage = false) {
    if (!streams.has(stream)) return;
    streams.set(stream, performance.now());
    report({ kind: 'event', stream, type, text: data, id: lastEventId, onlyOnMessage });
  }

  /**
   * Labels the address of an EventSource on /events, and returns a function that watches it once it is made.
   * That one returns what to call when the script closes it.
   * @param {URL} url
   */
  function beginSource(url) {
    const stream = beginStream(url);
    return (/** @type {EventSource} */ source) => {
      const heard = new Set(); // the types that the script listens for
      const onlyOnMessage = () => (!!source.onmessage || heard.has('message')) && !heard.has('notification');
      for (const type of EVENT_TYPES) {
        source.addEventListener(type, (event) => reportEvent(stream, event, onlyOnMessage()));
      }
      source.addEventListener('open', () => report({ kind: 'open', stream }));
      source.addEventListener('error', () => {
        if (source.readyState === EventSource.CLOSED) return endStream(stream, 'gave-up');
        streams.set(stream, -Infinity);
        report({ kind: 'retrying', stream });
      });
      const listen = EventTarget.prototype.addEventListener.bind(source);
      /** @type {EventTarget} */ (source).addEventListener = (type, ...rest) => {
        heard.add(type);
        listen(type, ...rest);
      };
      return () => endStream(stream, 'released');
    };
  }

  class PageEventSource extends EventSource {
    #onClose;

    /** @param {string | URL} address */
    constructor(address) {
      const { url, path } = labURL(address);
      const watch = path.startsWith('/drafts') ? answers.beginSource(url) : beginSource(url);
      super(url);
      this.#onClose = watch(this);
    }

    close() {
      super.close();
      this.#onClose();
    }
  }

  /**
   * Serves a page that reads the stream with fetch, and watches the lab's frames go by.
   * @param {URL} url
   * @param {RequestInit} options
   */
  async function fetchStream(url, options) {
    const stream = beginStream(url);
    options.signal?.addEventListener('abort', () => endStream(stream, 'released'));
    const response = await native.fetch(url, options).catch((error) => {
      endStream(stream, 'ended');
      throw error;
    });
    if (response.status !== 200 || !response.body) {
      endStream(stream, 'ended');
      return response;
    }
    report({ kind: 'open', stream });
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    reader.closed.catch(() => {}).then(() => native.setTimeout(() => endStream(stream, 'ended')));
    let unfinished = '';
    return new Response(new ReadableStream({
      async pull(body) {
        const { done, value } = await reader.read();
        if (done) {
          endStream(stream, 'ended');
          return body.close();
        }
        const frames = (unfinished + decoder.decode(value, { stream: true })).split('\n\n');
        unfinished = frames.pop() ?? '';
        for (const frame of frames) {
          const [type, data, lastEventId] = ['event', 'data', 'id']
            .map((field) => new RegExp(`^${field}: (.*)`, 'm').exec(frame)?.[1] ?? '');
          if (data) reportEvent(stream, { type: type || 'message', data, lastEventId });
        }
        body.enqueue(value);
      },
      cancel() {
        endStream(stream, 'released');
        return reader.cancel();
      },
    }), response);
  }

  /**
   * @param {URL} url
   * @param {RequestInit} options
   * @param {string} room empty for the list
   */
  async function fetchTickets(url, options, room) {
    /** @type {ScriptReport} */
    const loaded = { kind: 'loaded', room, status: 0 };
    reads++;
    report({ kind: 'asked', room });
    try {
      // A loop of reads meets the limit before any is sent. WebKit can take so long to send them that the loop
      // would be taken for an endless one.
      await null;
      if (stopped) throw new Error('the script was stopped');
      const response = await native.fetch(url, options);
      const text = await response.clone().text();
      const body = response.ok ? JSON.parse(text) : { tickets: [] };
      Object.assign(loaded, { status: response.status, tickets: body.tickets ?? [body] });
      // These answer within the task, so that an answer and what the page shows of it are in one batch.
      return Object.assign(response, { text: async () => text, json: async () => JSON.parse(text) });
    } finally {
      reads--;
      report(loaded);
    }
  }

  /** @type {typeof fetch} */
  async function pageFetch(input, init) {
    const request = input instanceof Request ? input : undefined;
    const { url, path } = labURL(input instanceof Request ? input.url : input);
    const signal = init?.signal ?? request?.signal;
    if (path.startsWith('/drafts')) return answers.fetchDraft(url, new PageRequest(input, init), signal);
    const cursor = new Headers(init?.headers ?? request?.headers).get('Last-Event-ID');
    // To the browser the lab is another origin, so credentials and other headers would fail where a real page's do not.
    /** @type {RequestInit} */
    const options = {
      method: init?.method ?? request?.method, signal,
      cache: 'no-store', headers: cursor ? { 'Last-Event-ID': cursor } : {},
    };
    if (path === '/events') return fetchStream(url, options);
    return fetchTickets(url, options, path.slice('/tickets/'.length, MAX_TEXT));
  }

  class PageRequest extends Request {
    /**
     * @param {RequestInfo | URL} input
     * @param {RequestInit} [init]
     */
    constructor(input, init) {
      super(typeof input === 'string' ? new URL(input, SITE) : input, init);
    }
  }

  // What the page around the script supplies.

  /** @param {{roomId: string, seq: number}} ticket */
  function show(ticket) {
    if (typeof ticket?.roomId !== 'string' || !Number.isSafeInteger(ticket.seq) || ticket.seq < 0) {
      throw new TypeError(`show takes a ticket, with roomId and seq, and was given ${describe(ticket)}`);
    }
    report({ kind: 'show', tickets: [{ roomId: ticket.roomId.slice(0, MAX_TEXT), seq: ticket.seq }] });
  }

  const globals = {
    EventSource: PageEventSource, fetch: pageFetch, Request: PageRequest,
    setTimeout: timerFunction(false), setInterval: timerFunction(true),
    clearTimeout: clearTimer, clearInterval: clearTimer,
    show, askToSignIn: () => report({ kind: 'sign-in' }), HEARTBEAT_MS: setup.heartbeatMs,
    window: self, location: new URL(SITE), ...answers.globals,
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(self, name, { value, writable: true, configurable: true });
  }
  // What went through these would be in no report.
  for (const name of ['postMessage', 'close', 'Worker', 'WebSocket', 'XMLHttpRequest']) {
    Reflect.deleteProperty(self, name);
  }

  native.post(''); // an empty message says that the worker is alive
  native.setInterval(() => native.post(''), 250);
  flushSoon();
  script().catch(reportException);
}
