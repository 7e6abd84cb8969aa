// One measurement in a process of its own, so that none warms or fills another's heap: probe.js KIND FILE
import { loadAll } from 'js-yaml';
import { readFileSync } from 'node:fs';
import { startSimulation } from '../src/engine';
import { readPlan } from '../src/plan';
import { median } from './support.js';

const [kind, name] = process.argv.slice(2);
const text = readFileSync(name, 'utf8');
const LATER_RUNS = { least: 3, most: 11, milliseconds: 8000 };

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function heapMegabytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

function read() {
  const { scenario, diagnostics } = readPlan([{ name, text }]);
  if (diagnostics.length > 0) throw new Error(diagnostics[0].message);
  return scenario;
}

function engine() {
  const scenario = read();
  const run = () => timed(() => startSimulation(scenario));
  const first = run();
  const later = [];
  const end = performance.now() + LATER_RUNS.milliseconds;
  while (later.length < LATER_RUNS.least || (later.length < LATER_RUNS.most && performance.now() < end))
    later.push(run());

  // Last, because a forced collection discards compiled code too.
  const before = heapMegabytes();
  const simulation = startSimulation(scenario);
  const megabytes = heapMegabytes() - before;
  const pods = [...simulation.pods()];
  const pending = pods.filter(({ node }) => !node).length;
  return { first, milliseconds: median(later), megabytes, pods: pods.length, pending };
}

const PROBES = {
  engine,
  read: () => ({ milliseconds: timed(read) }),
  parse: () => ({ milliseconds: timed(() => (name.endsWith('.json') ? JSON.parse(text) : loadAll(text))) }),
};

console.log(JSON.stringify(PROBES[kind]()));
