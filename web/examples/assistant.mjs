// The assistant stands for a language model. Its texts are scripted, and it knows nothing of SSE.
import { setTimeout } from 'node:timers/promises';

const TOKEN_MS = Number(process.env.TOKEN_MS || 50);
const FAIL_AFTER = Number(process.env.FAIL_AFTER || Infinity);
const OPENINGS = ['Hello!', 'Good afternoon!', 'Thanks for waiting!'];
const TEXT = `We have looked into “SUBJECT”, and here is what to do:

- reload the page;
- try once more;
- write to us if that does not help.

Have a good day 🙂`;

let asked = 0;

// Like a model, it gives another text each time, and each token costs money. An abort stops the work.
/** @param {string} subject @param {AbortSignal} signal */
export async function* generate(subject, signal) {
  const text = `${OPENINGS[asked++ % OPENINGS.length]}\n\n${TEXT.replace('SUBJECT', subject)}`;
  for (const [count, token] of [...text.match(/\n+| ?\S+/g) ?? []].entries()) {
    await setTimeout(TOKEN_MS, null, { signal, ref: false });
    if (count >= FAIL_AFTER) throw new Error('the model is overloaded');
    yield token;
  }
}
