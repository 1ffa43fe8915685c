import { isMap } from '../formats/is-map.ts';
import { didYouMean } from '../suggest.ts';

// The rules of the Agent Skills specification. A skill that breaks one still loads.

const MAX_LENGTHS = { name: 64, description: 1024, compatibility: 500 };
const SPECIFIED_FIELDS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];
const CLAUDE_CODE_FIELDS = `when_to_use argument-hint arguments disable-model-invocation user-invocable
  disallowed-tools model effort context agent background hooks paths shell`.split(/\s+/);

interface Break {
  /** Absent when the fault is that the field is. */
  field?: string;
  message: string;
}

function nameFaults(name: string, folder: string): string[] {
  const rules: [isBroken: boolean, fault: string][] = [
    [name !== name.toLowerCase(), 'should be lowercase'],
    [/[^\p{L}\p{N}-]/u.test(name), 'should hold only letters, digits and hyphens'],
    [/^-|-$/.test(name), 'should not start or end with a hyphen'],
    [name.includes('--'), 'should not hold two hyphens in a row'],
    [name !== folder.normalize('NFKC'), `should be the same as its folder, "${folder}"`],
  ];
  return rules.filter(([isBroken]) => isBroken).map(([, fault]) => fault);
}

export function specificationBreaks(data: Record<string, unknown>, folder: string): Break[] {
  const breaks: Break[] = [];
  const report = (field: string | undefined, message: string): number => breaks.push({ field, message });

  if (!data.name) report(undefined, `There is no "name", so the folder's is used: "${folder}".`);
  if (!data.description) report(undefined, 'There is no "description", so the first paragraph is used.');
  if (data.name && typeof data.name === 'string') {
    const faults = nameFaults(data.name.trim().normalize('NFKC'), folder);
    if (faults.length > 0) report('name', `The name "${data.name}" ${faults.join(', and ')}.`);
  }
  for (const [field, limit] of Object.entries(MAX_LENGTHS)) {
    const value = data[field];
    const length = typeof value === 'string' ? [...value.trim()].length : 0;
    if (length > limit) report(field, `"${field}" has ${length} characters. The specification allows ${limit}.`);
  }
  for (const [key, value] of Object.entries(isMap(data.metadata) ? data.metadata : {})) {
    if (value && typeof value !== 'string') report(key, `The specification allows only text in metadata: "${key}".`);
  }
  const known = [...SPECIFIED_FIELDS, ...CLAUDE_CODE_FIELDS];
  for (const field of Object.keys(data).filter((key) => !known.includes(key))) {
    report(field, `"${field}" is not in the specification.${didYouMean(field, known) || ' Move it under "metadata".'}`);
  }
  return breaks;
}
