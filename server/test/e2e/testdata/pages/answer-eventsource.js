// A right reader that leaves parsing and resuming to EventSource, and starts the draft with a request of its own.
/* global onAsk, onStop, showAnswer, markAnswer, ACCESS_TOKEN */

const headers = { Authorization: `Bearer ${ACCESS_TOKEN}`, Accept: 'application/json' };
let stop = () => {};

onStop(() => stop());
onAsk(async (room) => {
  const created = await fetch(new Request('/drafts', { method: 'POST', headers, body: JSON.stringify({ room }) }));
  const path = created.headers.get('Location');
  const source = new EventSource(path);
  const tokens = [];
  const end = (state) => {
    source.close();
    markAnswer(state);
  };
  source.addEventListener('token', ({ data }) => {
    tokens.push(JSON.parse(data).text);
    showAnswer(tokens.join(''));
  });
  source.addEventListener('done', () => end('complete'));
  source.onerror = (event) => (event.data || source.readyState === EventSource.CLOSED) && end('incomplete');
  stop = () => fetch(path, { method: 'DELETE', headers }).then(() => end('stopped'));
});
