// Reads an answer that the server streams token by token, as long as nothing goes wrong.
// The page around it supplies onAsk(f), onStop(f), showAnswer(text), markAnswer(state) and ACCESS_TOKEN.

let controller = new AbortController();

onAsk(async (room) => {
  controller = new AbortController();
  const response = await fetch('/drafts', {
    method: 'POST',
    headers: { Authorization: `Bearer ${ACCESS_TOKEN}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ room }),
    signal: controller.signal,
  });
  if (!response.ok || !response.body) return markAnswer('incomplete');

  const reader = response.body.getReader();
  let text = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    for (const line of new TextDecoder().decode(chunk.value).split('\n')) {
      if (line.startsWith('data: ')) text += JSON.parse(line.slice(6)).text ?? '';
    }
    showAnswer(text);
  }
  markAnswer('complete');
});

onStop(() => {
  controller.abort();
  markAnswer('stopped');
});
