import { standalone } from '../../tooling/tsup.ts';

export default standalone(['src/index.ts']);
