import picomatch from 'picomatch';
import { SQL_TOOL } from './dialects.ts';
import type { Workspace } from './model.ts';

/** Whether `tools` in package.yaml allows a tool. Where it is absent, all are enabled. */
export function enablesTool({ settings: { tools } }: Pick<Workspace, 'settings'>, name: string): boolean {
  // Reading a result's later rows is part of querying.
  return !tools || picomatch(tools)(name) || (name === 'read_rows' && picomatch(tools)(SQL_TOOL));
}
