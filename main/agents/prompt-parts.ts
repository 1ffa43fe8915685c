import { estimateTokens } from '../base/tokens.ts';
import type { Loaded } from '../store/records.ts';
import type { Steering, Workspace } from '../workspace/model.ts';

/** A tagged part of a prompt, or nothing if it would be empty. */
export function section(tag: string, body: string, name?: string): string {
  return body.trim() && `<${tag}${name ? ` name=${JSON.stringify(name)}` : ''}>\n${body.trim()}\n</${tag}>`;
}

export function steeringSections(steering: Steering[]): string[] {
  return steering.map(({ name, text }) => section('steering', text, name));
}

export function isMeantFor(reader: 'orchestrator' | 'agents'): (steering: Steering) => boolean {
  return ({ audience }) => audience === reader || audience === 'all';
}

export function standingSteering({ steering }: Workspace): Steering[] {
  return steering.filter(({ inclusion }) => inclusion.when === 'always');
}

/** For the reader's "Details". */
export function asLoaded(kind: Loaded['kind'], { name, path }: { name: string; path: string }, text: string): Loaded {
  return { kind, name, path, tokens: estimateTokens(text) };
}
