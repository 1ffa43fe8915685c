import type { Loaded } from '../../store/records.ts';
import type { Agent, Skill, Steering, Term, Workspace } from '../../workspace/model.ts';
import { skillText, withParts } from '../../workspace/skill-loading.ts';
import type { Brief } from '../investigator/prompt.ts';
import type { Lookup } from '../lookup.ts';
import { asLoaded, isMeantFor, section, standingSteering, steeringSections } from '../prompt-parts.ts';
import { startingPaths, termsText } from './lookup-text.ts';

const QUESTION_LENGTH_FOR_AGENTS = 120_000;

/** What has been gathered for one question, and so what goes with each delegation. */
export class Casebook {
  /** For the reader's "Details". */
  readonly loaded = new Map<string, Loaded>();
  readonly #steering: Set<Steering>;
  readonly #terms = new Map<string, Term>();
  readonly #startingPaths = new Set<string>();
  readonly #skills = new Set<Skill>();

  /** Those that are in the orchestrator's context from earlier questions. */
  earlierSkills: string[] = [];

  constructor(
    readonly workspace: Workspace,
    readonly question: string,
  ) {
    this.#steering = new Set(standingSteering(workspace));
    for (const steering of [...this.#steering].filter(isMeantFor('orchestrator')))
      this.#record('steering', steering, steering.text);
  }

  get skillNames(): string[] {
    return [...this.#skills].map(({ name }) => name);
  }

  addLookup(lookup: Lookup): void {
    for (const term of lookup.terms) this.#terms.set(term.name.en, term);
    for (const path of startingPaths(lookup)) this.#startingPaths.add(path);
  }

  /** Loads skills with their parts, and returns the text that the orchestrator has not had yet. */
  loadSkills(names: string[]): string {
    const fresh = withParts(this.workspace.skills, names).filter((skill) => !this.#skills.has(skill));
    for (const skill of fresh) this.#skills.add(skill);
    return this.#withText(fresh)
      .filter(({ name }) => !this.earlierSkills.includes(name))
      .map(({ name, text }) => section('skill', text, name))
      .join('\n\n');
  }

  /** Brings in steering that is not always loaded, and returns what the orchestrator should read of it. */
  loadSteering(steering: Steering[]): string {
    const fresh = steering.filter((each) => !this.#steering.has(each));
    for (const each of fresh) {
      this.#steering.add(each);
      this.#record('steering', each, each.text);
    }
    return steeringSections(fresh.filter(isMeantFor('orchestrator'))).join('\n\n');
  }

  brief(agent: Agent, task: string, skillsAskedFor: string[]): Brief {
    // A follow-up that loads no skill of its own carries on with the conversation's.
    const inUse = this.#skills.size > 0 ? this.skillNames : this.earlierSkills;
    const steering = [...this.#steering].filter(isMeantFor('agents'));
    for (const each of steering) this.#record('steering', each, each.text);
    return {
      agent,
      task,
      question: this.question.slice(0, QUESTION_LENGTH_FOR_AGENTS),
      steering,
      skills: this.#withText(withParts(this.workspace.skills, [...inUse, ...skillsAskedFor, ...agent.skills])),
      glossary: termsText([...this.#terms.values()]),
      startingPaths: [...this.#startingPaths],
    };
  }

  noteSteeringGiven(names: string[]): void {
    for (const each of this.workspace.steering.filter(({ name }) => names.includes(name)))
      this.#record('steering', each, each.text);
  }

  #withText(skills: Skill[]): Brief['skills'] {
    return skills.map((skill) => {
      const text = skillText(skill, this.question);
      this.#record('skill', skill, text);
      return { name: skill.name, path: skill.path, text };
    });
  }

  #record(kind: Loaded['kind'], file: Steering | Skill, text: string): void {
    this.loaded.set(file.path, asLoaded(kind, file, text));
  }
}
