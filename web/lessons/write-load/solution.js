// Keeps a list of tickets up to date, whatever happens to the stream.
// The page around it supplies show(ticket), askToSignIn() and HEARTBEAT_MS.

/** @typedef {{roomId: string, subject: string, seq: number}} Ticket */

/** @type {EventSource} */
let source;
let cursor = ''; // the id of the last event
const shownSeq = new Map(); // the seq on screen, for each room

function connect() {
  source = new EventSource('/events');
  source.addEventListener('notification', onNotification);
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

/** @param {string} path */
async function reread(path) {
  const response = await get(path);
  if (!response.ok) return;
  const body = await response.json();
  for (const ticket of body.tickets ?? [body]) merge(ticket);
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
