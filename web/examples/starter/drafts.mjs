// Streams the assistant's answers, as a first attempt. It works until something goes wrong.
import { generate } from './assistant.mjs';
import { callerOf, json, readSubject } from './desk.mjs';

/** @typedef {import('node:http').IncomingMessage} Req */
/** @typedef {import('node:http').ServerResponse} Res */

/** @param {Req} req @param {Res} res */
async function startDraft(req, res) {
  const subject = await readSubject(req, res, callerOf(req));
  if (!subject) return;
  res.writeHead(200, { 'Content-Type': 'text/event-stream' });
  for await (const text of generate(subject, new AbortController().signal)) {
    res.write(`event: token\ndata: ${JSON.stringify({ text })}\n\n`);
  }
}

/** @param {Req} req @param {Res} res @param {string} path */
export function serveDrafts(req, res, path) {
  if (req.method === 'POST' && path === '/drafts') startDraft(req, res).catch(console.error).then(() => res.end());
  else json(res, 404, { error: 'There is no such route.' });
}
