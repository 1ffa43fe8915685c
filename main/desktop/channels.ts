/** The only IPC channels. The service's contract lists the calls and events; `dropped` carries a dropped file's path. */
export const CHANNELS = { call: 'jubako:call', event: 'jubako:event', dropped: 'jubako:dropped' };
