import { type BrowserWindow, dialog } from 'electron';
import type { Confirmation } from '../base/confirmation.ts';
import type { desktopCalls, Handlers } from '../service/contract.ts';
import type { Service } from '../service/service.ts';
import type { Confirmations } from './confirmations.ts';
import { exportCsv } from './export.ts';
import { shellHandlers } from './shell.ts';

const linkConfirmation = (url: string): Confirmation => ({
  title: { en: 'Open this page in your browser?', ja: 'このページをブラウザで開きますか？' },
  facts: [{ label: { en: 'Address', ja: 'アドレス' }, value: url }],
  accept: { en: 'Open', ja: '開く' },
});

export function desktopHandlers(
  service: Service,
  window: BrowserWindow,
  confirmations: Confirmations,
): Handlers<keyof typeof desktopCalls> {
  return {
    async choosePackage({ kind }) {
      const { filePaths } = await dialog.showOpenDialog(
        window,
        kind === 'folder'
          ? { properties: ['openDirectory'] }
          : { properties: ['openFile'], filters: [{ name: 'Jubako', extensions: ['jubako', 'zip'] }] },
      );
      if (filePaths[0]) await service.packages.install(filePaths[0]);
    },

    async chooseModelFile() {
      const filters = [{ name: 'GGUF', extensions: ['gguf'] }];
      const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'], filters });
      if (filePaths[0]) await service.models.pickFile(filePaths[0]);
    },

    async chooseSharedFolder() {
      const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openDirectory', 'createDirectory'] });
      if (filePaths[0]) await service.calls.setSharedFolder({ folder: filePaths[0] });
    },

    // A file in the package could have led the model to write a link that carries code in its address.
    async openLink({ url }) {
      if (await confirmations.ask(linkConfirmation(url))) await service.host.openBrowser(url);
    },

    exportCsv: (table) => exportCsv(window, table),

    listConfirmations: () => confirmations.pending,
    answerConfirmation: ({ id, accepted, login }) => confirmations.answer(id, accepted, login),

    ...shellHandlers(service, window),
  };
}
