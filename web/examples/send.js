// SSE goes one way, so a reply travels in a request of its own.

// With no answer, the page cannot know whether the reply was stored. It sends it again under the same key.
/** @param {string} url @param {string} text */
export async function sendReply(url, text, timeoutMs = 5000) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-'); // made once, and not on each try
  for (let attempt = 0; attempt < 5; attempt++) {
    if (attempt) await new Promise((resolve) => setTimeout(resolve, 250 * 2 ** attempt));
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'Idempotency-Key': key },
      body: text,
      signal: AbortSignal.timeout(timeoutMs), // without it, a lost answer would leave the page waiting
    }).catch(console.warn);
    if (response?.ok) return;
    if (response && response.status < 500) throw new Error((await response.json()).error);
  }
  throw new Error('The server did not confirm the reply. It may have stored it.');
}
