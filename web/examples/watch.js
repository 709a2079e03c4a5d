// Reads an answer with EventSource, which parses and resumes by itself. It takes two requests, and the cookie.

// EventSource takes the end of a response for a cut, and reconnects. So close it on the last event.
/** @param {string} id @param {(token: string) => void} onToken @param {(state: string) => void} onEnd */
export function watchAnswer(id, onToken, onEnd) {
  const source = new EventSource(`/drafts/${id}`);
  /** @param {string} state */
  const end = (state) => {
    source.close();
    onEnd(state);
  };
  source.addEventListener('token', (event) => onToken(JSON.parse(event.data).text));
  source.addEventListener('done', () => end('complete'));
  source.addEventListener('cancelled', () => end('stopped'));
  source.addEventListener('error', (event) => {
    // The server's own error event has data. The browser's has none, and is final only if it has given up.
    if ('data' in event || source.readyState === EventSource.CLOSED) end('incomplete');
  });
}

// EventSource cannot POST, so a request of its own starts the answer and brings its id.
/** @param {string} room */
export async function createAnswer(room) {
  const response = await fetch('/drafts', {
    method: 'POST',
    headers: { Accept: 'application/json', 'Content-Type': 'application/json' },
    body: JSON.stringify({ room }),
  });
  if (!response.ok) throw new Error(`/drafts answered ${response.status}`);
  return (await response.json()).id;
}
