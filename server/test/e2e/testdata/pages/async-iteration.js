// A right page with no EventSource: it reads the stream with fetch, and rereads the whole list, one read at a time.
/* global show, askToSignIn, HEARTBEAT_MS */

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let cursor = '';

async function* events(body) {
  let text = '';
  for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
    const frames = (text + chunk).split('\n\n');
    text = frames.pop();
    for (const frame of frames) yield Object.fromEntries(frame.split('\n').map((line) => line.split(': ')));
  }
}

async function reload() {
  for (let wait = 200; ; wait *= 2) {
    const response = await fetch(new Request('/tickets', { credentials: 'include' }));
    if (response.ok) return (await response.json()).tickets.forEach(show);
    await sleep(wait);
  }
}

async function follow() {
  for (let wait = 250; ; wait *= 2) {
    const abort = new AbortController();
    let watchdog;
    try {
      const headers = cursor ? { 'Last-Event-ID': cursor } : {};
      const response = await fetch(new URL('/events', location.origin), { headers, signal: abort.signal });
      if (response.status === 401) return askToSignIn();
      for await (const { event, id } of response.ok ? events(response.body) : []) {
        if (!event) continue;
        clearTimeout(watchdog);
        if (event !== 'cursor' || !cursor) await reload();
        [cursor, wait] = [id, 250];
        watchdog = setTimeout(() => abort.abort(), 3 * HEARTBEAT_MS);
      }
    } catch (error) {
      console.warn(error);
    }
    clearTimeout(watchdog);
    await sleep(wait);
  }
}

await follow();
