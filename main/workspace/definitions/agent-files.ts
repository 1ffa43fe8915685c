import { posix } from 'node:path';
import { Unreadable, type WorkspaceFiles } from '../files.ts';
import { type Document, lineOfField, parseDocument, readDocument } from '../formats/front-matter.ts';
import { isMap } from '../formats/is-map.ts';
import { parseJson } from '../formats/json.ts';
import { isMarkdownDefinition } from '../layouts.ts';

const AGENT_FIELDS = ['name', 'description', 'prompt', 'tools'];

function readJsonAgent(files: WorkspaceFiles, path: string): (Document & { promptPath?: string }) | undefined {
  const text = files.text(path);
  const data = parseJson(text);
  if (!isMap(data) || !AGENT_FIELDS.some((field) => field in data)) return undefined;

  const prompt = typeof data.prompt === 'string' ? data.prompt : '';
  const document = { path, text, data, body: prompt, bodyLine: lineOfField({ text }, 'prompt') };
  if (!prompt.startsWith('file://')) return document;
  // Real files start this path from the agent's folder, from .kiro/ or from the workspace.
  const promptPath = files.includeReferenced(prompt.slice('file://'.length), [posix.dirname(path), '.kiro', '']);
  if (!promptPath) throw new Unreadable(`The prompt "${prompt}" is not in the workspace.`, document.bodyLine);
  return { ...document, promptPath, body: parseDocument(promptPath, files.text(promptPath)).body };
}

/** One document for each agent, whether it is written as Markdown, as JSON, or as JSON with its prompt in a file. */
export function readAgentDocuments(files: WorkspaceFiles): Document[] {
  const paths = files.pathsOf('agents');
  const stem = (path: string): string => path.replace(/\.\w+$/, '');
  const json = files.readEach(
    paths.filter((path) => /\.json$/i.test(path)),
    (path) => readJsonAgent(files, path),
  );
  const prompts = json.map((agent) => agent.promptPath);
  const markdown = files.readEach(
    paths.filter((path) => isMarkdownDefinition(path) && !prompts.includes(path)),
    (path) => {
      const document = readDocument(files, path);
      const isBarePrompt = Object.keys(document.data).length === 0 && path.includes('/prompts/');
      return isBarePrompt ? undefined : document;
    },
  );

  // `x.json` and `x.md` are one agent, written once for Kiro's command line and once for its editor.
  const twinOf = (document: Document, others: Document[]): Document | undefined =>
    others.find((other) => stem(other.path) === stem(document.path));
  return [
    ...markdown.map((document) => {
      const twin = twinOf(document, json);
      return {
        ...document,
        data: { ...twin?.data, ...document.data },
        body: document.body.trim() || (twin?.body ?? ''),
      };
    }),
    ...json.filter((document) => !twinOf(document, markdown)),
  ].sort((a, b) => paths.indexOf(a.path) - paths.indexOf(b.path));
}
