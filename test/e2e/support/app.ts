import { _electron, test as base, expect } from '@playwright/test';
import { sandboxArguments } from '../../../main/cli/electron-runtime.ts';
import { isolatedEnvironment, newFolder, ROOT, removeFolder } from '../../support/folders.ts';
import { API_KEY, startModelServer } from '../../support/model-server.ts';

export { expect };

/** Found by `npm test`, which also provides the display. */
export const runtime = JSON.parse(process.env.JUBAKO_TEST_RUNTIME ?? '{}');

export const startElectron = (env, { folder = ROOT, language = 'en', args = [] } = {}) =>
  _electron.launch({
    executablePath: runtime.executable,
    args: [...sandboxArguments(), `--lang=${language}`, folder, ...args],
    env,
    colorScheme: null,
  });

export const test = base.extend({
  /**
   * `launch({ script, language, home, args, env })` opens the real window. With a `script` it has a model.
   * It resolves to `{ app, page, model, home }` once the first package is ready.
   */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use) => {
    const cleanUps = [];
    await use(
      async ({
        script,
        model: given,
        language = 'en',
        home,
        args = [],
        env = {},
        connect = true,
        wait = true,
      } = {}) => {
        const data = home ?? newFolder();
        if (!home) cleanUps.push(() => removeFolder(data));
        const model = given ?? (script && (await startModelServer(script)));
        if (script) cleanUps.push(() => model.close());
        const variables = { LANGUAGE: language, ...(model && { ANTHROPIC_BASE_URL: model.url }), ...env };
        const app = await startElectron(isolatedEnvironment(data, variables), { language, args });
        cleanUps.push(() => app.close());
        const page = await app.firstWindow();
        if (wait) await expect(composer(page)).toBeVisible({ timeout: 60_000 });
        if (model && connect) await call(page, 'connectModel', { apiKey: API_KEY });
        return { app, page, model, home: data };
      },
    );
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  },
});

export const composer = (page) => page.getByRole('textbox', { name: /^(?:Question|質問)$/ });

/** Calls the contract as the page does, for set-up that the test is not about. */
export async function call(page, name, input) {
  const outcome = await page.evaluate(
    ([callName, callInput]) => window.jubako.call(callName, callInput),
    [name, input],
  );
  if (!outcome.ok) throw new Error(outcome.failure.en);
  return outcome.value;
}

/** Types a question and sends it. Resolves to its turn, which may still be running. */
export async function ask(page, question) {
  // An answer's words show a moment before it is finished, and until then nothing can be sent.
  await expect(page.getByRole('button', { name: /^(?:Stop|停止)$/ })).toHaveCount(0);
  const earlier = await page.getByRole('article').count();
  await composer(page).fill(question);
  await composer(page).press('Enter');
  return page.getByRole('article').nth(earlier);
}
