// Streams the assistant's answers. A draft is the work for one POST, and it outlives any one stream.
import { randomUUID } from 'node:crypto';
import { generate } from './assistant.mjs';
import { callerOf, changes, isSignedIn, json, readSubject } from './desk.mjs';

/** @typedef {import('node:http').IncomingMessage} Req */
/** @typedef {import('node:http').ServerResponse} Res */
/** @typedef {{session: string, frames: string[], ended: boolean, readers: Set<Res>, work: AbortController}} Draft */

const MAX_WRITING = 4; // drafts that one session may have in progress
const MAX_DRAFTS = 1000;
const KEEP_MS = 5 * 60_000; // how long a draft can be resumed after its end

/** @type {Map<string, Draft>} */
const drafts = new Map();

// After data: a raw token would lose its first space, and its line break would end the line. JSON keeps both.
/** @param {Draft} draft @param {string} event @param {object} data */
function addFrame(draft, event, data) {
  const frame = `id: ${draft.frames.length}\nevent: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
  draft.frames.push(frame);
  for (const res of draft.readers) res.write(frame);
}

// Every answer ends with an event that says how: the status went out long ago, and the end of a body proves nothing.
/** @param {Draft} draft @param {string} subject */
async function writeDraft(draft, subject) {
  let tokens = 0;
  try {
    for await (const text of generate(subject, draft.work.signal)) {
      tokens++;
      addFrame(draft, 'token', { text });
    }
    addFrame(draft, 'done', { tokens });
  } catch {
    if (draft.work.signal.aborted) addFrame(draft, 'cancelled', { tokens });
    else addFrame(draft, 'error', { message: 'The assistant failed.' });
  }
  draft.ended = true;
  for (const res of draft.readers) res.end();
}

// Sends the frames so far, and then each new one. A reader who leaves does not stop the work, and may come back.
/** @param {Res} res @param {Draft} draft @param {number} next */
function streamDraft(res, draft, next) {
  res.writeHead(200, {
    'Content-Type': 'text/event-stream',
    'Cache-Control': 'no-cache, no-transform',
    'X-Accel-Buffering': 'no',
  });
  res.write(`: open\n\n${draft.frames.slice(next).join('')}`);
  if (draft.ended) res.end();
  else draft.readers.add(res);
  res.on('close', () => draft.readers.delete(res));
}

// The response to the POST is the stream. Refuse before it begins, while there is still a status to send.
/** @param {Req} req @param {Res} res @param {string} session */
async function startDraft(req, res, session) {
  const subject = await readSubject(req, res, session);
  if (!subject) return;
  if (!hasRoomFor(session)) return json(res, 429, { error: 'There are too many drafts. Try again later.' });
  const id = randomUUID();
  const draft = { session, frames: [], ended: false, readers: new Set(), work: new AbortController() };
  drafts.set(id, draft);
  addFrame(draft, 'start', { id });
  writeDraft(draft, subject).then(() => setTimeout(() => drafts.delete(id), KEEP_MS).unref());
  res.setHeader('Location', `/drafts/${id}`);
  if (req.headers.accept === 'application/json') json(res, 201, { id }); // for a page that reads with EventSource
  else streamDraft(res, draft, 0);
}

/** @param {string} session */
function hasRoomFor(session) {
  const writing = [...drafts.values()].filter((draft) => draft.session === session && !draft.ended);
  return drafts.size < MAX_DRAFTS && writing.length < MAX_WRITING;
}

// An event's id is its place in the draft. With nothing left to send, 204 tells an EventSource not to come back.
/** @param {Req} req @param {Res} res @param {Draft} draft */
function resumeDraft(req, res, draft) {
  const cursor = String(req.headers['last-event-id'] ?? '');
  const next = cursor ? Number(cursor) + 1 : 0;
  if (!/^\d*$/.test(cursor) || next > draft.frames.length) json(res, 400, { error: 'The draft has no such event.' });
  else if (draft.ended && next === draft.frames.length) res.writeHead(204).end();
  else streamDraft(res, draft, next);
}

// Only this stops the work. It is safe to repeat, and to send after the end.
/** @param {Res} res @param {Draft} draft */
function cancelDraft(res, draft) {
  draft.work.abort();
  res.writeHead(204).end();
}

// Nobody can read a draft once its session has ended.
changes.on('signOut', (session) => {
  for (const draft of drafts.values()) {
    if (draft.session === session) draft.work.abort();
  }
});

// Each request is checked afresh, and a draft opens only to the session that asked for it.
/** @param {Req} req @param {Res} res @param {string} path */
export function serveDrafts(req, res, path) {
  const session = callerOf(req);
  const draft = drafts.get(path.slice('/drafts/'.length));
  const allowed = path === '/drafts' ? ['POST'] : ['GET', 'DELETE'];
  if (!isSignedIn(session)) json(res, 401, { error: 'Sign in first.' });
  else if (!allowed.includes(req.method ?? '')) refuseMethod(res, allowed.join(', '));
  else if (req.method === 'POST') startDraft(req, res, session).catch(() => res.destroy());
  else if (draft?.session !== session) json(res, 404, { error: 'There is no such draft, or it has expired.' });
  else if (req.method === 'GET') resumeDraft(req, res, draft);
  else cancelDraft(res, draft);
}

/** @param {Res} res @param {string} allowed */
function refuseMethod(res, allowed) {
  json(res.setHeader('Allow', allowed), 405, { error: `Use ${allowed}.` });
}
