// `npm run -s example`: generates a connector for the bookshop, calls it on loopback and prints the result.
import { buildCli, run } from '../../tooling/bootstrap/workspace.js';
import { startBookshop, TOKEN } from './server.js';

buildCli();
run('node apps/cli/bin/oas.js generate examples/bookshop/openapi.yaml --id bookshop --force');

const { createClient } = await import('../../connectors/bookshop/index.js');
const server = await startBookshop();
const shop = createClient({ baseUrl: server.url, credentials: { token: TOKEN } });

const result = await shop.addBook({ body: { title: 'Kidnapped', genre: 'novel', price: 8.99 } });
console.log(JSON.stringify(result, null, 2));

server.stop();
process.exitCode = result.outcome === 'ok' ? 0 : 1;
