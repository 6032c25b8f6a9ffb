import type { Command } from 'commander';

/** `oas mcp` and `oas serve`. */
export function addServingCommands(_program: Command): void {}
