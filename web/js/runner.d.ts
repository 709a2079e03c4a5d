// What the page, the runner's frame and the worker tell each other. app/sandbox has the same in Go.

interface RunnerJob {
  source: string;
  /** The address of the reader's routes. */
  root: string;
  token: string;
  /** With a stream's number, it tells the lab which stream asks. */
  label: string;
  heartbeatMs: number;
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
}

declare function equipAndRun(script: () => Promise<void>, setup: WorkerSetup): void;
