// Keeps a list of tickets up to date, whatever happens to the stream.
// The page around it supplies show(ticket), askToSignIn() and HEARTBEAT_MS.

/** @typedef {{roomId: string, subject: string, seq: number}} Ticket */

/** @type {EventSource} */
let source;
let cursor = ''; // the id of the last event
const shownSeq = new Map(); // the seq on screen, for each room
const planned = new Set(); // the paths that are about to be reread

function connect() {
  source = new EventSource('/events');
  source.addEventListener('notification', onNotification);
  source.addEventListener('resync', onResync);
  source.addEventListener('cursor', onEvent);
}

/** @param {MessageEvent} event */
function onEvent(event) {
  // Load the list only once there is a cursor: whatever the list misses, the stream will bring.
  if (!cursor) reread('/tickets');
  cursor = event.lastEventId;
}

// A notification says which ticket has changed. The ticket itself is read from the server.
/** @param {MessageEvent} event */
function onNotification(event) {
  onEvent(event);
  reread(`/tickets/${JSON.parse(event.data).roomId}`);
}

// The server cannot say what was missed, so read everything again.
/** @param {MessageEvent} event */
function onResync(event) {
  onEvent(event);
  reread('/tickets');
}

// The wait doubles each time. Its random part keeps pages that failed together from returning together.
/** @param {number} attempt */
function backoff(attempt) {
  return Math.min(500 * 2 ** attempt, 20_000) * (1 + Math.random() / 2);
}

// Tries until it succeeds, because no event will remind the page. A burst shares one read.
/** @param {string} path */
async function reread(path, attempt = 0) {
  if (planned.has(path)) return;
  planned.add(path);
  await new Promise((resolve) => setTimeout(resolve, attempt ? backoff(attempt - 1) : 20));
  planned.delete(path);
  try {
    const response = await get(path);
    if ([401, 403, 404].includes(response.status)) return; // asking again would not help
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    const body = await response.json();
    for (const ticket of body.tickets ?? [body]) merge(ticket);
  } catch (error) {
    console.warn(error);
    reread(path, attempt + 1);
  }
}

// Responses can overtake each other, so a ticket only ever moves forward.
/** @param {Ticket} ticket */
function merge(ticket) {
  if (ticket.seq < shownSeq.get(ticket.roomId)) return;
  shownSeq.set(ticket.roomId, ticket.seq);
  show(ticket);
}

/** @param {string} path */
function get(path) {
  return fetch(path, { cache: 'no-store', signal: AbortSignal.timeout(10_000) });
}

connect();
