// The support desk: tickets, sign-in and the page. It stands for your application, and knows nothing of SSE.
import { createHash, randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

/** @typedef {import('node:http').IncomingMessage} Req */
/** @typedef {import('node:http').ServerResponse} Res */
/** @typedef {{roomId?: string, user?: string}} Audience */
/** @typedef {{roomId: string, subject: string, seq: number, lastReply?: string}} Ticket */

const MAX_BODY_BYTES = 128 * 1024;
const PAGE_FILES = ['/', '/client.js', '/answer.js', '/send.js', '/tabs.js', '/watch.js', '/counter.js'];

// Emits reply(roomId, messageId), probe(roomId, text), access(user) and signOut(session).
export const changes = new EventEmitter();

// The file desk.json stands for your database: it outlives the process.
/** @type {{tickets: Ticket[], readers: Record<string, string[]>, sessions: Record<string, string>, keys: string[]}} */
const desk = existsSync('desk.json') ? JSON.parse(readFileSync('desk.json', 'utf8')) : {
  tickets: [
    { roomId: 'ticket-17', subject: 'Cannot sign in', seq: 0 },
    { roomId: 'ticket-21', subject: 'Invoice copy', seq: 0 },
    { roomId: 'ticket-42', subject: 'Late delivery', seq: 0 },
  ],
  readers: { 'ticket-17': ['alice'], 'ticket-21': ['alice'], 'ticket-42': ['boris'] },
  sessions: { 'demo-alice': 'alice', 'demo-boris': 'boris' }, // for curl and sselab check
  keys: [],
};

function save() {
  writeFileSync('desk.json.new', JSON.stringify(desk));
  renameSync('desk.json.new', 'desk.json');
}

/** @param {Req} req */
export function sessionOf(req) {
  return req.headers.cookie?.match(/(?:^|; *)session=([\w-]+)/)?.[1] ?? '';
}

// The page's script may know this token. It opens only the drafts, and does not give the cookie away.
/** @param {string} session */
function tokenOf(session) {
  return createHash('sha256').update(session).digest('hex');
}

// fetch can send a token in a header. EventSource cannot, so the cookie counts too.
/** @param {Req} req */
export function callerOf(req) {
  const token = req.headers.authorization?.match(/^Bearer (.+)/)?.[1];
  if (!token) return sessionOf(req);
  return Object.keys(desk.sessions).find((session) => tokenOf(session) === token) ?? '';
}

/** @param {string} session */
export function isSignedIn(session) {
  return Object.hasOwn(desk.sessions, session);
}

// Rights are looked up for each event, both live and in a replay.
/** @param {string} session @param {Audience} audience */
export function maySee(session, audience) {
  const user = desk.sessions[session];
  return audience.roomId ? desk.readers[audience.roomId].includes(user) : audience.user === user;
}

// Store first, and then notify. A repeat of a request has the same key as the first, and changes nothing.
/** @param {Ticket} ticket @param {string} text @param {number} count @param {string} key */
function reply(ticket, text, count, key) {
  if (desk.keys.includes(key)) return;
  if (key) desk.keys = [...desk.keys.slice(-999), key];
  ticket.seq += count; // each room counts its own messages
  ticket.lastReply = text;
  save();
  for (let i = 0; i < count; i++) changes.emit('reply', ticket.roomId, randomUUID());
}

/** @param {string} roomId @param {string} user @param {boolean} allow */
function setAccess(roomId, user, allow) {
  desk.readers[roomId] = desk.readers[roomId].filter((other) => other !== user).concat(allow ? [user] : []);
  save();
  changes.emit('access', user);
}

// Ends the old session and, given a user, starts a new one. A real site checks a password first.
/** @param {Res} res @param {string} old @param {string | null} user */
function replaceSession(res, old, user) {
  const session = user ? randomUUID() : '';
  if (user) desk.sessions[session] = user;
  delete desk.sessions[old];
  save();
  changes.emit('signOut', old);
  res.writeHead(303, { Location: '/', 'Set-Cookie': `session=${session}; Path=/; HttpOnly; SameSite=Lax` }).end();
}

/** @param {Req} req @param {Res} res @param {() => void} next */
export function serveDesk(req, res, next = () => json(res, 404, { error: 'There is no such route or ticket.' })) {
  route(req, res, next).catch((error) => {
    console.error(error);
    res.destroy();
  });
}

/** @param {Req} req @param {Res} res @param {() => void} next */
async function route(req, res, next) {
  const { pathname, searchParams } = new URL(`http://localhost${req.url}`);
  const ticket = desk.tickets.find(({ roomId }) => roomId === pathname.split('/')[2]);
  const name = `${req.method} ${ticket ? pathname.replace(ticket.roomId, ':room') : pathname}`;

  if (req.method === 'GET' && PAGE_FILES.includes(pathname)) {
    const file = readFileSync(new URL(pathname.slice(1) || 'index.html', import.meta.url));
    res.writeHead(200, { 'Content-Type': pathname === '/' ? 'text/html' : 'text/javascript' }).end(file);
  } else if (name === 'POST /login' || name === 'POST /logout') {
    replaceSession(res, sessionOf(req), pathname === '/login' ? searchParams.get('user') : null);
  } else if (name === 'GET /token') {
    json(res, 200, { token: tokenOf(sessionOf(req)) });
  } else if (name === 'GET /tickets' || name === 'GET /tickets/:room') {
    readTickets(res, sessionOf(req), ticket);
  } else if (ticket && /^POST \/tickets\/:room\/(replies|probes|access)$/.test(name)) {
    await operate(req, res, ticket, pathname.split('/')[3], searchParams);
  } else {
    next();
  }
}

/** @param {Res} res @param {string} session @param {Ticket} [ticket] */
function readTickets(res, session, ticket) {
  if (!isSignedIn(session)) json(res, 401, { error: 'Sign in first.' });
  else if (!ticket) json(res, 200, { tickets: desk.tickets.filter((each) => maySee(session, each)) });
  else if (!maySee(session, ticket)) json(res, 403, { error: 'This ticket is not yours.' });
  else json(res, 200, ticket);
}

// The operator's routes are open to anyone on this machine. A real site checks who is calling.
/** @param {Req} req @param {Res} res @param {Ticket} ticket @param {string} action @param {URLSearchParams} query */
async function operate(req, res, ticket, action, query) {
  const text = await readText(req);
  const count = Number(query.get('count') || 1);
  if (text === null) return json(res, 413, { error: `The text is over ${MAX_BODY_BYTES} bytes.` });
  if (!Number.isInteger(count) || count < 1 || count > 1000) return json(res, 400, { error: 'count is 1 to 1000.' });

  if (action === 'replies') reply(ticket, text, count, String(req.headers['idempotency-key'] ?? ''));
  if (action === 'probes') changes.emit('probe', ticket.roomId, text); // text for sselab check to find on the stream
  if (action === 'access') setAccess(ticket.roomId, query.get('user') ?? '', query.get('allow') === 'true');
  json(res, 200, { ok: true });
}

// Returns the subject of the ticket that a request's JSON names, or refuses the request.
/** @param {Req & {body?: {room?: string}}} req @param {Res} res @param {string} session */
export async function readSubject(req, res, session) {
  const body = req.body ?? await readText(req).then((text) => JSON.parse(text ?? '')).catch(() => null);
  const ticket = desk.tickets.find(({ roomId }) => roomId === body?.room);
  if (!isSignedIn(session)) json(res, 401, { error: 'Sign in first.' });
  else if (!ticket) json(res, 400, { error: 'Name a ticket, as in {"room":"ticket-17"}.' });
  else if (!maySee(session, ticket)) json(res, 403, { error: 'This ticket is not yours.' });
  else return ticket.subject;
}

/** @param {Req} req */
async function readText(req) {
  const chunks = [];
  let size = 0;
  for await (const chunk of req) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  return size > MAX_BODY_BYTES ? null : Buffer.concat(chunks).toString();
}

/** @param {Res} res @param {number} status @param {object} body */
export function json(res, status, body) {
  res.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' }).end(JSON.stringify(body));
}
