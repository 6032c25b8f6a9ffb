import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Changes } from './changes.ts';
import { type BuildInput, changesAt, isCurrent, stageConnector } from './install.ts';
import { type Site, siteAt } from './site.ts';
import { withStage } from './stage.ts';
import { REPORT_FILE, readReport } from './stored.ts';

/** How a connector differs from what a build would write now. */
export interface Staleness {
  files: string[];
  changes?: Changes;
}

/** Builds in a scratch folder and compares. The report is no part of the comparison: it records a run, not the code. */
export function staleness(site: Site, input: BuildInput): Promise<Staleness> {
  return withStage(siteAt(join(tmpdir(), 'check')), async (stage) => {
    const { files } = await stageConnector(stage, input);
    const written = readReport(join(site.folder, REPORT_FILE))?.files ?? [];
    const obsolete = written.filter(
      (name) => name !== REPORT_FILE && !files.includes(name) && existsSync(join(site.folder, name)),
    );
    const different = files.filter((name) => !isCurrent(site, name, stage));
    return { files: [...different, ...obsolete], changes: changesAt(site, input.manifest, stage) };
  });
}
