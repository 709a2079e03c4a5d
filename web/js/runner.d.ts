// What the page, the runner's frame and the worker tell each other. app/sandbox has the same in Go.

interface RunnerJob {
  source: string;
  /** The address of the reader's routes. */
  root: string;
  token: string;
  /** With a stream's number, it tells the lab which stream asks. */
  label: string;
  heartbeatMs: number;
  lang: string;
}

interface WorkerSetup extends Omit<RunnerJob, 'source'> {
  /** How many lines of the worker's file stand before the learner's, and how many are the learner's. */
  linesBefore: number;
  lines: number;
}

interface ScriptReport {
  kind: string;
  stream?: number;
  type?: string;
  id?: string;
  text?: string;
  room?: string;
  status?: number;
  tickets?: { roomId: string; seq: number }[];
  silentMs?: number;
  onlyOnMessage?: boolean;
  problem?: string;
  line?: number;
  heard?: boolean;
  request?: number;
  label?: string;
  method?: string;
  step?: string;
  /** In base64. */
  bytes?: string;
}

interface Press {
  button: 'ask' | 'stop';
  room: string;
  label: string;
}

/** What the worker's main part lends to the part for answers. */
interface WorkerTools {
  report(news: ScriptReport): void;
  reportException(error: unknown): void;
  describe(value: unknown): string;
  stop(problem: string): never;
  nativeFetch: typeof fetch;
}

declare function equipForAnswers(tools: WorkerTools, setup: WorkerSetup): {
  globals: object;
  fetchDraft(url: URL, request: Request, signal?: AbortSignal | null): Promise<Response>;
  beginSource(url: URL): (source: EventSource) => () => void;
};

declare function equipAndRun(script: () => Promise<void>, setup: WorkerSetup, answers: typeof equipForAnswers): void;
