import { setFlagsFromString } from 'node:v8';
import { run } from './run';

// A run lasts seconds, and V8 would spend all of them compiling its first hot functions with much inlined, while
// the others wait. With less inlined, a plan of some hundred nodes takes about a tenth less time.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');

// A reader that has seen enough, such as `head`, closes the pipe. That is not an error.
for (const output of [process.stdout, process.stderr]) {
  output.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

process.exitCode = await run(process.argv.slice(2), process);
