import { library } from '../../tooling/tsup.ts';

export default library([
  'src/index.ts',
  'src/parameters/index.ts',
  'src/json/index.ts',
  'src/media-kind.ts',
  'src/media-type.ts',
]);
