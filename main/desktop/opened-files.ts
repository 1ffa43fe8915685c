import { app, ipcMain } from 'electron';
import { CHANNELS } from './channels.ts';
import { isOwnPage } from './page.ts';

const waiting: string[] = [];
let open = (source: string): unknown => waiting.push(source);

// macOS tells of a double-clicked file in this way, and for the one that starts the app, before it is ready.
app.on('open-file', (event, source) => {
  event.preventDefault();
  open(source);
});

/** Hands over each file that was double-clicked on macOS, or dropped on the window. */
export function onFileOpened(listener: (source: string) => Promise<unknown>): void {
  open = listener;
  for (const source of waiting.splice(0)) open(source);
  ipcMain.handle(CHANNELS.dropped, async ({ senderFrame }, source: unknown) => {
    // A file that the page made up has no path.
    if (isOwnPage(senderFrame) && typeof source === 'string' && source) await listener(source);
  });
}
