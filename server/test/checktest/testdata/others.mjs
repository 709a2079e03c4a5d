// Servers built on other people's libraries, each as its manual shows. Run it with: node others.mjs NAME
// Each streams at GET /events, and publishes the body of POST /publish.
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';

const require = createRequire(import.meta.url); // unlike import, it looks in NODE_PATH
const HEAD = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-cache' };
let lastId = 0;

/** Makes a handler of a function that takes a reader and one that takes a text. */
function route(subscribe, publish) {
  return async (req, res) => {
    if (req.method === 'GET') return subscribe(req, res);
    publish(await text(req));
    res.end();
  };
}

/** The handler that tutorials show: a set of responses, and a write to each. */
function byHand(write) {
  const readers = new Set();
  return route(
    (req, res) => {
      res.writeHead(200, HEAD).write(': open\n\n');
      readers.add(res);
      res.on('close', () => readers.delete(res));
    },
    (body) => {
      const frame = `data: ${JSON.stringify(body)}\n\n`;
      readers.forEach((res) => write(res, frame));
    },
  );
}

const send = (res, frame) => res.write(frame);

/** Writes the frame's blank line apart, so the write that kills it always comes before the response has closed. */
function endWhenFull(res, frame) {
  if (!res.write(frame.slice(0, -1))) res.end();
  res.write('\n');
}

const servers = {
  'sse-channel'() {
    const channel = new (require('sse-channel'))();
    return route((req, res) => channel.addClient(req, res), (data) => channel.send({ id: ++lastId, data }));
  },
  'better-sse'() {
    const { createChannel, createSession } = require('better-sse');
    const channel = createChannel();
    const subscribe = async (req, res) => channel.register(await createSession(req, res));
    return route(subscribe, (data) => channel.broadcast(data));
  },
  express: () => require('express')().use(byHand(send)),
  compression: () => require('express')().use(require('compression')()).use(byHand(send)),
  'end-when-full': () => byHand(endWhenFull),
};

createServer(servers[process.argv[2]]()).listen(Number(process.env.PORT), '127.0.0.1');
