import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { Failure } from '../base/failure.ts';
import { judgeAttachment } from '../service/rules.ts';
import type { Service } from '../service/service.ts';

/** Stores a file for the next question, and returns its id. */
export async function attachFile(service: Service, file: string): Promise<string> {
  const name = path.basename(file);
  const verdict = judgeAttachment(name, (await stat(file)).size);
  if ('refusal' in verdict) throw new Failure(verdict.refusal);
  return (await service.calls.attach({ name, bytes: await readFile(file) })).id;
}
