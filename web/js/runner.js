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
 * Runs in a second worker, and says why the first one's program cannot be parsed. Firefox does not tell, and every
 * browser blames the code around the script if the script's brackets do not pair. Browsers word their errors
 * differently, so this only asks which texts parse, and whether two fail alike.
 * @param {string} program
 * @param {string} source the script within it
 */
function findSyntaxError(program, source) {
  const SEARCH_MS = 2000;
  const deadline = performance.now() + SEARCH_MS;
  const inTime = () => performance.now() < deadline;

  /** @param {string} text */
  function parse(text) {
    try {
      (0, eval)(`throw 0;${text}`);
    } catch (error) {
      if (error instanceof SyntaxError) return { message: String(error), lineno: Object(error).lineNumber };
    }
    return {};
  }
  /** @param {string} body of a function, with its closing brace */
  const errorIn = (body) => parse(`async function script() {\n${body}`).message;

  for (let end = source.indexOf('}') + 1; end > 0 && inTime(); end = source.indexOf('}', end) + 1) {
    const head = source.slice(0, end);
    if (!errorIn(head)) return postMessage({ cause: 'stray-brace', line: head.split('\n').length });
  }
  // An error within the script is the same whatever follows it.
  const errors = ['}', ';}', ')}', '})', '}@', '}`@', '}*/'].map((ending) => errorIn(`${source}\n${ending}`));
  if (!errors[0] || new Set(errors).size === 1) return postMessage(parse(program));
  const lines = source.split('\n');
  let whole = lines.length - 1; // how many lines make a script by themselves
  while (whole > 0 && errorIn(`${lines.slice(0, whole).join('\n')}\n}`)) whole = inTime() ? whole - 1 : 0;
  postMessage({ cause: 'unclosed', line: whole + 1 });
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
    worker = startWorker(`(${findSyntaxError})(${JSON.stringify(program)}, ${JSON.stringify(source)});`);
    worker.onmessage = ({ data }) => {
      if (data.cause) giveUp({ kind: 'problem', problem: 'syntax', type: data.cause, line: data.line });
      else didNotStart(event.message ? event : data);
    };
    worker.onerror = () => didNotStart(event);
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
