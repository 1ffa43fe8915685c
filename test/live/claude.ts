import assert from 'node:assert/strict';
import { FAVOURITES_QUESTION } from '../support/scripts.ts';
import { askOne, sample, score } from './trial.ts';

// `npm run test:live` puts the sample's questions to Claude, at the expense of ANTHROPIC_API_KEY.

if (!process.env.ANTHROPIC_API_KEY) {
  console.error('Set ANTHROPIC_API_KEY. This asks 26 questions, each under the US$2 cap.');
  process.exit(1);
}
await import('../../build/build.ts');

const jubako = sample(
  Object.fromEntries(Object.entries(process.env).filter(([name]) => /^ANTHROPIC_|_proxy$/i.test(name))),
);
askOne(jubako, FAVOURITES_QUESTION.en);
const { usage, usd } = askOne(jubako, FAVOURITES_QUESTION.ja).details;
assert.equal(score(jubako).unanswered, 0, 'The model did not answer every question.');
assert.ok(usd > 0, 'The answer has no cost: is the model missing from main/models/prices.ts?');
assert.ok(
  Object.values(usage).every(({ cacheRead }) => cacheRead > 0),
  'A model read nothing from the prompt cache.',
);
