export { main } from './cli.ts';
export { openDashboard } from './shell/open.ts';
