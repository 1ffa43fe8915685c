import { electronRuntime } from '../main/cli/electron-runtime.ts';
import { runWithWindows } from './run.ts';

// Builds the app, then runs a script that opens real windows.

await import('./build.ts');
process.exitCode = runWithWindows(['tsx', ...process.argv.slice(2)], electronRuntime()) ? 0 : 1;
