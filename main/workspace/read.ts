import { basename, join, resolve } from 'node:path';
import ignore from 'ignore';
import { Failure } from '../base/failure.ts';
import { readAgentDocuments } from './definitions/agent-files.ts';
import { readAgents } from './definitions/agents.ts';
import { resolveComposites } from './definitions/composites.ts';
import { readSkills } from './definitions/skills.ts';
import { readSteering } from './definitions/steering.ts';
import { kindAt } from './disk.ts';
import { enabledSkills } from './enabled.ts';
import { enablesTool } from './enabled-tools.ts';
import { readText, WorkspaceFiles } from './files.ts';
import { readConnectors } from './mcp/read.ts';
import type { Repository, Workspace } from './model.ts';
import { readPages } from './pages/pages.ts';
import { readVocabulary } from './pages/vocabulary.ts';
import { belongsToAnotherTool, definitionPlaces, readRepositories } from './repositories.ts';
import { readSettings } from './settings.ts';

/** What the root's `.gitignore` leaves out. A repository's `docs/` often holds a built site. */
function ignoredByGit(root: string): (path: string) => boolean {
  const source = join(root, '.gitignore');
  const rules = ignore().add(kindAt(source) === 'file' ? readText(source) : '');
  return (path) => rules.ignores(path);
}

/** Whatever such a folder holds was chosen when it was packed. */
const isInstalledPackage = (root: string): boolean => kindAt(join(root, '.jubako')) === 'folder';

function includeOwnParts(files: WorkspaceFiles, root: string, repositories: Repository[]): void {
  const places = definitionPlaces(root);
  for (const place of places.filter((each) => !each.startsWith('context/'))) files.include(place);
  if (repositories.every(({ folder }) => folder !== root)) {
    for (const folder of ['context', 'skills'].filter((each) => !places.includes(each))) files.include(folder);
    // Other tools keep the team's pages in docs/. Beside our own layout it is just something else in the folder.
    if (belongsToAnotherTool(root) || isInstalledPackage(root)) files.include('docs');
    else if (!places.includes('context/docs') && kindAt(join(root, 'docs')) === 'folder')
      files.warn('docs', undefined, 'This folder is not packed. Pages for readers belong in context/docs/.');
    return;
  }
  // In a code repository these two may be just more of its folders.
  if (places.some((place) => place.startsWith('context/'))) files.include('context');
  if (places.length > 0) files.include('docs', ignoredByGit(root));
}

/**
 * Reads a workspace in any supported layout, or an installed package. A faulty file is a problem, not a failure.
 * `fetched` stand in for the repositories that it names by a git URL.
 */
export function readWorkspace(folder: string, fetched: Repository[] = []): Workspace {
  const root = resolve(folder);
  if (kindAt(root) !== 'folder') {
    throw new Failure({ en: `There is no folder at ${root}.`, ja: `${root} にフォルダがありません。` });
  }
  const files = new WorkspaceFiles(root);
  const { settings, declared } = readSettings(files, basename(root).normalize());
  const repositories = readRepositories(root, files, declared).map(
    (listed) => fetched.find(({ name }) => name === listed.name) ?? listed,
  );
  includeOwnParts(files, root, repositories);
  if (repositories.length + files.parts.length + files.problems.length === 0) {
    throw new Failure({
      en: `${root} is not a workspace: it has no code, and no repos/, context/, skills/, .kiro/ or .claude/.`,
      ja: `${root} はワークスペースではありません。コードも、repos/、context/、skills/、.kiro/、.claude/ も見つかりません。`,
    });
  }

  const steering = readSteering(files);
  const skills = resolveComposites(files, readSkills(files), steering);
  const agentDocuments = readAgentDocuments(files);
  const known = { repositories: repositories.map(({ name }) => name), skills: skills.map(({ name }) => name) };
  const agents = readAgents(files, known, agentDocuments);
  const pages = readPages(files);
  const connectors = readConnectors(files, agentDocuments, agents);

  return {
    settings,
    repositories,
    parts: files.parts,
    steering,
    agents: agents.map((agent) => ({ ...agent, tools: agent.tools.filter((name) => enablesTool({ settings }, name)) })),
    skills: enabledSkills(files, skills, settings),
    connectors,
    pages: pages.map(({ page }) => page),
    ...readVocabulary(files, pages, steering, repositories),
    problems: files.problems,
  };
}
