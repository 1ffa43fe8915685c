import { expect, test } from 'vitest';
import { valueScale } from '../../renderer/data/ChartView.tsx';

test.each([
  ['small rises', [0.02, 0.04], [0, 0.04]],
  ['small falls', [-0.02, -0.04], [-0.04, 0]],
  ['zeros', [0, 0], [0, 1]],
])('a chart of %s has a scale that fits them, from zero', (_, values, domain) => {
  expect(valueScale(values).domain()).toEqual(domain);
});
