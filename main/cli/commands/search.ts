import { createInterface } from 'node:readline';
import { Command, InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { formatRange } from '../../base/line-range.ts';
import type { Hit } from '../../search/model.ts';
import type { Service } from '../../service/service.ts';
import { AS_JSON, note, type OutputOptions, print } from '../output.ts';
import { withPackage } from '../with-service.ts';

const batchLine = z.object({ question: z.string() });

export function parseLimit(value: string): number {
  const limit = z.coerce.number().int().min(1).max(1000).safeParse(value);
  if (!limit.success) throw new InvalidArgumentError('Give a whole number from 1 to 1000.');
  return limit.data;
}

async function timedSearch(service: Service, text: string, limit: number): Promise<{ hits: Hit[]; ms: number }> {
  const startedAt = performance.now();
  const hits = await service.search(text, limit);
  return { hits, ms: Number((performance.now() - startedAt).toFixed(2)) };
}

function questionOn(line: string): string | undefined {
  try {
    return batchLine.parse(JSON.parse(line.trim())).question;
  } catch {
    return undefined;
  }
}

/** A bad line still gets its line of output, so that results stay in step with questions. */
async function searchEachLine(service: Service, limit: number): Promise<void> {
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++;
    if (!line.trim()) continue;
    const question = questionOn(line);
    const error = `Line ${number} is not JSON of the form {"question": "…"}.`;
    console.log(
      JSON.stringify(question === undefined ? { hits: [], ms: 0, error } : await timedSearch(service, question, limit)),
    );
    if (question !== undefined) continue;
    note(error);
    process.exitCode = 1;
  }
}

export const search = new Command('search')
  .description('rank the current package’s files, as agents get them')
  .argument('[text...]')
  .option('--limit <n>', 'how many files', parseLimit, 10)
  .option('--batch', 'read one {"question"} per line from stdin, and print one JSON result per line')
  .option(...AS_JSON)
  .action((words: string[], options: OutputOptions & { limit: number; batch?: boolean }) => {
    if (options.batch ? words.length > 0 : words.length === 0)
      throw new Error('Give either text to search for, or --batch.');
    return withPackage(async (service) => {
      await service.prepare();
      if (options.batch) return searchEachLine(service, options.limit);
      const result = await timedSearch(service, words.join(' '), options.limit);
      print(options, result, () => result.hits.map(formatRange).join('\n') || 'Nothing matches.');
    });
  });
