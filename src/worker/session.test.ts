import { expect, test, vi } from 'vitest';
import { deployment, planText, workers } from '../analysis/testing/plans';
import { Session } from './session';

const planOf = (replicas: number) =>
  planText({ pools: [workers(2)], objects: [deployment('web', replicas)] });

test('an expected text is shown only once it is asked for, and another may come instead', () => {
  vi.stubGlobal('postMessage', () => {});
  const session = new Session();
  const pods = () => [...session.simulation.pods()].length;
  session.load(planOf(1), false);
  session.expect(planOf(2));
  expect(pods()).toBe(1);
  session.load(planOf(2), false);
  expect(pods()).toBe(2);
  session.expect(planOf(3));
  session.load(planOf(4), false);
  expect(pods()).toBe(4);
  vi.unstubAllGlobals();
});

test('a short text with many pods is not quick to run', () => {
  vi.stubGlobal('postMessage', () => {});
  const session = new Session();
  session.load(planOf(10), false);
  expect(session.isQuickToRun).toBe(true);
  session.expect(planOf(3000));
  expect(session.isQuickToRun).toBe(false);
  vi.unstubAllGlobals();
});
