// Compresses the stream when GZIP=1. Events are small, so most servers do better to leave it uncompressed.
import { constants, createGzip } from 'node:zlib';

/** @typedef {import('node:http').IncomingMessage} Req */
/** @typedef {import('node:http').ServerResponse} Res */

// gzip keeps its input until it has a block's worth. A flush after every write sends each event at once.
/** @param {Req} req @param {Res} res */
export function compress(req, res) {
  res.appendHeader('Vary', 'Accept-Encoding');
  // A browser asks for gzip, and plain curl does not.
  if (!req.headers['accept-encoding']?.includes('gzip')) return;
  res.setHeader('Content-Encoding', 'gzip');
  const gzip = createGzip({ flush: constants.Z_SYNC_FLUSH });
  gzip.on('data', res.write.bind(res));
  res.write = (frames) => gzip.write(frames);
  res.on('close', () => gzip.destroy());
}
