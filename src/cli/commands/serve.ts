import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { UsageError, type Command } from '../command';
import { FollowedFiles } from '../serve/followed-files';
import { servePage } from '../serve/server';

/** Saved plans belong to an origin, so the page keeps to one port where it can. */
const USUAL_PORT = 4767;
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export const serve: Command = {
  name: 'serve',
  summary: 'Open the page on the files, and follow their changes. This is the default command.',
  usage: 'podplan [FILE...] [--port N] [--no-open]',
  examples: [
    'podplan serve ./chart --values prod.yaml',
    'podplan serve nodes.yaml manifests/ --port 8080',
    'helm template . | podplan -',
  ],
  options: {
    port: {
      type: 'string',
      value: 'N',
      help: `Listen on this loopback port. The default is ${USUAL_PORT}, or any that is free.`,
    },
    'no-open': {
      type: 'boolean',
      help: 'Only print the address. No browser is opened outside a terminal either.',
    },
  },

  async run({ files: paths, flags, terminal, inputs }) {
    const port = parsePort(flags.port);
    const files = paths.length > 0 || flags.context ? new FollowedFiles(paths, inputs) : undefined;
    await files?.refresh();
    const { server, url } = await listen(port, files);
    terminal.print(`podplan is at ${url}`);
    terminal.print(
      `${paths.length > 0 ? 'The page follows changes to the files. ' : ''}Press Ctrl+C to stop.`,
    );
    if (terminal.isInteractive && !flags['no-open']) openBrowser(url);
    // Ending in order lets the temporary files go.
    for (const signal of ['SIGINT', 'SIGTERM'])
      process.once(signal, () => server.close().closeAllConnections());
    await Promise.all([once(server, 'close'), files?.poll(() => server.listening)]);
    return 0;
  },
};

function parsePort(flag: string | boolean | undefined): number | undefined {
  if (flag === undefined) return undefined;
  if (/^\d{1,5}$/.test(String(flag)) && Number(flag) <= 65_535) return Number(flag);
  throw new UsageError(`--port takes a whole number from 0 to 65535, not "${flag}".`);
}

async function listen(
  port: number | undefined,
  files: FollowedFiles | undefined,
): ReturnType<typeof servePage> {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ 'app', import.meta.url));
  try {
    return await servePage(folder, port ?? USUAL_PORT, files);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new UsageError(`The page is missing from ${folder}. Run npm run build.`);
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (port === undefined) return servePage(folder, 0, files);
    throw new UsageError(`Port ${port} is taken, or not allowed. Choose another with --port.`);
  }
}

/** The address has been printed, so nothing is lost where no browser can be opened. */
function openBrowser(url: string): void {
  const { spawn } = process.getBuiltinModule('node:child_process');
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}
