export type Role = 'steering' | 'agents' | 'skills' | 'commands' | 'docs';

/** Where each layout keeps each kind of definition. Of two with one name, the earlier wins. */
export const PLACES: Record<Role, string[]> = {
  steering: [
    'context/steering',
    '.kiro/steering',
    'CLAUDE.md',
    '.claude/CLAUDE.md',
    'AGENTS.md',
    '.claude/AGENTS.md',
    '.claude/rules',
  ],
  agents: ['context/agents', '.kiro/agents', '.claude/agents'],
  skills: ['skills', '.kiro/skills', '.claude/skills', '.agents/skills'],
  commands: ['.claude/commands'],
  docs: ['context/docs', 'docs'],
};

export const SETTINGS_PATH = 'context/package.yaml';
export const KNOWLEDGE_FOLDER = 'context/knowledge';
export const DATA_FOLDER = 'context/data';
export const GLOSSARY_PATH = 'context/docs/domain-knowledge.md';
export const SCREEN_MAP_PATH = 'context/docs/screen-mapping.md';

export const MARKDOWN_FILE = /\.(?:md|markdown|mdx)$/i;
export const SKILL_FILE = /(?:^|\/)skill\.md$/i;
/** Perhaps with a language, as in `README.zh-CN.md`. */
const README_FILE = /(?:^|\/)readme(?:[._-][a-z]{2}(?:[_-][a-z]{2,4})?)?\.md$/i;

/** A README is for people who browse a folder of definitions, and is not one of them. */
export function isMarkdownDefinition(path: string): boolean {
  return MARKDOWN_FILE.test(path) && !README_FILE.test(path);
}

export const repositoryFolder = (name: string): string => `repos/${name}/`;

/** Undefined for a path among the package's own parts. */
export const repositoryNameOf = (path: string): string | undefined => /^repos\/([^/]+)/.exec(path)?.[1];

export function isAtOrUnder(path: string, place: string): boolean {
  return path === place || path.startsWith(`${place}/`);
}

/** A definition's default name: its path from its layout's folder, without the extension. */
export function nameFromPath(path: string, role: Role): string {
  const folder = PLACES[role].find((place) => path.startsWith(`${place}/`));
  return path.slice(folder ? folder.length + 1 : path.lastIndexOf('/') + 1).replace(/\.\w+$/, '');
}
