import { library } from '../../tooling/tsup.ts';
import { copyDocs } from './scripts/copy-docs.ts';

export default { ...library(['src/index.ts', 'src/settings.ts']), onSuccess: () => copyDocs('dist') };
