export { actionOf } from './checks/call.ts';
export { runnableConnectors } from './connectors.ts';
export { FETCH_OBSTACLES, obstacleAmong, throughFetch } from './legs/fetch.ts';
export { GUEST_MODULE, remoteLeg } from './legs/remote.ts';
export { compileScenario, runLeg } from './run.ts';
export { startServer } from './server/server.ts';
