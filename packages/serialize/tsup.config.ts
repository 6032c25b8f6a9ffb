import { standalone } from '../../tooling/tsup.ts';

export default standalone([
  'src/index.ts',
  'src/parameters/index.ts',
  'src/entries/json.ts',
  'src/entries/media-kind.ts',
  'src/entries/media-type.ts',
]);
