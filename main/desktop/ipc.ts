import { type BrowserWindow, ipcMain } from 'electron';
import { z } from 'zod';
import { explain } from '../base/failure.ts';
import {
  type AppEvent,
  type CallName,
  desktopCalls,
  type Handlers,
  type Outcome,
  serviceCalls,
} from '../service/contract.ts';
import { CHANNELS } from './channels.ts';
import { errors } from './diagnostics.ts';
import { isOwnPage } from './page.ts';

const calls = { ...serviceCalls, ...desktopCalls };
const callName = z.enum(Object.keys(calls) as CallName[]);

/** Answers the window's calls. Each has its sender checked and its input parsed before a handler sees it. */
export function serveCalls(handlers: Handlers<CallName>): void {
  ipcMain.handle(
    CHANNELS.call,
    async ({ senderFrame }, rawName: unknown, rawInput: unknown): Promise<Outcome<unknown>> => {
      try {
        if (!isOwnPage(senderFrame)) throw new Error('The call did not come from the app’s own page.');
        const name = callName.parse(rawName);
        return { ok: true, value: await handlers[name](calls[name].input.parse(rawInput) as never) };
      } catch (error) {
        errors.add(callName.safeParse(rawName).data ?? 'call', error);
        return { ok: false, failure: explain(error instanceof z.ZodError ? z.prettifyError(error) : error) };
      }
    },
  );
}

export function sendEvent(window: BrowserWindow, event: AppEvent): void {
  if (!window.isDestroyed()) window.webContents.send(CHANNELS.event, event);
}
