import type { ExecFileException } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIMITS } from '../../plan/limits';
import { UsageError } from '../command';
import type { Io } from '../terminal';
import { JobQueue } from './queue';

type Program = 'helm' | 'kustomize' | 'kubectl';

const MOST_MILLISECONDS = 300_000;

/** One chart, folder or kind cannot be rendered or read. The rest of a repository or a cluster still can. */
export class PartError extends UsageError {}

/** Runs the user's programs, and owns the temporary files and the remembered results of one call. */
export class Workspace {
  private root: string | undefined;
  private readonly foreground = new JobQueue(availableParallelism());
  private readonly background = new JobQueue(availableParallelism());
  private readonly closing = new AbortController();
  private results = new Map<string, Promise<unknown>>();
  private earlierResults = new Map<string, Promise<unknown>>();

  constructor(private readonly env: Io['env']) {
    setMaxListeners(0, this.closing.signal);
  }

  /** Resolves to the standard output. No shell is involved, and Helm finds no plugins. What `canWait` holds nothing else up. */
  run(program: Program, args: string[], canWait = false): Promise<string> {
    return (canWait ? this.background : this.foreground).run(() => this.execute(program, args));
  }

  /** An empty folder that lasts until `close`. */
  newFolder(): string {
    return mkdtempSync(join(this.rootFolder(), 'work-'));
  }

  async withFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
    const folder = this.newFolder();
    try {
      return await work(folder);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** `key` must hold all that the result depends on. A failure is not remembered. */
  remember<Result>(key: unknown[], work: () => Promise<Result>): Promise<Result> {
    const text = JSON.stringify(key);
    const result = this.results.get(text) ?? this.earlierResults.get(text) ?? work();
    this.results.set(text, result);
    result.catch(() => this.results.delete(text));
    return result as Promise<Result>;
  }

  /** Forgets what was not asked for since the last call. */
  forgetUnused(): void {
    [this.earlierResults, this.results] = [this.results, new Map()];
  }

  /** Ends the programs that still run. */
  close(): void {
    this.closing.abort();
    if (this.root) rmSync(this.root, { recursive: true, force: true });
  }

  private rootFolder(): string {
    return (this.root ??= mkdtempSync(join(tmpdir(), 'podplan-')));
  }

  private execute(program: Program, args: string[]): Promise<string> {
    const { signal } = this.closing;
    signal.throwIfAborted();
    const env = { ...this.env, HELM_PLUGINS: join(this.rootFolder(), 'no-plugins') };
    // Helm would take a folder in the working directory for the chart of that name in a chart repository.
    const cwd = args[0] === 'pull' ? this.rootFolder() : undefined;
    const options = { env, cwd, signal, maxBuffer: LIMITS.inputBytes, timeout: MOST_MILLISECONDS };
    const { execFile } = process.getBuiltinModule('node:child_process');
    return new Promise((resolve, reject) => {
      execFile(program, args, options, (error, stdout, stderr) => {
        if (!error) resolve(stdout);
        else if (error.code === 'ENOENT')
          reject(new UsageError(`This needs the program ${program}, which is not on the PATH.`));
        else reject(new PartError(failureOf(program, error, stderr)));
      }).stdin?.end();
    });
  }
}

/** Node's own message repeats the arguments, among which may be a Secret's value. */
function failureOf(program: Program, { code, killed, signal }: ExecFileException, stderr: string): string {
  if (killed) return `${program} took too long, or printed too much, and was stopped.`;
  return ownWords(stderr)
    ? `${program} says: ${ownWords(stderr)}`
    : `${program} failed with ${code ?? signal}.`;
}

/** Without log lines, and without advice about flags that podplan does not pass on. */
function ownWords(stderr: string): string {
  return stderr
    .split('\n')
    .filter((line) => !/^(?:# Warning|[EWI]\d{4} |Use --debug|level=)/.test(line))
    .map((line) => line.trim())
    .join(' ')
    .replace(/^error: /i, '')
    .trim();
}
