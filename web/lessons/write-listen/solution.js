// Keeps a list of tickets up to date, whatever happens to the stream.
// The page around it supplies show(ticket), askToSignIn() and HEARTBEAT_MS.

/** @type {EventSource} */
let source;

function connect() {
  source = new EventSource('/events');
  source.addEventListener('notification', onNotification);
}

// A notification says which ticket has changed. The ticket itself is read from the server.
/** @param {MessageEvent} event */
function onNotification(event) {
  reread(`/tickets/${JSON.parse(event.data).roomId}`);
}

/** @param {string} path */
async function reread(path) {
  const response = await get(path);
  if (!response.ok) return;
  const body = await response.json();
  for (const ticket of body.tickets ?? [body]) show(ticket);
}

/** @param {string} path */
function get(path) {
  return fetch(path, { cache: 'no-store', signal: AbortSignal.timeout(10_000) });
}

reread('/tickets');
connect();
