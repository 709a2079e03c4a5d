// The stream of a support desk: it tells pages about new replies over Server-Sent Events.
// Run it with: node server.mjs
import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { changes, isSignedIn, json, maySee, serveDesk, sessionOf } from './desk.mjs';
import { serveDrafts } from './drafts.mjs';
import { compress } from './gzip.mjs';

/** @typedef {import('node:http').IncomingMessage} Req */
/** @typedef {import('node:http').ServerResponse} Res */
/** @typedef {import('./desk.mjs').Audience} Audience */
/** @typedef {{res: Res, session: string, heartbeat: NodeJS.Timeout}} Subscriber */

const HEARTBEAT_MS = Number(process.env.HEARTBEAT_MS || 15_000);
const WINDOW = 100; // how many events are kept for replay
const MAX_QUEUED_BYTES = 1024 * 1024; // how far a reader may fall behind

// The counter starts again with the process. A random epoch tells its ids from the earlier ones.
const epoch = randomUUID().slice(0, 8);
let lastId = 0;
/** @type {{audience: Audience, bytes: Buffer}[]} */
const journal = [];
/** @type {Set<Subscriber>} */
const subscribers = new Set();

// JSON escapes line breaks, so no text can end the frame early. The blank line at the end dispatches the event.
/** @param {string} event @param {object} data */
function frame(event, data = {}) {
  return Buffer.from(`id: ${epoch}:${lastId}\nevent: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
}

// Numbers an event, keeps it for replay, and sends it to those who may see it. One counter serves all rooms.
/** @param {Audience} audience @param {string} event @param {object} data */
function publish(audience, event, data = {}) {
  lastId++;
  const bytes = frame(event, { id: lastId, ...data });
  journal.push({ audience, bytes });
  if (journal.length > WINDOW) journal.shift();
  for (const subscriber of subscribers) {
    if (maySee(subscriber.session, audience)) send(subscriber, bytes);
  }
}

// Returns every event after the cursor, or null if it is malformed, from another epoch, ahead or too old.
/** @param {string} cursor */
function eventsAfter(cursor) {
  const [, cursorEpoch, id] = cursor.match(/^(\w+):(\d+)$/) ?? [];
  const behind = lastId - Number(id);
  if (cursorEpoch !== epoch || behind < 0 || behind > journal.length) return null;
  return journal.slice(journal.length - behind);
}

// The header wins: a browser that reconnects repeats the URL, whose cursor is old by then.
/** @param {Req} req */
function cursorOf(req) {
  const query = new URLSearchParams(req.url?.split('?')[1]);
  return String(req.headers['last-event-id'] || query.get('lastEventId') || '');
}

/** @param {Res} res */
function startStream(res) {
  res.writeHead(200, {
    'Content-Type': 'text/event-stream',
    'Cache-Control': 'no-cache, no-transform', // no-transform also stops gzip in Express
    'X-Accel-Buffering': 'no', // only the nearest nginx sees this
  });
  // Firefox calls the stream open only after a first byte. A random pause keeps readers from all returning at once.
  res.write(`retry: ${1000 + Math.floor(Math.random() * 250)}\n\n`);
}

// There is no await in here, so nothing can be published between the replay and subscribing.
/** @param {Res} res @param {string} session @param {string} cursor */
function subscribe(res, session, cursor) {
  startStream(res);
  const replay = cursor ? eventsAfter(cursor) : [];
  for (const { audience, bytes } of replay ?? []) {
    if (maySee(session, audience)) res.write(bytes);
  }
  res.write(frame(replay ? 'cursor' : 'resync')); // either way, the reader now has the latest id
  const subscriber = { res, session, heartbeat: setInterval(() => beat(subscriber), HEARTBEAT_MS) };
  subscribers.add(subscriber);
  res.on('close', () => unsubscribe(subscriber));
}

// Any bytes keep a proxy from closing a quiet stream. An event, unlike a comment, also reaches the page's
// watchdog, and its id keeps the cursor inside the window.
/** @param {Subscriber} subscriber */
function beat(subscriber) {
  send(subscriber, frame('cursor'));
}

// write() returns false for a healthy reader too, in a burst. So count the bytes that are waiting instead.
/** @param {Subscriber} subscriber @param {Buffer} bytes */
function send(subscriber, bytes) {
  const { res } = subscriber;
  if (res.destroyed || res.writableLength > MAX_QUEUED_BYTES) unsubscribe(subscriber);
  else res.write(bytes);
}

// Releases all that a stream holds. The reader will come back with its cursor.
/** @param {Subscriber} subscriber */
function unsubscribe(subscriber) {
  subscribers.delete(subscriber);
  clearInterval(subscriber.heartbeat);
  // end() would wait for a stalled reader, and a write after it can kill the process.
  subscriber.res.destroy();
}

// A notification says where to look, and never what was written.
/** @param {string} roomId @param {string} messageId */
function onReply(roomId, messageId) {
  publish({ roomId }, 'notification', { roomId, messageId });
}

// A stream outlives the check that let it in, so end it with its session.
/** @param {string} session */
function onSignOut(session) {
  for (const subscriber of subscribers) {
    if (subscriber.session === session) unsubscribe(subscriber);
  }
}

// The resync goes through the journal, so a reader who is away gets it too.
/** @param {string} user */
function onAccessChange(user) {
  publish({ user }, 'resync');
}

changes.on('reply', onReply).on('signOut', onSignOut).on('access', onAccessChange);
changes.on('probe', (roomId, text) => publish({ roomId }, 'probe', { text }));

// A page on another origin needs this, and withCredentials, for its cookie to count.
/** @param {Req} req @param {Res} res */
function allowOrigin(req, res) {
  res.appendHeader('Vary', 'Origin');
  if (!req.headers.origin || req.headers.origin !== process.env.ALLOW_ORIGIN) return;
  res.setHeader('Access-Control-Allow-Origin', req.headers.origin);
  res.setHeader('Access-Control-Allow-Credentials', 'true');
  res.setHeader('Access-Control-Allow-Headers', 'Last-Event-ID, Authorization, Content-Type');
  res.setHeader('Access-Control-Allow-Methods', 'DELETE');
}

/** @param {Req} req @param {Res} res */
function serveEvents(req, res) {
  if (!isSignedIn(sessionOf(req))) return json(res, 401, { error: 'Sign in first.' });
  if (process.env.GZIP === '1') compress(req, res);
  subscribe(res, sessionOf(req), cursorOf(req));
}

// Serves node:http, and mounts in Express as it is: app.use(handler).
/** @param {Req} req @param {Res} res @param {() => void} [next] */
export function handler(req, res, next) {
  allowOrigin(req, res);
  const [path] = String(req.url).split('?');
  if (!/^\/(events|drafts|drafts\/[^/]+)$/.test(path)) serveDesk(req, res, next);
  else if (req.method === 'OPTIONS') res.writeHead(204).end();
  else if (path !== '/events') serveDrafts(req, res, path);
  else serveEvents(req, res);
}

// Listen only when this file is run, and not when it is imported.
if (existsSync(process.argv[1]) && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const server = createServer(handler).listen(Number(process.env.PORT || 3000), '127.0.0.1', () => {
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`Open http://127.0.0.1:${port}`);
  });
  process.once('SIGTERM', () => {
    server.close(); // it waits for every response, and a stream never finishes by itself
    subscribers.forEach(unsubscribe);
    setTimeout(() => server.closeAllConnections(), 1000).unref();
  });
}
