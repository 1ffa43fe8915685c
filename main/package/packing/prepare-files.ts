import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import isBinaryPath from 'is-binary-path';
import picomatch from 'picomatch';
import { explain } from '../../base/failure.ts';
import { decodeText } from '../../base/text.ts';
import { withoutCredentials } from '../../base/url-credentials.ts';
import { analyzeFile, type FileAnalysis } from '../../search/analyze.ts';
import { isDocument } from '../../search/document-kinds.ts';
import { extractText } from '../../search/documents.ts';
import { DATA_FOLDER, isAtOrUnder } from '../../workspace/layouts.ts';
import { withoutConnectorCredentials } from '../../workspace/mcp/packed-text.ts';
import type { Problem } from '../../workspace/model.ts';
import { TEXT_FOLDER } from '../layout.ts';
import { databaseText } from './database-text.ts';
import { isEarlierBuild } from './earlier-builds.ts';
import { type Redaction, redactSecrets } from './secrets.ts';
import type { Omission, SourceFile } from './select-files.ts';
import { type CompressedFile, compress } from './zip-writer.ts';

export interface PreparedFiles {
  entries: CompressedFile[];
  analyses: FileAnalysis[];
  leftOut: Omission[];
  redactions: Redaction[];
  problems: Problem[];
}

const LFS_POINTER = /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v1\r?\n/;
/** Their addresses lose user and password whatever `allowSecrets` says, and even if a lone token looks like no secret. */
const NAMES_GIT_URLS = /(?:^|\/)(?:context\/package\.ya?ml|\.gitmodules)$/i;

/** A file's words, or undefined for a picture or the like. */
async function textOf(path: string, bytes: Buffer, problems: Problem[]): Promise<string | undefined> {
  if (isDocument(path)) {
    return extractText(path, bytes).catch((error: unknown) => {
      problems.push({ severity: 'warning', file: path, message: `Packed, but not searchable. ${explain(error).en}` });
      return undefined;
    });
  }
  if (isBinaryPath(path)) return undefined;
  const text = decodeText(bytes);
  return text.includes('\0') ? undefined : text;
}

/** One file that defeats a parser, such as JSON nested thousands deep, must not stop the pack. */
function analysisOf(path: string, text: string, problems: Problem[]): FileAnalysis {
  try {
    return analyzeFile(path, text);
  } catch (error) {
    problems.push({
      severity: 'warning',
      file: path,
      message: `Packed, but found only by name and by grep. ${explain(error).en}`,
    });
    return analyzeFile(path, '');
  }
}

/** For an index that is used once and never leaves this computer. */
export async function analyzeFiles(files: SourceFile[]): Promise<FileAnalysis[]> {
  const analyses: FileAnalysis[] = [];
  for (const { path, source } of files) {
    const text = await textOf(path, readFileSync(source), []);
    if (text !== undefined) analyses.push(analysisOf(path, text, []));
  }
  return analyses;
}

/** All the work on a file that needs no other file: reading, redacting, analysing and compressing it. */
export async function prepareFiles(files: SourceFile[], allowSecrets: string[]): Promise<PreparedFiles> {
  const prepared: PreparedFiles = { entries: [], analyses: [], leftOut: [], redactions: [], problems: [] };
  const isAllowed = picomatch(allowSecrets, { dot: true });

  for (const { path, source } of files) {
    // Native memory, the parser's above all, is freed only between turns of the event loop.
    await setImmediate();
    const original = readFileSync(source);
    if (LFS_POINTER.test(original.toString('latin1', 0, 64))) {
      prepared.leftOut.push({ path, reason: 'lfs-pointer' });
      continue;
    }
    if (isEarlierBuild(path, original)) {
      prepared.leftOut.push({ path, reason: 'earlier-build' });
      continue;
    }
    const stored = databaseText(source, original);
    if (stored && (await redactSecrets(path, stored, () => isAllowed(path))).redactions.length > 0) {
      prepared.leftOut.push({ path, reason: 'database-has-secret' });
      continue;
    }
    const rawText = await textOf(path, original, prepared.problems);
    if (rawText === undefined) {
      prepared.entries.push(compress(path, original));
      continue;
    }

    const sifted = withoutConnectorCredentials([path, source], rawText);
    if (sifted === undefined) {
      prepared.leftOut.push({ path, reason: 'credentials' });
      continue;
    }

    const { text, redactions } = await redactSecrets(
      path,
      NAMES_GIT_URLS.test(path) ? withoutCredentials(sifted) : sifted,
      (line) => isAllowed(path) || isAllowed(`${path}:${line}`),
    );
    prepared.redactions.push(...redactions);
    // Data sets are queried. As text, their rows would drown out the code in searches.
    const isData = isAtOrUnder(path, DATA_FOLDER);
    if (!isData) prepared.analyses.push(analysisOf(path, text, prepared.problems));

    if (text === rawText) prepared.entries.push(compress(path, original));
    else if (isDocument(path)) prepared.leftOut.push({ path, reason: 'original-has-secret' });
    else prepared.entries.push(compress(path, Buffer.from(text)));

    const grepCanRead = !isDocument(path) && isUtf8(original);
    if (!grepCanRead && !isData) prepared.entries.push(compress(`${TEXT_FOLDER}/${path}`, Buffer.from(text)));
  }
  return prepared;
}
