import { createContext, Script } from 'node:vm';
import { isObject } from '@oas/core';

let runner: { script: Script; sandbox: { task?: () => void } } | undefined;

/**
 * Runs a task until it ends or `ms` have passed, and returns the processor time that it took.
 * A script's timeout is the one way to interrupt a running match without a worker of our own.
 */
export function runFor(ms: number, task: () => void): number {
  runner ??= { script: new Script('task()'), sandbox: createContext({}) };
  runner.sandbox.task = task;
  const before = process.cpuUsage();
  try {
    runner.script.runInContext(runner.sandbox, { timeout: Math.ceil(ms) });
  } catch (error) {
    if (!isObject(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  } finally {
    runner.sandbox.task = undefined;
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
