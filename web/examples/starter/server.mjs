// The stream of a support desk, as a first attempt. It works until something goes wrong.
// Run it with: node server.mjs
import { existsSync, realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { changes, isSignedIn, json, serveDesk, sessionOf } from './desk.mjs';
import { serveDrafts } from './drafts.mjs';

/** @typedef {import('node:http').IncomingMessage} Req */
/** @typedef {import('node:http').ServerResponse} Res */

let lastId = 0;
/** @type {Res[]} */
const subscribers = [];

/** @param {string} event @param {string} data */
function publish(event, data) {
  lastId++;
  for (const res of subscribers) res.write(`id: ${lastId}\nevent: ${event}\ndata: ${data}\n\n`);
}

/** @param {Res} res */
function subscribe(res) {
  res.writeHead(200, { 'Content-Type': 'text/event-stream' });
  res.flushHeaders();
  subscribers.push(res);
}

changes.on('reply', (roomId, messageId) => {
  publish('notification', JSON.stringify({ id: lastId + 1, roomId, messageId }));
});
changes.on('probe', (_roomId, text) => publish('probe', text));

/** @param {Req} req @param {Res} res @param {() => void} [next] */
export function handler(req, res, next) {
  const [path] = String(req.url).split('?');
  if (/^\/drafts(\/|$)/.test(path)) serveDrafts(req, res, path);
  else if (path !== '/events') serveDesk(req, res, next);
  else if (!isSignedIn(sessionOf(req))) json(res, 401, { error: 'Sign in first.' });
  else subscribe(res);
}

// Listen only when this file is run, and not when it is imported.
if (existsSync(process.argv[1]) && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const server = createServer(handler).listen(Number(process.env.PORT || 3000), '127.0.0.1', () => {
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`Open http://127.0.0.1:${port}`);
  });
  process.once('SIGTERM', () => server.close());
}
