// The runner's frame. It starts a learner's script as a worker, passes on what the worker reports, and ends it.
// Its policy (server/internal/site/runner.go) is the worker's too. The other runner-*.js stand before this one.
/* global equipAndRun, equipForAnswers */

const TICK_MS = 500;
// A worker that has let this many ticks pass in silence is stuck. Ticks and not time are counted, so that a pause
// of the whole browser is not taken for an endless loop.
const SILENT_TICKS = 6;

let stopWorker = () => {};
/** @type {string[]} the programs of the present script's workers */
const addresses = [];

/** @param {string} program */
function startWorker(program) {
  const address = URL.createObjectURL(new Blob([program], { type: 'text/javascript' }));
  addresses.push(address);
  return new Worker(address);
}

/**
 * Firefox does not say why a worker's program cannot be parsed. This runs in a second worker, and parses it there.
 * @param {string} program
 */
function findSyntaxError(program) {
  try {
    (0, eval)(`throw 0;${program}`);
  } catch (error) {
    postMessage(error instanceof SyntaxError ? { message: String(error), lineno: Object(error).lineNumber } : {});
  }
}

/**
 * @param {RunnerJob} job
 * @param {MessagePort} port takes batches of reports, and brings presses, both in JSON
 */
function start({ source, ...page }, port) {
  const opening = `(${equipAndRun})(async function () {\n`;
  /** @type {WorkerSetup} */
  const setup = { ...page, linesBefore: opening.split('\n').length - 1, lines: source.split('\n').length };
  const program = `${opening}${source}\n}, ${JSON.stringify(setup)}, ${equipForAnswers});`;
  let worker = startWorker(program);
  let started = false;
  let silentTicks = 0;

  /** @param {ScriptReport} report */
  function giveUp(report) {
    port.postMessage(JSON.stringify({ reports: [report] }));
    stopWorker();
  }

  const ticker = setInterval(() => {
    if (started && ++silentTicks > SILENT_TICKS) giveUp({ kind: 'problem', problem: 'endless-loop' });
  }, TICK_MS);
  worker.onmessage = ({ data }) => {
    started = true;
    silentTicks = 0;
    if (data) port.postMessage(data);
  };

  port.onmessage = ({ data }) => worker.postMessage(data);

  /** @param {{message?: string, lineno: number}} error */
  function didNotStart({ message, lineno }) {
    if (!message) return giveUp({ kind: 'problem', problem: 'no-runner' });
    const line = Math.min(lineno - setup.linesBefore, source.trimEnd().split('\n').length);
    giveUp({ kind: 'problem', problem: 'syntax', text: message.replace(/^Uncaught /, ''), line });
  }

  // The worker handles its own exceptions, so what arrives here kept it from starting.
  worker.onerror = (event) => {
    event.preventDefault();
    if (started) return;
    if (event.message) return didNotStart(event);
    worker = startWorker(`(${findSyntaxError})(${JSON.stringify(program)});`);
    worker.onmessage = ({ data }) => didNotStart(data);
    worker.onerror = () => didNotStart({ lineno: 0 });
  };
  stopWorker = () => {
    stopWorker = () => {};
    clearInterval(ticker);
    worker.terminate();
    for (const address of addresses.splice(0)) URL.revokeObjectURL(address);
    port.close();
  };
}

// Any message from the page ends the script that is running. One with a port starts the next.
addEventListener('message', ({ source, data, ports }) => {
  if (source !== parent || typeof data?.sselabRunner !== 'string') return;
  stopWorker();
  if (ports[0]) start(JSON.parse(data.sselabRunner), ports[0]);
});
