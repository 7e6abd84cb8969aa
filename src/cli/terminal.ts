export interface Output {
  write: (text: string) => unknown;
  isTTY?: boolean;
  columns?: number;
}

/** The process's ends, or a test's. */
export interface Io {
  stdin: AsyncIterable<Uint8Array> & { isTTY?: boolean };
  stdout: Output;
  stderr: Output;
  env: Record<string, string | undefined>;
}

export type Style = keyof typeof STYLES;

export interface Terminal {
  /** A line for each argument. Control characters and line feeds in one are shown, not obeyed. */
  print: (...lines: string[]) => void;
  printError: (...lines: string[]) => void;
  printJson: (value: unknown) => void;
  /** For a file's content, such as manifests, which must arrive byte for byte. */
  write: (text: string) => void;
  /** Colours text for `print` and `printError`, where the output is a terminal that wants it. */
  paint: (style: Style, text: string) => string;
  /** Replaces the line of progress on standard error, if that is a terminal. Empty text clears it. */
  showProgress: (text: string) => void;
  columns: number;
  /** A person is watching standard output. */
  isInteractive: boolean;
}

const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
};

/** Control characters but for tab and line feed, and those that reorder text. */
// oxlint-disable-next-line no-control-regex
const UNSAFE = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

function escapeControls(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A name must not start a line of its own, nor one that GitHub's runner takes for a command. */
function asOneLine(text: string): string {
  return escapeControls(text)
    .replaceAll('\n', '\\n')
    .replace(/^(\s*)::/, '$1\\::');
}

export function createTerminal({ stdout, stderr, env }: Io): Terminal {
  const wantsColour = (output: Output): boolean =>
    !env.NO_COLOR &&
    (env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : Boolean(output.isTTY) && env.TERM !== 'dumb');
  // Painted text carries a mark that input cannot know, so that only our own colours survive the escaping.
  const mark = (wantsColour(stdout) || wantsColour(stderr)) && crypto.randomUUID();
  const marks = mark && new RegExp(`${mark}(\\d+)m`, 'g');
  const printTo = (output: Output, lines: string[]): void => {
    const text = lines.map(asOneLine).join('\n');
    output.write(`${marks ? text.replace(marks, wantsColour(output) ? '\u001b[$1m' : '') : text}\n`);
  };
  return {
    print: (...lines) => printTo(stdout, lines),
    printError: (...lines) => printTo(stderr, lines),
    printJson: (value) => {
      // Joining the two would copy what may be tens of megabytes.
      stdout.write(escapeControls(JSON.stringify(value, null, stdout.isTTY ? 2 : 0)));
      stdout.write('\n');
    },
    write: (text) => void stdout.write(stdout.isTTY ? escapeControls(text) : text),
    paint: (style, text) => (mark ? `${mark}${STYLES[style][0]}m${text}${mark}${STYLES[style][1]}m` : text),
    showProgress: (text) => {
      if (stderr.isTTY) stderr.write(`\r\u001b[K${text}`);
    },
    isInteractive: stdout.isTTY === true,
    columns: stdout.columns ?? 100,
  };
}
