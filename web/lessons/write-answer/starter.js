// Reads an answer that the server streams token by token, whatever happens to the stream.
// The page around it supplies onAsk(f), onStop(f), showAnswer(text), markAnswer(state) and ACCESS_TOKEN.

/** @typedef {'reading' | 'complete' | 'incomplete' | 'stopped'} State */
/** @typedef {{id: string, cursor: string, text: string, state: State, controller: AbortController}} Answer */
/** @typedef {{type: string, data: string, id: string}} StreamEvent */

// EventSource can neither POST nor send a header. fetch can, but it does not parse or reconnect for you.
/** @param {Answer} answer @param {string} room */
function startAnswer(answer, room) {
  return fetch('/drafts', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ room }),
    signal: answer.controller.signal,
  });
}

/** @param {ReadableStream<Uint8Array>} body @returns {AsyncGenerator<StreamEvent>} */
async function* readEvents(body) {
  const reader = body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    for (const frame of new TextDecoder().decode(chunk.value).split('\n\n')) {
      const type = frame.match(/^event: (.*)/m)?.[1];
      const id = frame.match(/^id: (.*)/m)?.[1] ?? '';
      const data = frame.match(/^data: (.*)/m)?.[1];
      if (type && data) yield { type, data, id };
    }
  }
}

// fetch does not reject on an error status, so look at it before you read the body.
/** @param {Answer} answer @param {Promise<Response>} request */
async function readAnswer(answer, request) {
  const response = await request;
  if (response.status !== 200 || !response.body) return finish(answer, 'incomplete');
  for await (const event of readEvents(response.body)) {
    applyEvent(answer, event);
  }
}

/** @param {Answer} answer @param {StreamEvent} event */
function applyEvent(answer, { type, data }) {
  if (type === 'token') addToken(answer, data);
}

// A token comes as JSON, which keeps its spaces and line breaks. Add it as it is, and trim nothing.
/** @param {Answer} answer @param {string} data */
function addToken(answer, data) {
  if (answer.state !== 'reading') return;
  answer.text += JSON.parse(data).text;
  showAnswer(answer.text);
}

/** @param {Answer} answer @param {Exclude<State, 'reading'>} state */
function finish(answer, state) {
  if (answer.state !== 'reading') return;
  answer.state = state;
  markAnswer(state);
}

/** @param {Answer} answer @param {string} room */
async function followAnswer(answer, room) {
  await readAnswer(answer, startAnswer(answer, room)).catch(console.warn);
  finish(answer, 'complete');
}

/** @type {Answer | undefined} */
let latest;

onAsk((room) => {
  latest = { id: '', cursor: '', text: '', state: 'reading', controller: new AbortController() };
  followAnswer(latest, room);
});
onStop(() => {
  if (!latest) return;
  finish(latest, 'stopped');
  latest.controller.abort();
});
