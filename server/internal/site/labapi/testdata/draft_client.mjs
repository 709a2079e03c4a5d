// Reads a draft with fetch and the npm package eventsource-parser, resumes it once, and prints its text.
import { pathToFileURL } from 'node:url';

const [parserPath, drafts, token] = process.argv.slice(2);
const { EventSourceParserStream } = await import(pathToFileURL(parserPath).href);
const signIn = { Authorization: `Bearer ${token}` };
let text = '';
let cursor = '';

/**
 * @param {Response} response
 * @returns {Promise<boolean>} whether the stream carried the draft to its end
 */
async function read(response) {
  const events = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { id, event, data } of events) {
    cursor = id;
    if (event === 'token') text += JSON.parse(data).text;
    if (event === 'done') return true;
  }
  return false;
}

const first = await fetch(drafts, { method: 'POST', headers: signIn, body: JSON.stringify({ room: 'ticket-17' }) });
if (!(await read(first).catch(() => false))) {
  const draft = new URL(first.headers.get('Location'), drafts);
  if (await read(await fetch(draft, { headers: { ...signIn, 'Last-Event-ID': cursor } }))) console.log('resumed');
}
console.log(text);
