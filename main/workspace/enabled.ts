import { SQL_TOOL } from './dialects.ts';
import type { WorkspaceFiles } from './files.ts';
import { lineOfField } from './formats/front-matter.ts';
import { INVESTIGATOR_TOOLS, type PackageSettings, type Skill } from './model.ts';
import { withParts } from './skill-loading.ts';
import { didYouMean } from './suggest.ts';

// Reads `skills` in package.yaml, and warns of misspelt names there and in `tools`.

const OWN_TOOLS = [
  'load_skill',
  'lookup',
  'delegate',
  ...INVESTIGATOR_TOOLS,
  SQL_TOOL,
  'read_rows',
  'create_todo',
  'describe_connector',
  'use_connector',
  'read_web_page',
];

/** The listed skills, and the parts that they cannot work without. */
export function enabledSkills(files: WorkspaceFiles, skills: Skill[], settings: PackageSettings): Skill[] {
  const names = skills.map(({ name }) => name);
  const warn = (field: string, message: string): void =>
    files.warn(files.settingsPath, lineOfField({ text: files.text(files.settingsPath) }, field), message);
  for (const name of settings.skills?.filter((each) => !names.includes(each)) ?? [])
    warn('skills', `There is no skill "${name}".${didYouMean(name, names)}`);
  // Any other name may be a connector's tool, which cannot be known until it is connected.
  for (const name of settings.tools?.filter((each) => !OWN_TOOLS.includes(each) && didYouMean(each, OWN_TOOLS)) ?? [])
    warn('tools', `There is no tool "${name}".${didYouMean(name, OWN_TOOLS)}`);
  if (!settings.skills) return skills;

  const enabled = withParts(skills, settings.skills).map(({ name }) => name);
  return skills
    .filter(({ name }) => enabled.includes(name))
    .map((skill) => ({ ...skill, optional: skill.optional.filter((name) => enabled.includes(name)) }));
}
