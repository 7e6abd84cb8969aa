// One measurement in a process of its own, so that none warms or fills another's heap: probe.js KIND FILE
import { loadAll } from 'js-yaml';
import { readFileSync } from 'node:fs';
import { startSimulation } from '../src/engine';
import { readPlan } from '../src/plan';

const [kind, name] = process.argv.slice(2);
const text = readFileSync(name, 'utf8');
const WARM_RUNS = 5;

function timed(work) {
  globalThis.gc();
  const [start, heap] = [performance.now(), process.memoryUsage().heapUsed];
  const value = work();
  const milliseconds = performance.now() - start;
  globalThis.gc();
  return { value, milliseconds, megabytes: (process.memoryUsage().heapUsed - heap) / 1e6 };
}

function read() {
  const { scenario, diagnostics } = readPlan([{ name, text }]);
  if (diagnostics.length > 0) throw new Error(diagnostics[0].message);
  return scenario;
}

function engine() {
  const scenario = read();
  // As on the page, the last run stays until the next is there. Without one, a collection discards compiled code too.
  let last;
  const run = () => {
    const { value, ...cost } = timed(() => startSimulation(scenario));
    last = value;
    const pods = [...last.pods()];
    return { ...cost, pods: pods.length, pending: pods.filter(({ node }) => !node).length };
  };
  const first = run();
  const later = Array.from({ length: WARM_RUNS }, run).sort((a, b) => a.milliseconds - b.milliseconds);
  return { ...later[WARM_RUNS >> 1], first: first.milliseconds };
}

const PROBES = {
  engine,
  read: () => ({ milliseconds: timed(read).milliseconds }),
  parse: () => ({
    milliseconds: timed(() => (name.endsWith('.json') ? JSON.parse(text) : loadAll(text))).milliseconds,
  }),
};

console.log(JSON.stringify(PROBES[kind]()));
