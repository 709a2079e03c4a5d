/* exported equipForAnswers */

/**
 * Gives a worker what a reader of streamed answers has, and reports what it does with the drafts. Like equipAndRun,
 * this function is copied into the worker, and may use nothing from outside itself.
 * @param {WorkerTools} tools
 * @param {WorkerSetup} setup
 */
function equipForAnswers({ report, reportException, describe, stop, nativeFetch }, setup) {
  const MAX_OPEN = 3;
  const MAX_ANSWER = 4096; // characters; some ten times a draft
  const MARKS = ['reading', 'complete', 'incomplete', 'stopped'];
  // A browser would refuse to send any other to the lab, which is another origin to it.
  const SENT_HEADERS = ['authorization', 'content-type', 'accept', 'last-event-id'];

  /** @type {Record<Press['button'], ((room?: string) => unknown)[]>} */
  const handlers = { ask: [], stop: [] };
  let label = `${setup.label}-a0`; // of the answer that the user last asked for
  let made = 0;
  let open = 0;

  /** @param {Press} press */
  function onPress({ button, room, label: next }) {
    label = next;
    report({ kind: 'pressed', type: button, heard: handlers[button].length > 0 });
    for (const handler of handlers[button]) {
      (async () => (button === 'ask' ? handler(room) : handler()))().catch(reportException);
    }
  }

  /**
   * Reports a new request, and returns functions that report its later steps.
   * @param {URL} url
   * @param {string} method empty for an EventSource
   * @param {string} cursor
   */
  function begin(url, method, cursor) {
    if (open >= MAX_OPEN) stop('too-many-streams');
    const about = { kind: 'draft', request: ++made, label, method };
    let closed = false;
    /** @param {string} step @param {Partial<ScriptReport>} details */
    const tell = (step, details = {}) => void (closed || report({ ...about, step, ...details }));
    open++;
    url.searchParams.set('page', label);
    tell('requested', { id: (cursor || url.searchParams.get('lastEventId'))?.slice(0, 100) });
    return {
      tell,
      close() {
        tell('closed');
        if (!closed) open--;
        closed = true;
      },
    };
  }

  /**
   * Asks for the draft in the screen's language. A body that is not JSON goes as it is, for the lab to refuse.
   * @param {string} body
   */
  function withLanguage(body) {
    try {
      return JSON.stringify({ ...JSON.parse(body), lang: setup.lang });
    } catch {
      return body;
    }
  }

  /**
   * Passes a body on in the chunks in which it comes. It reads ahead of the script, as a browser does, and so sees
   * the end of a stream that the script has stopped reading.
   * @param {ReadableStream<Uint8Array>} body
   * @param {ReturnType<typeof begin>} exchange
   * @param {AbortSignal | null | undefined} signal
   */
  function watchBody(body, exchange, signal) {
    const reader = body.getReader();
    const decoder = new TextDecoder();
    return new ReadableStream({
      async start(copy) {
        pump(copy).catch((error) => {
          if (!signal?.aborted) exchange.tell('broke');
          copy.error(error);
        }).finally(exchange.close);
      },
      cancel() {
        exchange.close();
        return reader.cancel();
      },
    });

    /** @param {ReadableStreamDefaultController<Uint8Array>} copy */
    async function pump(copy) {
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        const bytes = btoa(Array.from(chunk.value, (byte) => String.fromCharCode(byte)).join(''));
        exchange.tell('chunk', { bytes, text: decoder.decode(chunk.value, { stream: true }) });
        copy.enqueue(chunk.value);
      }
      exchange.tell('ended');
      exchange.close();
      copy.close();
    }
  }

  /**
   * The script signs these requests in itself, with ACCESS_TOKEN.
   * @param {URL} url
   * @param {Request} request
   * @param {AbortSignal | null | undefined} signal
   */
  async function fetchDraft(url, request, signal) {
    signal?.throwIfAborted();
    const { method } = request;
    const headers = [...request.headers].filter(([name]) => SENT_HEADERS.includes(name));
    const exchange = begin(url, method, request.headers.get('Last-Event-ID') ?? '');
    url.searchParams.delete('token');
    try {
      const body = method === 'POST' ? withLanguage(await request.text()) : null;
      const response = await nativeFetch(url, { method, headers, body, signal, cache: 'no-store' });
      exchange.tell('head', { status: response.status });
      const head = { status: response.status, statusText: response.statusText, headers: new Headers(response.headers) };
      const draft = response.headers.get('Location')?.split('/').pop();
      if (draft) head.headers.set('Location', `/drafts/${draft}`);
      if (response.body && response.headers.get('Content-Type')?.startsWith('text/event-stream')) {
        return new Response(watchBody(response.body, exchange, signal), head);
      }
      const text = await response.text();
      exchange.close();
      return new Response(text || null, head);
    } catch (error) {
      if (!signal?.aborted) exchange.tell('head', { status: 0 });
      exchange.close();
      throw error;
    }
  }

  /**
   * Labels the address of an EventSource on a draft, and returns a function that watches it once it is made.
   * That one returns what to call when the script closes it.
   * @param {URL} url
   */
  function beginSource(url) {
    const { tell, close } = begin(url, '', '');
    return (/** @type {EventSource} */ source) => {
      source.addEventListener('open', () => tell('head', { status: 200 }));
      for (const type of ['start', 'token', 'done', 'cancelled', 'error']) {
        source.addEventListener(type, (event) => {
          if (event instanceof MessageEvent) return tell('event', { type, text: event.data, id: event.lastEventId });
          if (source.readyState !== source.CLOSED) return tell('ended');
          tell('gave-up');
          close();
        });
      }
      return close;
    };
  }

  /** @param {Press['button']} button @param {string} name */
  const registrar = (button, name) => (/** @type {() => unknown} */ handler) => {
    if (typeof handler !== 'function') {
      throw new TypeError(`${name} takes a function, and was given ${describe(handler)}`);
    }
    handlers[button].push(handler);
  };

  /** @param {string} text */
  function showAnswer(text) {
    if (typeof text !== 'string') throw new TypeError(`showAnswer takes a string, and was given ${describe(text)}`);
    report({ kind: 'show-answer', text: text.slice(0, MAX_ANSWER) });
  }

  /** @param {string} mark */
  function markAnswer(mark) {
    if (!MARKS.includes(mark)) {
      throw new TypeError(`markAnswer takes 'complete', 'incomplete' or 'stopped', and was given ${describe(mark)}`);
    }
    report({ kind: 'mark-answer', text: mark });
  }

  addEventListener('message', ({ data }) => onPress(JSON.parse(data)));
  const globals = {
    onAsk: registrar('ask', 'onAsk'), onStop: registrar('stop', 'onStop'),
    showAnswer, markAnswer, ACCESS_TOKEN: setup.token,
  };
  return { globals, fetchDraft, beginSource };
}
