// Reads an answer that the server streams token by token, whatever happens to the stream.
// The page around it supplies onAsk(f), onStop(f), showAnswer(text), markAnswer(state) and ACCESS_TOKEN.

/** @typedef {'reading' | 'complete' | 'incomplete' | 'stopped'} State */
/** @typedef {{id: string, cursor: string, text: string, state: State, controller: AbortController}} Answer */
/** @typedef {{type: string, data: string, id: string}} StreamEvent */

const MAX_RESUMES = 4; // in a row that bring nothing

// EventSource can neither POST nor send a header. fetch can, but it does not parse or reconnect for you.
/** @param {Answer} answer @param {string} room */
function startAnswer(answer, room) {
  return fetch('/drafts', {
    method: 'POST',
    headers: { Authorization: `Bearer ${ACCESS_TOKEN}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ room }),
    signal: answer.controller.signal,
  });
}

// A second POST would pay for a second, different answer. Ask for the rest of this one.
/** @param {Answer} answer */
function resumeAnswer(answer) {
  return fetch(`/drafts/${answer.id}`, {
    headers: { Authorization: `Bearer ${ACCESS_TOKEN}`, 'Last-Event-ID': answer.cursor },
    signal: answer.controller.signal,
  });
}

// A chunk can end anywhere. The decoder keeps half a letter for the next one, and rest keeps half a line.
/** @param {ReadableStream<Uint8Array>} body */
async function* readLines(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    rest += decoder.decode(chunk.value, { stream: true });
    const lines = rest.split(/\r\n|\n|\r(?!$)/); // a CR at the very end may be half of a CRLF
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest.endsWith('\r')) yield rest.slice(0, -1);
}

// Only a blank line ends an event, so one that is cut short is never passed on.
/** @param {ReadableStream<Uint8Array>} body @returns {AsyncGenerator<StreamEvent>} */
async function* readEvents(body) {
  let type = '';
  let id = '';
  let data = [];
  for await (const line of readLines(body)) {
    const [, field, value] = line.match(/^([^:]*):? ?(.*)/s) ?? []; // one space after the colon is not data
    if (field === 'event') type = value;
    if (field === 'id') id = value;
    if (field === 'data') data.push(value);
    if (line !== '') continue;
    if (data.length) yield { type: type || 'message', data: data.join('\n'), id };
    type = '';
    data = [];
  }
}

// fetch does not reject on an error status, so look at it before you read the body.
/** @param {Answer} answer @param {Promise<Response>} request */
async function readAnswer(answer, request) {
  const response = await request;
  if (response.status >= 500) throw new Error(`The server answered ${response.status}.`); // it may pass
  if (response.status !== 200 || !response.body) return finish(answer, 'incomplete');
  for await (const event of readEvents(response.body)) {
    applyEvent(answer, event);
    answer.cursor = event.id;
  }
}

// Only done proves that the answer is whole. The status was sent long ago, so a failure comes as an event too.
/** @param {Answer} answer @param {StreamEvent} event */
function applyEvent(answer, { type, data }) {
  if (type === 'start') noteId(answer, JSON.parse(data).id);
  if (type === 'token') addToken(answer, data);
  if (type === 'done') finish(answer, 'complete');
  if (type === 'error') finish(answer, 'incomplete');
  if (type === 'cancelled') finish(answer, 'stopped');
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

// A stream that ends with no last event was cut, even if it ended with no error. Resume it, or say so.
/** @param {Answer} answer @param {string} room */
async function followAnswer(answer, room) {
  await readAnswer(answer, startAnswer(answer, room)).catch(console.warn);
  for (let tries = 0; answer.state === 'reading' && answer.cursor && tries < MAX_RESUMES;) {
    await new Promise((resolve) => setTimeout(resolve, 250 * 2 ** tries * (1 + Math.random() / 2)));
    const before = answer.cursor;
    await readAnswer(answer, resumeAnswer(answer)).catch(console.warn);
    tries = answer.cursor === before ? tries + 1 : 0;
  }
  finish(answer, 'incomplete');
}

// Stop may be pressed before the answer's id has come. The stream then stays open until it does.
/** @param {Answer} answer */
function stopAnswer(answer) {
  if (answer.state !== 'reading') return;
  finish(answer, 'stopped');
  if (answer.id) cancelAnswer(answer);
}

/** @param {Answer} answer @param {string} id */
function noteId(answer, id) {
  answer.id = id;
  if (answer.state === 'stopped') cancelAnswer(answer);
}

// To the server a closed stream looks like a cut, so it works on. Only the DELETE stops the work.
/** @param {Answer} answer */
function cancelAnswer(answer) {
  answer.controller.abort();
  fetch(`/drafts/${answer.id}`, {
    method: 'DELETE',
    headers: { Authorization: `Bearer ${ACCESS_TOKEN}` },
    keepalive: true, // it goes out even if the tab is closed next
  }).catch(console.warn);
}

/** @type {Answer | undefined} */
let latest;

onAsk((room) => {
  latest = { id: '', cursor: '', text: '', state: 'reading', controller: new AbortController() };
  followAnswer(latest, room);
});
onStop(() => latest && stopAnswer(latest));
